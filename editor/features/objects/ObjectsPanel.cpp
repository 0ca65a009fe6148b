#include "editor/features/objects/ObjectCommands.h"
#include "editor/features/objects/ObjectForm.h"
#include "editor/features/objects/ObjectList.h"
#include "editor/framework/forms/Icons.h"
#include "editor/framework/forms/RaisePanel.h"

#include <QActionGroup>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace cairn {
namespace {

/// As high as its form if there is room, and scrolls if not.
class FormScroller final : public QScrollArea {
public:
    explicit FormScroller(QWidget* form) {
        setFrameShape(QFrame::NoFrame);
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
        setWidget(form);
    }

    QSize sizeHint() const override { return {200, widget()->sizeHint().height()}; }
    QSize minimumSizeHint() const override { return {120, 0}; }

private:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest) updateGeometry();
        return QScrollArea::eventFilter(watched, event);
    }
};

class ObjectsPanel final : public QWidget {
public:
    explicit ObjectsPanel(ObjectChoice& choice)
        : choice_(choice), list_(new ObjectListView(choice)), form_(new ObjectForm(choice)) {
        query_->setObjectName("objects.query");
        query_->setPlaceholderText(tr("Search"));
        query_->setToolTip(tr("Finds objects by name, type, kind or property, as in: guard team=red"));
        query_->setClearButtonEnabled(true);
        query_->installEventFilter(this);
        bar_->setIconSize({16, 16});
        bar_->addWidget(query_);
        addButtons();
        // The list has what the form leaves.
        list_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(0, 0, 0, 0);
        column->setSpacing(0);
        column->addWidget(bar_);
        column->addWidget(list_, 1);
        column->addWidget(new FormScroller(form_));

        connect(query_, &QLineEdit::textChanged, list_, &ObjectListView::search);
        connect(&choice, &ObjectChoice::panelWanted, this, &ObjectsPanel::comeForward);
        connect(&choice, &ObjectChoice::searchWanted, this, [this] {
            raisePanel(*this);
            query_->setFocus();
            query_->selectAll();
        });
        connect(&choice, &ObjectChoice::renameWanted, this, [this] {
            raisePanel(*this);
            query_->clear();
            list_->startRenaming();
        });
        Workspace& workspace = choice.workspace();
        connect(&workspace, &Workspace::documentSwitched, this, [this] {
            query_->clear();
            count_ = list_->objects().objectCount();
        });
        connect(&workspace, &Workspace::levelChanged, this, [this] {
            const std::size_t now = list_->objects().objectCount();
            if (std::exchange(count_, now) + 1 == now) comeForward();
        });
    }

private:
    void comeForward() {
        if (isVisible()) raisePanel(*this); // opening a closed dock would move the canvas under the pointer
    }

    QAction* addButton(const char* icon, const QString& text) {
        QAction* action = bar_->addAction(themedIcon(icon), text);
        bar_->widgetForAction(action)->setObjectName(QString("objects.") + icon);
        return action;
    }

    /// It shows only while it has something to act on.
    void addCommand(const char* icon, const QString& text, const std::function<void()>& run,
                    const std::function<bool()>& applies) {
        QAction* action = addButton(icon, text);
        action->setVisible(false);
        connect(action, &QAction::triggered, this, run);
        for (const auto changed : {&Workspace::levelChanged, &Workspace::choicesChanged})
            connect(&choice_.workspace(), changed, action, [this, action, applies] {
                if (action->isVisible() == applies()) return;
                action->setVisible(applies());
                bar_->layout()->activate();
            });
    }

    template <class Way>
    void addWays(QMenu& menu, const QString& id, const QStringList& labels, Way ObjectModel::Arrangement::*member) {
        auto* group = new QActionGroup(&menu);
        for (int index = 0; index < labels.size(); ++index) {
            QAction* action = menu.addAction(labels[index], this, [this, member, index] {
                ObjectModel::Arrangement arrangement = list_->objects().arrangement();
                arrangement.*member = static_cast<Way>(index);
                list_->objects().arrange(arrangement);
            });
            action->setObjectName(QString("%1.%2").arg(id).arg(index));
            action->setCheckable(true);
            action->setChecked(index == 0);
            group->addAction(action);
        }
        menu.addSeparator();
    }

    void addButtons() {
        auto* menu = new QMenu(this);
        addWays(*menu, "objects.sort",
                {tr("Sort by Type"), tr("Sort by Name"), tr("Sort by Kind"), tr("Sort by Height")},
                &ObjectModel::Arrangement::order);
        addWays(*menu, "objects.group",
                {tr("No Groups"), tr("Group by Type"), tr("Group by Kind"), tr("Group by Height")},
                &ObjectModel::Arrangement::groups);
        auto* arrange = qobject_cast<QToolButton*>(bar_->widgetForAction(addButton("sort", tr("Sort and Group"))));
        arrange->setMenu(menu);
        arrange->setPopupMode(QToolButton::InstantPopup);

        const auto any = [this] { return !choice_.keys().empty(); };
        addCommand(
            "reverse", tr("Reverse Route"), [this] { reverseChosenRoutes(choice_); },
            [this] { return choice_.noun() == Route::noun; });
        addCommand(
            "property", tr("Add Property"), [this] { form_->addProperty(); }, any);
        addCommand(
            "duplicate", tr("Duplicate"), [this] { duplicateChosen(choice_); },
            [this, any] { return any() && choice_.noun() != PrefabCopy::noun; });
        addCommand(
            "remove", tr("Remove"), [this] { removeChosen(choice_); }, any);
    }

    /// In the search field, Enter or Down goes to the first match, and Escape back to the whole list and the map.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key == Qt::Key_Escape) {
            query_->clear();
            query_->clearFocus();
            return true;
        }
        if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Down) return false;
        if (const ObjectRow* first = list_->objects().rowAt(list_->firstObject())) {
            choice_.select({first->key()});
            revealChosen(choice_);
            list_->setFocus();
        }
        return true;
    }

    ObjectChoice& choice_;
    ObjectListView* list_;
    ObjectForm* form_;
    QToolBar* bar_ = new QToolBar;
    QLineEdit* query_ = new QLineEdit;
    std::size_t count_ = 0; ///< as last seen, to notice a new object
};

} // namespace

QWidget* makeObjectsPanel(Workspace& workspace) {
    return new ObjectsPanel(ObjectChoice::of(workspace));
}

} // namespace cairn
