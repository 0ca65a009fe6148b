#pragma once

#include "editor/framework/tools/PieceTool.h"

namespace cairn {

/// Selects rectangles, drags the selection, and places what is being pasted.
class SelectTool final : public PieceTool {
    Q_OBJECT

public:
    explicit SelectTool(Workspace& workspace);

    /// The piece follows the pointer until a click puts it down.
    void startPasting(LevelPtr piece);

    QString hint() const override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void doubleClick(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    bool keyPress(const QKeyEvent& event) override;
    void finish() override { cancel(); }
    void cancel() override;
    void paint(QPainter& painter, const Projection& view) const override;

private:
    void putPieceDown(Cell cell);
    void backOut();

    std::optional<Pointer> pressed_;
    bool moving_ = false;
    bool dragged_ = false;
    bool justPasted_ = false;
    CellSet carried_; ///< the selection, while it is dragged
    CellRect carriedBounds_;
};

} // namespace cairn
