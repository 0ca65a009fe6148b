#pragma once

#include "editor/framework/tools/Tool.h"
#include "engine/authoring/edit/Placement.h"

namespace cairn {

/// Selects rectangles, drags the selection, and places what is being pasted.
class SelectTool final : public Tool {
    Q_OBJECT

public:
    explicit SelectTool(Workspace& workspace);

    /// The piece follows the pointer until a click puts it down.
    void startPasting(LevelPtr piece);
    bool isPasting() const { return piece_ != nullptr; }
    void turnPiece(Turn turn);

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    /// Otherwise a double click that pastes would deselect what it has just put down.
    void doubleClick(const Pointer& pointer) override {
        if (!justPasted_) press(pointer);
    }
    void rightClick(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void finish() override { cancel(); }
    void cancel() override;
    void paint(QPainter& painter, const Projection& view) const override;

private:
    Placement pieceAt(Cell cell) const;
    void putPieceDown(Cell cell);
    void backOut();

    std::optional<Pointer> pressed_;
    bool moving_ = false;
    bool dragged_ = false;
    bool justPasted_ = false;
    LevelPtr piece_;
    Placement turns_;
    CellSet carried_; ///< the piece's cells, or the selection's while it is dragged
    CellRect carriedBounds_;
};

} // namespace cairn
