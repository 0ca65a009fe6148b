#include "editor/features/selection/Selection.h"

#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/Painting.h"
#include "engine/authoring/edit/LayerGuards.h"
#include "engine/authoring/edit/Pieces.h"
#include "engine/authoring/levelfile/LevelFile.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace cairn {
namespace {

constexpr const char* pieceMimeType = "application/x-cairn-level";

void relocate(Workspace& workspace, const QString& label,
              const std::function<Placement(const Grid&, const CellSet&)>& place) {
    const auto selection = workspace.choices().selection;
    if (!selection) return;
    CellSet moved;
    const auto move = [&](Level& level, const Progress& progress) {
        const Level before = level;
        const Placement placement = place(level.grid, *selection);
        requireUnlocked(before, *selection);
        moved = moveColumns(level, *selection, placement, progress);
        requireUnlocked(before, moved);
    };
    if (!editCells(workspace, label, selection->size(), move)) return;
    if (const auto lost = static_cast<int>(selection->size() - moved.size()); lost > 0)
        emit workspace.messageWanted(Tool::tr("Cells that fell off the map: %1. Undo brings them back.").arg(lost));
    selectCells(workspace, std::move(moved));
}

} // namespace

void selectCells(Workspace& workspace, CellSet cells, Qt::KeyboardModifiers modifiers) {
    const auto old = workspace.choices().selection;
    if (modifiers.testFlag(Qt::ControlModifier)) {
        const CellSet removed = std::exchange(cells, old ? *old : CellSet());
        cells.subtract(removed);
    } else if (modifiers.testFlag(Qt::ShiftModifier) && old) {
        cells.unite(*old);
    }
    workspace.choose([&](Choices& choices) {
        choices.selection = cells.empty() ? nullptr : std::make_shared<const CellSet>(std::move(cells));
    });
}

void showSelection(Workspace& workspace) {
    workspace.addDecoration([&workspace, outlined = std::shared_ptr<const CellSet>(),
                             rim = CellRim()](QPainter& painter, const Projection& view) mutable {
        if (outlined != workspace.choices().selection) {
            outlined = workspace.choices().selection;
            rim = outlined ? CellRim(*outlined) : CellRim();
        }
        if (outlined) paintOutline(painter, view, *outlined, rim, {view.scene().options.slice}, QColor(255, 224, 90));
    });
    const auto bounds = std::make_shared<CellRect>(workspace.level().grid.bounds());
    QObject::connect(&workspace, &Workspace::documentSwitched, &workspace,
                     [&workspace, bounds] { *bounds = workspace.level().grid.bounds(); });
    QObject::connect(&workspace, &Workspace::levelChanged, &workspace, [&workspace, bounds] {
        if (const CellRect now = workspace.level().grid.bounds(); std::exchange(*bounds, now) != now)
            selectCells(workspace, {});
    });
}

void requireUnlocked(const Level& level, const CellSet& cells) {
    if (const Layer* locked = lockedLayerIn(level, cells))
        throw std::invalid_argument(
            Tool::tr("The layer “%1” is locked.").arg(QString::fromStdString(locked->name)).toStdString());
}

void deleteSelection(Workspace& workspace, const QString& label) {
    const auto selection = workspace.choices().selection;
    if (!selection) return;
    editCells(workspace, label, selection->size(), [&](Level& level, const Progress& progress) {
        requireUnlocked(level, *selection);
        clearColumns(level, *selection, progress);
    });
}

void moveSelection(Workspace& workspace, Axial shift) {
    relocate(workspace, Tool::tr("Move"),
             [shift](const Grid& /*grid*/, const CellSet& /*cells*/) { return Placement{.shift = shift}; });
}

void turnSelection(Workspace& workspace, Turn turn, const QString& label) {
    relocate(workspace, label,
             [turn](const Grid& grid, const CellSet& cells) { return turnInPlace(grid, cells, turn); });
}

void resizeBy(Workspace& workspace, Margins margins, const QString& label) {
    const Grid grid = workspace.level().grid;
    const CellRect kept{-margins.left, -margins.top, grid.width + margins.right, grid.height + margins.bottom};
    const auto resize = [margins](Level& level, const Progress& progress) { resizeLevel(level, margins, progress); };
    if (!editCells(workspace, label, kept.area(), resize)) return;
    selectCells(workspace, {});
    if (const std::size_t lost = placesOffMap(workspace.level()); lost > 0)
        emit workspace.messageWanted(
            Tool::tr("Points of routes, markers, links or checks now off the map: %1.").arg(lost));
}

bool copySelection(Workspace& workspace) {
    const auto selection = workspace.choices().selection;
    const LevelPtr level = workspace.document().level();
    std::string text;
    const auto copy = [&](const Progress& progress) { text = levelText(copyPiece(*level, *selection, progress)); };
    if (!selection || !runOnCells(Tool::tr("Copy"), selection->bounds().area(), copy)) return false;
    auto* data = new QMimeData;
    data->setData(pieceMimeType, QByteArray::fromStdString(text));
    QGuiApplication::clipboard()->setMimeData(data);
    return true;
}

LevelPtr pieceOnClipboard(Workspace& workspace) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const std::string text = data ? data->data(pieceMimeType).toStdString() : std::string();
    if (text.empty()) {
        emit workspace.messageWanted(Tool::tr("The clipboard holds no columns."));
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
