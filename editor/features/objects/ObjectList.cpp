#include "editor/features/objects/ObjectList.h"

#include "editor/features/objects/ObjectCommands.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace cairn {
namespace {

ObjectKeys keysOfRows(std::span<const ObjectRow> rows) {
    ObjectKeys keys;
    for (const ObjectRow& row : rows)
        keys.insert(row.key());
    return keys;
}

} // namespace

ObjectTree::ObjectTree(Workspace& workspace) : objects_(new ObjectModel(workspace, this)) {
    QTreeView::setModel(objects_);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(12);
    setIconSize({16, 16});
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Fixed widths, since fitting a column to its contents asks every row.
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(20);
    header()->setSectionResizeMode(ObjectModel::NameColumn, QHeaderView::Stretch);
    setColumnWidth(ObjectModel::DetailColumn, fontMetrics().horizontalAdvance(tr("must not reach")) + 12);
    setColumnWidth(ObjectModel::EyeColumn, 24);
    connect(objects_, &ObjectModel::looksChanged, viewport(), qOverload<>(&QWidget::update));
    connect(objects_, &ObjectModel::modelReset, this, &ObjectTree::showGroups);
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& group) { folded_.insert(objects_->groupTitle(group.row())); });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& group) { folded_.remove(objects_->groupTitle(group.row())); });
    showGroups();
}

void ObjectTree::showGroups() {
    const bool flat = objects_->arrangement().groups == ObjectGroups::None;
    setRootIsDecorated(!flat);
    setRootIndex(flat ? objects_->index(0, 0) : QModelIndex());
    for (int group = 0; !flat && group < objects_->rowCount(); ++group)
        if (!folded_.contains(objects_->groupTitle(group))) expand(objects_->index(group, 0));
}

void ObjectTree::search(const QString& query) {
    ObjectModel::Arrangement arrangement = objects_->arrangement();
    arrangement.query = query;
    folded_.clear();
    objects_->arrange(arrangement);
}

void ObjectTree::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (firstObject().isValid()) return;
    QPainter painter(viewport());
    painter.setPen(palette().placeholderText().color());
    painter.drawText(viewport()->rect().adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     objects_->objectCount() > 0 ? tr("Nothing matches.")
                                                 : tr("Nothing here yet.\nPress M for a marker or P for a route."));
}

ObjectListView::ObjectListView(ObjectChoice& choice) : ObjectTree(choice.workspace()), choice_(choice) {
    setObjectName("objects");
    setSelectionMode(ExtendedSelection);
    setMinimumHeight(64);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (syncing_) return;
        const QScopedValueRollback guard(syncing_, true);
        choice_.select(objects().keysOf(selectionModel()->selection()));
        shown_ = choice_.workspace().choices().objects;
    });
    connect(&objects(), &ObjectModel::modelReset, this, [this] { showSelection(false); });
    connect(&choice.workspace(), &Workspace::choicesChanged, this, [this] {
        if (shown_ != choice_.workspace().choices().objects) showSelection(true);
    });
    connect(this, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        if (!objects().rowAt(index))
            choice_.select(keysOfRows(objects().rowsAt(index)));
        else if (choice_.keys().size() == 1 && index.column() != ObjectModel::EyeColumn)
            revealChosen(choice_);
    });
    // The form takes its room from the list only after the selection has changed.
    connect(
        verticalScrollBar(), &QScrollBar::rangeChanged, this,
        [this] {
            if (choice_.keys().size() == 1 && selectionModel()->isSelected(currentIndex())) scrollTo(currentIndex());
        },
        Qt::QueuedConnection);
}

void ObjectListView::showSelection(bool scroll) {
    if (syncing_) return;
    const QScopedValueRollback guard(syncing_, true);
    shown_ = choice_.workspace().choices().objects;
    const QItemSelection selection = objects().selectionOf(choice_.keys());
    // In two steps, or Qt compares every old range with every new one.
    selectionModel()->clearSelection();
    selectionModel()->select(selection, QItemSelectionModel::Select);
    if (selection.empty() || (!scroll && choice_.keys().size() > 1)) return;
    selectionModel()->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
}

void ObjectListView::startRenaming() {
    const QItemSelection selection = objects().selectionOf(choice_.keys());
    if (selection.empty()) return;
    const QModelIndex index = selection.front().topLeft();
    scrollTo(index);
    setFocus();
    edit(index);
}

/// Here these keys mean objects, and not the window's cells.
bool ObjectListView::event(QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || (key->key() != Qt::Key_Delete && key->key() != Qt::Key_F2 && !key->matches(QKeySequence::SelectAll)))
        return ObjectTree::event(event);
    event->accept();
    return true;
}

void ObjectListView::keyPressEvent(QKeyEvent* event) {
    if (state() == EditingState) {
        ObjectTree::keyPressEvent(event);
        return;
    }
    switch (event->key()) {
    case Qt::Key_Delete:
    case Qt::Key_Backspace: removeChosen(choice_); break;
    case Qt::Key_F2: startRenaming(); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: revealChosen(choice_); break;
    default: ObjectTree::keyPressEvent(event);
    }
}

bool ObjectListView::toggleEyeAt(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.pos());
    if (event.button() != Qt::LeftButton || index.column() != ObjectModel::EyeColumn) return false;
    setObjectsHidden(choice_, keysOfRows(objects().rowsAt(index)), !objects().isHidden(index));
    return true;
}

void ObjectListView::mousePressEvent(QMouseEvent* event) {
    if (!toggleEyeAt(*event)) ObjectTree::mousePressEvent(event);
}

void ObjectListView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (toggleEyeAt(*event)) return;
    ObjectTree::mouseDoubleClickEvent(event);
    if (const ObjectRow* row = objects().rowAt(indexAt(event->pos())); row && choice_.isOnly(row->key()))
        startRenaming();
}

void ObjectListView::contextMenuEvent(QContextMenuEvent* event) {
    if (const QModelIndex index = indexAt(event->pos()); index.isValid() && !objects().rowAt(index))
        choice_.select(keysOfRows(objects().rowsAt(index)));
    popUpObjectMenu(choice_, this, event->globalPos());
}

} // namespace cairn
