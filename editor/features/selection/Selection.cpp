#include "editor/features/selection/Selection.h"

#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/Painting.h"
#include "engine/authoring/edit/objects/ObjectEdits.h"
#include "engine/authoring/edit/pieces/Pieces.h"
#include "engine/authoring/levelfile/LevelFile.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QStringList>

namespace cairn {
namespace {

constexpr const char* pieceMimeType = "application/x-cairn-level";

void relocate(Workspace& workspace, const QString& label,
              const std::function<Placement(const Level&, const CellSet&)>& place) {
    const auto selection = workspace.choices().selection;
    if (!selection) return;
    CellSet moved;
    QStringList notes;
    const auto move = [&](Level& level, const Progress& progress) {
        const Level before = level;
        const Placement placement = place(level, *selection);
        requireUnlocked(before, *selection);
        moved = moveColumns(level, *selection, placement, progress);
        requireUnlocked(before, moved);
        if (const QString names = namesPartlyOn(before, *selection); !names.isEmpty())
            notes << Tool::tr("Only partly on the cells: %1. Points on the cells moved; areas stayed.").arg(names);
        if (const std::size_t replaced = before.copies.size() - level.copies.size(); replaced > 0)
            notes << Tool::tr("Copies of prefabs that it replaced, with their objects: %1.").arg(replaced);
    };
    if (!editCells(workspace, label, selection->size(), move)) return;
    if (const std::size_t lost = selection->size() - moved.size(); lost > 0)
        notes.prepend(Tool::tr("Cells that fell off the map: %1. Undo brings them back.").arg(lost));
    const auto objects = workspace.choices().objects;
    selectCellsAndObjects(workspace, std::move(moved), objects ? *objects : ObjectKeys());
    if (!notes.empty()) emit workspace.messageWanted(notes.join(' '));
}

/// So that Copy and Delete take what was selected last.
void dropCellsForOtherObjects(Workspace& workspace) {
    const auto last = std::make_shared<Choices>(workspace.choices());
    QObject::connect(&workspace, &Workspace::documentSwitched, &workspace,
                     [&workspace, last] { *last = workspace.choices(); });
    QObject::connect(&workspace, &Workspace::choicesChanged, &workspace, [&workspace, last] {
        const Choices old = std::exchange(*last, workspace.choices());
        const Choices& now = workspace.choices();
        if (!now.selection || now.selection != old.selection || !now.objects || now.objects == old.objects) return;
        if (!old.objects || *old.objects != *now.objects)
            workspace.choose([](Choices& choices) { choices.selection = nullptr; });
    });
}

} // namespace

void showSelection(Workspace& workspace) {
    workspace.addDecoration([&workspace, outlined = std::shared_ptr<const CellSet>(),
                             rim = CellRim()](QPainter& painter, const Projection& view) mutable {
        if (outlined != workspace.choices().selection) {
            outlined = workspace.choices().selection;
            rim = outlined ? CellRim(*outlined) : CellRim();
        }
        if (outlined) paintOutline(painter, view, *outlined, rim, {view.scene().options.slice}, QColor(255, 224, 90));
    });
    dropCellsForOtherObjects(workspace);
    const auto bounds = std::make_shared<CellRect>(workspace.level().grid.bounds());
    QObject::connect(&workspace, &Workspace::documentSwitched, &workspace,
                     [&workspace, bounds] { *bounds = workspace.level().grid.bounds(); });
    QObject::connect(&workspace, &Workspace::levelChanged, &workspace, [&workspace, bounds] {
        if (const CellRect now = workspace.level().grid.bounds(); std::exchange(*bounds, now) != now)
            selectCells(workspace, {});
    });
}

void deleteSelection(Workspace& workspace, const QString& label) {
    const auto selection = workspace.choices().selection;
    const auto objects = workspace.choices().objects;
    if (!selection && !objects) return;
    const auto remove = [&](Level& level, const Progress& progress) {
        if (selection) {
            requireUnlocked(level, *selection);
            removePiece(level, *selection, progress);
        } else {
            removeObjects(level, *objects);
        }
    };
    if (editCells(workspace, label, selection ? selection->size() : 0, remove))
        workspace.choose([](Choices& choices) { choices.objects = nullptr; });
}

void clearSelection(Workspace& workspace, const QString& label) {
    const auto selection = workspace.choices().selection;
    if (!selection) return;
    editCells(workspace, label, selection->size(), [&](Level& level, const Progress& progress) {
        requireUnlocked(level, *selection);
        clearColumns(level, *selection, progress);
    });
}

void moveSelection(Workspace& workspace, Axial shift) {
    if (shift == Axial{}) return;
    relocate(workspace, Tool::tr("Move"), [shift](const Level& level, const CellSet& cells) {
        return Placement{.shift = shift, .rise = riseOfMove(level, cells, {.shift = shift})};
    });
}

void turnSelection(Workspace& workspace, Turn turn, const QString& label) {
    relocate(workspace, label,
             [turn](const Level& level, const CellSet& cells) { return turnInPlace(level.grid, cells, turn); });
}

void raiseSelection(Workspace& workspace, int rise, const QString& label) {
    relocate(workspace, label,
             [rise](const Level& /*level*/, const CellSet& /*cells*/) { return Placement{.rise = rise}; });
}

void resizeBy(Workspace& workspace, Margins margins, const QString& label) {
    const Grid grid = workspace.level().grid;
    const CellRect kept{-margins.left, -margins.top, grid.width + margins.right, grid.height + margins.bottom};
    const auto resize = [margins](Level& level, const Progress& progress) { resizeLevel(level, margins, progress); };
    if (!editCells(workspace, label, kept.area(), resize)) return;
    selectCells(workspace, {});
    if (const std::size_t lost = placesOffMap(workspace.level()); lost > 0)
        emit workspace.messageWanted(Tool::tr("Points of objects now off the map: %1.").arg(lost));
}

bool copySelection(Workspace& workspace) {
    const auto selection = workspace.choices().selection;
    const LevelPtr level = workspace.document().level();
    const auto objects = workspace.choices().objects;
    if (!selection && !objects) return false;
    std::string text;
    QString leftOut;
    const auto copy = [&](const Progress& progress) {
        text = levelText(selection ? copyPiece(*level, *selection, progress) : copyObjects(*level, *objects));
        if (selection) leftOut = namesPartlyOn(*level, *selection);
    };
    const CellRect box = selection ? selection->bounds() : level->grid.bounds();
    if (!runOnCells(Tool::tr("Copy"), box.area(), copy)) return false;
    if (!leftOut.isEmpty())
        emit workspace.messageWanted(Tool::tr("Not copied, since they lie only partly on the cells: %1.").arg(leftOut));
    auto* data = new QMimeData;
    data->setData(pieceMimeType, QByteArray::fromStdString(text));
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

LevelPtr pieceOnClipboard(Workspace& workspace) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const std::string text = data ? data->data(pieceMimeType).toStdString() : std::string();
    if (text.empty()) {
        emit workspace.messageWanted(Tool::tr("The clipboard holds no cells or objects."));
        return nullptr;
    }
    LevelPtr piece;
    const auto read = [&](const Progress& progress) {
        piece = std::make_shared<const Level>(parseLevel(text, "clipboard", progress));
    };
    // A short text can stand for millions of columns.
    if (!runOnCells(Tool::tr("Paste"), std::numeric_limits<std::size_t>::max(), read)) return nullptr;
    if (piece->grid.isHex() == workspace.level().grid.isHex()) return piece;
    emit workspace.messageWanted(Tool::tr("Hexes and squares cannot be pasted into each other."));
    return nullptr;
}

} // namespace cairn
