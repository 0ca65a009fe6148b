#include "editor/framework/tools/PieceTool.h"

#include "editor/framework/tools/CellSelection.h"
#include "editor/framework/tools/Painting.h"
#include "editor/framework/tools/PiecePreview.h"

#include <QStringList>

namespace cairn {

void PieceTool::carry(LevelPtr piece) {
    if (piece == piece_) return;
    piece_ = std::move(piece);
    turns_ = {};
    footprint_ = {};
    if (piece_)
        footprint_ = piece_->grid.bounds().area() < 250000 ? footprintOf(*piece_) : CellSet(piece_->grid.bounds());
    emit changed();
}

void PieceTool::turnPiece(Turn turn) {
    turns_ = turns_.then(turn, level().grid);
    emit changed();
}

void PieceTool::liftPiece(int by) {
    turns_.rise += by;
    emit changed();
}

Placement PieceTool::pieceAt(Cell cell) const {
    return turns_.pinned(piece_->grid.axial({piece_->grid.width / 2, piece_->grid.height / 2}),
                         level().grid.axial(cell));
}

QString PieceTool::carryingHint() const {
    QString keys = tr("X and Y flip it, Z turns it, and Shift+Up and Shift+Down raise and lower it.");
    if (turns_.rise == 0) return keys;
    return (turns_.rise > 0 ? tr("Raised by %1.") : tr("Lowered by %1.")).arg(std::abs(turns_.rise)) + ' ' + keys;
}

std::optional<Pasted> PieceTool::putDown(const QString& label, Cell cell, const PutDown& put) {
    Pasted pasted;
    // Ending the gesture may drop the piece.
    const auto edit = [&, piece = piece_, held = pieceAt(cell)](Level& level, const Progress& progress) {
        const Level before = level;
        Placement placement = held;
        const CellSet landed = placedCells(level.grid, piece->grid, footprintOf(*piece), held, stage(progress, 0, 0.3));
        placement.rise += riseOntoGround(level, *piece, landed);
        pasted = put(level, *piece, placement, stage(progress, 0.3, 1));
        requireUnlocked(before, pasted.cells);
    };
    if (!editCells(workspace(), label, piece_->grid.bounds().area(), edit)) return std::nullopt;
    QStringList notes;
    if (pasted.objectsOffMap > 0)
        notes << tr("Objects left out, since they reach off the map: %1.").arg(pasted.objectsOffMap);
    if (pasted.copiesReplaced > 0)
        notes << tr("Copies of prefabs that it replaced, with their objects: %1.").arg(pasted.copiesReplaced);
    if (!notes.empty()) emit workspace().messageWanted(notes.join(' '));
    if (pasted.cells.empty() && pasted.objects.empty()) return std::nullopt;
    return pasted;
}

void PieceTool::paintPiece(QPainter& painter, const Projection& view) const {
    const auto& pointer = hovered();
    if (!piece_ || !pointer) return;
    Placement placement = pieceAt(pointer->cell);
    if (footprint_.size() <= mostPreviewedCells)
        placement.rise +=
            riseOntoGround(view.level(), *piece_, placedCells(view.grid(), piece_->grid, footprint_, placement));
    paintCarried(painter, view, *piece_, footprint_, piece_->grid.bounds(), placement);
    paintPieceObjects(painter, view, *piece_, placement);
}

} // namespace cairn
