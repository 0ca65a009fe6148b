#pragma once

#include "editor/framework/tools/Tool.h"
#include "engine/authoring/edit/pieces/Pieces.h"

namespace cairn {

/// A tool under whose pointer a piece can hang, to be turned, raised and put down on the ground.
class PieceTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    bool isCarrying() const { return piece_ != nullptr; }
    void turnPiece(Turn turn);
    /// Above the ground on which it would stand.
    void liftPiece(int by);

protected:
    using PutDown = std::function<Pasted(Level&, const Level& piece, const Placement&, const Progress&)>;

    /// Null drops it.
    void carry(LevelPtr piece);
    /// One undo step. Nothing if it failed, or missed the map.
    std::optional<Pasted> putDown(const QString& label, Cell cell, const PutDown& put);
    void paintPiece(QPainter& painter, const Projection& view) const;
    /// The keys that turn and raise it, and how far it is raised.
    QString carryingHint() const;

private:
    Placement pieceAt(Cell cell) const;

    LevelPtr piece_;
    Placement turns_;
    CellSet footprint_; ///< the whole box of a piece that is too large to look through
};

} // namespace cairn
