#include "editor/features/selection/SelectionActions.h"

#include "editor/features/selection/ResizeDialog.h"
#include "editor/features/selection/RuleDialog.h"
#include "editor/features/selection/SelectTool.h"
#include "editor/features/selection/Selection.h"
#include "editor/framework/host/Actions.h"
#include "editor/framework/tools/ToolBox.h"

#include <QKeyEvent>
#include <QMenu>

namespace cairn {
namespace {

PieceTool* carryingTool(const ToolBox& tools) {
    auto* tool = qobject_cast<PieceTool*>(&tools.current());
    return tool && tool->isCarrying() ? tool : nullptr;
}

void paste(Workspace& workspace, ToolBox& tools) {
    LevelPtr piece = pieceOnClipboard(workspace);
    if (!piece) return;
    tools.pick("select");
    if (auto* tool = qobject_cast<SelectTool*>(&tools.current())) tool->startPasting(std::move(piece));
}

QList<QAction*> addClipboardActions(QMenu& menu, Actions& actions, Workspace& workspace, ToolBox& tools) {
    QList<QAction*> needSelection;
    needSelection << actions.add(menu, {"edit.cut", Tool::tr("Cu&t"), QKeySequence::Cut}, [&] {
        if (copySelection(workspace)) deleteSelection(workspace, Tool::tr("Cut"));
    });
    needSelection << actions.add(menu, {"edit.copy", Tool::tr("&Copy"), QKeySequence::Copy},
                                 [&] { copySelection(workspace); });
    actions.add(menu, {"edit.paste", Tool::tr("&Paste"), QKeySequence::Paste}, [&] { paste(workspace, tools); });
    needSelection << actions.add(menu, {"edit.delete", Tool::tr("&Delete"), QKeySequence::Delete}, [&] {
        // The current tool may hold something of its own to delete, such as a route's point.
        if (!tools.current().keyPress(QKeyEvent(QEvent::KeyPress, Qt::Key_Delete, {})))
            deleteSelection(workspace, Tool::tr("Delete"));
    });
    return needSelection;
}

QList<QAction*> addTurnActions(QMenu& menu, Actions& actions, Workspace& workspace, ToolBox& tools) {
    const auto add = [&](const ActionInfo& info, Turn turn) {
        return actions.add(menu, info, [&workspace, &tools, turn, label = info.text] {
            if (PieceTool* tool = carryingTool(tools))
                tool->turnPiece(turn);
            else
                turnSelection(workspace, turn, label);
        });
    };
    const auto addLift = [&](const ActionInfo& info, int by) {
        return actions.add(menu, info, [&workspace, &tools, by, label = info.text] {
            if (PieceTool* tool = carryingTool(tools))
                tool->liftPiece(by);
            else
                raiseSelection(workspace, by, label);
        });
    };
    return {add({"edit.flipAcross", Tool::tr("Flip Horizontally"), {"X"}}, Turn::FlipAcross),
            add({"edit.flipDown", Tool::tr("Flip Vertically"), {"Y"}}, Turn::FlipDown),
            add({"edit.rotateRight", Tool::tr("Rotate Right"), {"Z"}}, Turn::Clockwise),
            add({"edit.rotateLeft", Tool::tr("Rotate Left"), {"Shift+Z"}}, Turn::Anticlockwise),
            addLift({"edit.raise", Tool::tr("Raise"), {"Shift+Up"}}, 1),
            addLift({"edit.lower", Tool::tr("Lower"), {"Shift+Down"}}, -1)};
}

} // namespace

void addSelectionActions(QMenu& menu, Actions& actions, Workspace& workspace, ToolBox& tools) {
    QList<QAction*> needAnything = addClipboardActions(menu, actions, workspace, tools);
    QList<QAction*> needSelection;
    needSelection << actions.add(menu, {"edit.clear", Tool::tr("Delete to &Void"), {"Ctrl+Delete"}},
                                 [&] { clearSelection(workspace, Tool::tr("Delete to Void")); });
    menu.addSeparator();
    actions.add(menu, {"edit.selectAll", Tool::tr("Select &All"), {"Ctrl+A"}},
                [&] { selectCells(workspace, CellSet(workspace.level().grid.bounds())); });
    needAnything << actions.add(menu, {"edit.selectNone", Tool::tr("Select &None"), {"Ctrl+Shift+A"}},
                                [&] { selectCells(workspace, {}); });
    actions.add(menu, {"edit.selectByRule", Tool::tr("Select &by Rule…")},
                [&] { selectByRule(*menu.parentWidget()->window(), workspace); });
    menu.addSeparator();
    const QList<QAction*> turns = addTurnActions(*menu.addMenu(Tool::tr("Transfor&m")), actions, workspace, tools);
    needSelection << actions.add(menu, {"edit.crop", Tool::tr("Crop to &Selection")}, [&] {
        if (const auto selection = workspace.choices().selection)
            resizeBy(workspace, marginsTo(selection->bounds(), workspace.level().grid), Tool::tr("Crop"));
    });
    actions.add(menu, {"edit.resize", Tool::tr("Resize &Level…")}, [&] {
        if (const auto margins = askForMargins(menu.parentWidget(), Grid(workspace.level().grid)))
            resizeBy(workspace, *margins, Tool::tr("Resize"));
    });

    const auto refresh = [&workspace, &tools, needAnything, needSelection, turns] {
        const bool selected = workspace.choices().selection != nullptr;
        for (QAction* action : needAnything)
            action->setEnabled(selected || workspace.choices().objects);
        for (QAction* action : needSelection)
            action->setEnabled(selected);
        for (QAction* action : turns)
            action->setEnabled(selected || carryingTool(tools));
    };
    QObject::connect(&workspace, &Workspace::choicesChanged, &menu, refresh);
    QObject::connect(&tools, &ToolBox::changed, &menu, refresh);
    refresh();
}

} // namespace cairn
