#include "editor/framework/forms/ListPanel.h"

#include "editor/framework/forms/Icons.h"
#include "editor/framework/forms/PropertyTable.h"

#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QToolBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace cairn {

ListPanel::ListPanel(Workspace& workspace, const char* id, const QString& emptyText)
    : workspace_(workspace), list_(new QTreeWidget), empty_(new QLabel(emptyText)), buttons_(new QToolBar),
      form_(new LevelForm(workspace, [this] { return hasItem(); })) {
    list_->setObjectName(id);
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    list_->setMinimumHeight(56);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setWordWrap(true);
    empty_->setForegroundRole(QPalette::PlaceholderText);
    (new QVBoxLayout(list_->viewport()))->addWidget(empty_);
    buttons_->setIconSize({16, 16});

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(list_, 1);
    column->addWidget(buttons_);
    column->addWidget(form_);

    auto* renaming = new QAction(list_);
    renaming->setShortcut(Qt::Key_F2);
    renaming->setShortcutContext(Qt::WidgetShortcut);
    list_->addAction(renaming);
    connect(renaming, &QAction::triggered, this, &ListPanel::startRenaming);
    connect(list_, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* /*item*/, int at) {
        if (at < 2) startRenaming();
    });
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (!refreshing_ && item) chooseRow(list_->indexOfTopLevelItem(item));
    });
    connect(list_, &QTreeWidget::itemClicked, this,
            [this](QTreeWidgetItem* item) { rowClicked(list_->indexOfTopLevelItem(item)); });
    connect(list_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int at) {
        if (refreshing_ || at != 0) return;
        const QString name = item->text(0).trimmed();
        if (!rename(list_->indexOfTopLevelItem(item), name.toStdString()))
            emit workspace_.messageWanted(name.isEmpty() ? tr("A name cannot be empty.")
                                                         : tr("The name “%1” is taken.").arg(name));
        shown_.clear();
        refresh();
    });
    for (const auto changed : {&Workspace::levelChanged, &Workspace::choicesChanged})
        connect(&workspace, changed, this, &ListPanel::refresh);
}

QAction* ListPanel::addButton(const char* icon, const QString& text, const std::function<void()>& action,
                              std::function<bool()> enabled) {
    QAction* button = buttons_->addAction(themedIcon(icon), text);
    buttons_->widgetForAction(button)->setObjectName(list_->objectName() + "." + icon);
    connect(button, &QAction::triggered, this, [this, action, enabled] {
        workspace_.document().endGesture(); // which may take away what was chosen
        if (enabled()) action();
    });
    enablers_.emplace_back(button, std::move(enabled));
    return button;
}

void ListPanel::addProperties(const Field<Properties>& field) {
    const auto chosen = [this] { return hasItem(); };
    properties_ = new PropertyTable(workspace_, list_->objectName() + ".properties", field, chosen);
    layout()->addWidget(properties_);
    addButton(
        "property", tr("Add Property"), [this] { properties_->addProperty(); }, chosen);
}

void ListPanel::startRenaming() {
    if (list_->currentItem()) list_->editItem(list_->currentItem(), 0);
}

void ListPanel::refresh() {
    const QScopedValueRollback guard(refreshing_, true);
    const std::vector<Row> now = rows();
    while (list_->topLevelItemCount() > std::ssize(now))
        delete list_->topLevelItem(list_->topLevelItemCount() - 1);
    for (int index = 0; index < std::ssize(now); ++index) {
        const Row& row = now[index];
        if (index < std::ssize(shown_) && shown_[index] == row) continue;
        QTreeWidgetItem* item =
            index < list_->topLevelItemCount() ? list_->topLevelItem(index) : new QTreeWidgetItem(list_);
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                       (row.renamable ? Qt::ItemIsEditable : Qt::NoItemFlags));
        item->setText(0, row.name);
        item->setIcon(0, row.icon ? row.icon() : QIcon());
        item->setText(1, row.detail);
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        for (const int at : {0, 1})
            item->setToolTip(at, plainToolTip(row.toolTip));
    }
    shown_ = now;
    empty_->setVisible(now.empty());
    if (QTreeWidgetItem* chosen = list_->topLevelItem(chosenRow()); chosen != list_->currentItem() || !chosen)
        list_->setCurrentItem(chosen);
    for (const auto& [button, enabled] : enablers_)
        button->setEnabled(enabled());
    form_->refresh();
    if (properties_) properties_->refresh();
}

QStringList agentNames(const Level& level) {
    QStringList names;
    for (const Agent& agent : level.agents)
        names << QString::fromStdString(agent.name);
    return names;
}

} // namespace cairn
