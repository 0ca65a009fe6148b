#include "editor/framework/forms/ListPanel.h"
#include "editor/shell/MainWindow.h"
#include "editor/shell/ToolGroupButton.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QToolBar>
#include <QToolButton>

namespace cairn {
namespace {

QToolBar* makeBar(MainWindow& window, const QString& id, const QString& title,
                  Qt::ToolBarArea area = Qt::TopToolBarArea) {
    auto* bar = new QToolBar(title);
    bar->setObjectName("bar." + id);
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    bar->toggleViewAction()->setVisible(false);
    window.addToolBar(area, bar);
    return bar;
}

void addActionsStartingWith(QWidget& bar, const Actions& actions, const QString& prefix) {
    for (QAction* action : actions.all())
        if (action->objectName().startsWith(prefix)) bar.addAction(action);
}

QWidget* makeAgentChooser(Workspace& workspace) {
    auto* box = new QComboBox;
    box->setObjectName("view.agent");
    box->setToolTip(MainWindow::tr("The agent whose penalties and edges are shown, and who gets new routes"));
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(7);
    QObject::connect(box, &QComboBox::activated, box, [&workspace](int index) {
        workspace.choose([&](Choices& choices) { choices.agent = workspace.level().agents[index].name; });
    });
    const auto refresh = [&workspace, box] {
        const QStringList names = agentNames(workspace.level());
        if (box->property("names") != names) {
            box->setProperty("names", names);
            box->clear();
            box->addItems(names);
        }
        box->setCurrentIndex(static_cast<int>(workspace.level().agentIndex(workspace.choices().agent)));
    };
    QObject::connect(&workspace, &Workspace::levelChanged, box, refresh);
    QObject::connect(&workspace, &Workspace::choicesChanged, box, refresh);
    refresh();
    return box;
}

/// One button for all overlays. A click toggles the last one used, and its arrow lists the others.
QWidget* makeOverlayChooser(const Actions& actions) {
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    addActionsStartingWith(*menu, actions, "overlay.");
    for (QAction* action : menu->actions())
        QObject::connect(action, &QAction::toggled, button, [button, action](bool on) {
            if (on) button->setDefaultAction(action);
        });
    button->setMenu(menu);
    button->setDefaultAction(menu->actions().front());
    button->setPopupMode(QToolButton::MenuButtonPopup);
    button->setIconSize({18, 18});
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

void addSliceHeight(QToolBar& bar, Workspace& workspace) {
    auto* box = new QSpinBox;
    box->setObjectName("view.sliceHeight");
    box->setToolTip(MainWindow::tr("All above this height is cut away (Shift+Page Up, Shift+Page Down)"));
    box->setRange(-maxHeight, maxHeight);
    box->setPrefix(MainWindow::tr("Cut at "));
    box->setFixedWidth(box->fontMetrics().horizontalAdvance(box->prefix() + "-000") + 26);
    box->setKeyboardTracking(false);
    QAction* place = bar.addWidget(box);
    place->setVisible(false);
    QObject::connect(box, &QSpinBox::editingFinished, box, &QWidget::clearFocus);
    QObject::connect(box, &QSpinBox::valueChanged, box, [&workspace](int height) {
        workspace.choose([&](Choices& choices) { choices.view.slice = height; });
    });
    QObject::connect(&workspace, &Workspace::choicesChanged, box, [&workspace, box, place] {
        const std::optional<int> slice = workspace.choices().view.slice;
        place->setVisible(slice && *slice < maxHeight);
        const QSignalBlocker quiet(box);
        if (slice && *slice != box->value()) box->setValue(*slice);
    });
}

/// Its parts that come and go stand first, so that the others stay where they are.
void fillViewBar(MainWindow& window) {
    QToolBar& bar = window.viewBar();
    const Actions& actions = window.commands();
    StoreyChooser& storeys = window.storeys();
    addSliceHeight(bar, window.workspace());
    QAction* list = bar.addWidget(makeStoreyList(window.workspace(), storeys));
    list->setVisible(false);
    QObject::connect(&storeys, &StoreyChooser::changed, list,
                     [&storeys, list] { list->setVisible(!storeys.storeys().empty()); });
    bar.addAction(actions.find("view.slice"));
    bar.addSeparator();
    bar.addWidget(makeAgentChooser(window.workspace()));
    bar.addWidget(makeOverlayChooser(actions));
    bar.addAction(actions.find("view.edges"));
    bar.addSeparator();
    addActionsStartingWith(bar, actions, "views.");
    bar.addAction(actions.find("view.fit"));
}

QList<QAction*> actionsOfTools(const Actions& actions, const std::vector<Tool*>& tools) {
    QList<QAction*> found;
    for (const Tool* tool : tools)
        found << actions.find(QString("tool.") + tool->info().id);
    return found;
}

/// Starts with the tools of the group by name, so that each is one click away.
void addOptionBar(MainWindow& window, Tool& tool, const QList<QAction*>& group) {
    QToolBar* bar = makeBar(window, tool.info().id, tool.info().name);
    for (QAction* member : group) {
        bar->addAction(member);
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(member));
        button->setObjectName("options." + member->objectName());
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    QAction* line = bar->addSeparator();
    tool.addOptions(*bar);
    const QAction* first = bar->actions().value(group.size() + 1);
    line->setVisible(first && !first->isSeparator());
    ToolBox& box = window.tools();
    const auto refresh = [&box, bar, &tool] { bar->setVisible(&box.current() == &tool); };
    QObject::connect(&box, &ToolBox::picked, bar, refresh);
    refresh();
}

/// A field gives the keys back to the canvas when a button or a list of any bar is used.
void returnKeysAfterUse(MainWindow& window) {
    const auto giveBack = [&window] { window.views().setFocus(); };
    for (const QToolBar* bar : window.findChildren<QToolBar*>()) {
        if (bar->parent() != &window && bar != &window.viewBar()) continue;
        for (const QAbstractButton* button : bar->findChildren<QAbstractButton*>())
            QObject::connect(button, &QAbstractButton::pressed, &window, giveBack);
        for (const QComboBox* list : bar->findChildren<QComboBox*>())
            QObject::connect(list, &QComboBox::activated, &window, giveBack);
    }
}

} // namespace

void addToolBars(MainWindow& window) {
    const Actions& actions = window.commands();
    QToolBar* tools = makeBar(window, "tools", MainWindow::tr("Tools"), Qt::LeftToolBarArea);
    tools->setIconSize({24, 24});
    for (const auto& [kind, group] : window.tools().groups()) {
        auto* button = new ToolGroupButton(actionsOfTools(actions, group));
        button->setIconSize(tools->iconSize());
        button->setMinimumSize(36, 36);
        tools->addWidget(button);
    }

    QToolBar* main = makeBar(window, "main", MainWindow::tr("Main"));
    QStringList ids{"file.new", "file.open", "file.save"};
    ids += window.host().contributions().mainBarActions + QStringList{"edit.undo", "edit.redo"};
    for (const QString& id : ids)
        main->addAction(actions.find(id));
    main->addSeparator();
    for (const auto& [kind, group] : window.tools().groups())
        for (Tool* tool : group)
            addOptionBar(window, *tool, actionsOfTools(actions, group));
    fillViewBar(window);
    returnKeysAfterUse(window);
}

} // namespace cairn
