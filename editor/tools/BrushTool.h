#pragma once

#include "editor/tools/Tool.h"

namespace cairn {

/// A round brush. A stroke edits each cell once, leaves no gaps however fast it is, and is one undo step.
class BrushTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    void addOptions(QToolBar& bar) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& /*pointer*/) override { finish(); }
    void finish() override;
    void cancel() override;
    void paint(QPainter& painter, const Projection& view) const override;

protected:
    struct Stroke {
        QString label; ///< for the undo step
        ColumnMap::Edit edit;
    };

    /// What a stroke that starts here does to each column.
    virtual Stroke strokeAt(const Pointer& pointer) const = 0;

private:
    int size_ = 1;
    std::optional<Stroke> stroke_;
    CellSet done_;
    Cell last_;
};

} // namespace cairn
