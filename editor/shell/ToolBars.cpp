#include "editor/framework/forms/ListPanel.h"
#include "editor/shell/MainWindow.h"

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
    button->setIconSize({20, 20});
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

QWidget* makeSliceHeight(Workspace& workspace) {
    auto* box = new QSpinBox;
    box->setObjectName("view.sliceHeight");
    box->setToolTip(MainWindow::tr("All above this height is cut away (Page Up, Page Down)"));
    box->setRange(-maxHeight, maxHeight);
    box->setFixedWidth(box->fontMetrics().horizontalAdvance("-0000") + 26);
    box->setEnabled(false);
    QObject::connect(box, &QSpinBox::editingFinished, box, &QWidget::clearFocus);
    QObject::connect(box, &QSpinBox::valueChanged, box, [&workspace](int height) {
        workspace.choose([&](Choices& choices) { choices.view.slice = height; });
    });
    QObject::connect(&workspace, &Workspace::choicesChanged, box, [&workspace, box] {
        const std::optional<int> slice = workspace.choices().view.slice;
        box->setEnabled(slice.has_value());
        if (slice && *slice != box->value()) box->setValue(*slice);
    });
    return box;
}

/// Puts another tool on a button, which shows the last one used. Clicking it again, or holding it, lists them all.
void shareToolButton(QToolButton& button, QAction* tool) {
    const auto showWhenPicked = [&button](QAction* action) {
        QObject::connect(action, &QAction::toggled, &button, [&button, action](bool on) {
            if (on) button.setDefaultAction(action);
            button.setPopupMode(on ? QToolButton::InstantPopup : QToolButton::DelayedPopup);
        });
        button.menu()->addAction(action);
    };
    if (!button.menu()) {
        button.setMenu(new QMenu(&button));
        button.setPopupMode(QToolButton::DelayedPopup);
        showWhenPicked(button.defaultAction());
    }
    showWhenPicked(tool);
}

void addToolButtons(QToolBar& bar, MainWindow& window) {
    QToolButton* button = nullptr;
    for (const auto& tool : window.tools().tools()) {
        QAction* action = window.commands().find(QString("tool.") + tool->info().id);
        if (button && tool->info().sharesButton) {
            shareToolButton(*button, action);
            continue;
        }
        bar.addAction(action);
        button = qobject_cast<QToolButton*>(bar.widgetForAction(action));
        button->setObjectName(action->objectName());
    }
}

void addOptionBars(MainWindow& window) {
    ToolBox& box = window.tools();
    for (const auto& tool : box.tools()) {
        QToolBar* bar = makeBar(window, tool->info().id, tool->info().name);
        auto* name = new QLabel(tool->info().name);
        QFont bold = name->font();
        bold.setBold(true);
        name->setFont(bold);
        name->setContentsMargins(10, 0, 6, 0);
        bar->addWidget(name);
        tool->addOptions(*bar);
        const auto refresh = [&box, bar, own = tool.get()] { bar->setVisible(&box.current() == own); };
        QObject::connect(&box, &ToolBox::picked, bar, refresh);
        refresh();
    }
}

} // namespace

void addToolBars(MainWindow& window) {
    const Actions& actions = window.commands();
    QToolBar* tools = makeBar(window, "tools", MainWindow::tr("Tools"), Qt::LeftToolBarArea);
    tools->setIconSize({24, 24});
    addToolButtons(*tools, window);

    QToolBar* main = makeBar(window, "main", MainWindow::tr("Main"));
    QStringList ids{"file.new", "file.open", "file.save"};
    ids += window.host().contributions().mainBarActions + QStringList{"edit.undo", "edit.redo"};
    for (const QString& id : ids)
        main->addAction(actions.find(id));
    main->addSeparator();
    main->addWidget(makeAgentChooser(window.workspace()));
    main->addWidget(makeOverlayChooser(actions));
    main->addAction(actions.find("view.edges"));
    main->addSeparator();
    addActionsStartingWith(*main, actions, "views.");
    main->addAction(actions.find("view.slice"));
    main->addWidget(makeSliceHeight(window.workspace()));
    main->addAction(actions.find("view.fit"));
    main->addSeparator();
    addOptionBars(window);
}

} // namespace cairn
