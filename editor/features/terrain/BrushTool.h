#pragma once

#include "editor/features/terrain/BrushSettings.h"
#include "editor/framework/tools/Tool.h"
#include "engine/authoring/edit/terrain/Relief.h"

#include <QColor>

#include <map>

class QAction;
class QSpinBox;

namespace cairn {

/// A round brush, which also draws lines, rectangles and ellipses. A stroke edits each cell once, leaves no gaps
/// however fast it is, and is one undo step.
class BrushTool : public Tool {
    Q_OBJECT

public:
    BrushTool(Workspace& workspace, Info info);

    /// Each brush has a size of its own.
    void growBy(int cells);

    void addOptions(QToolBar& bar) override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void rightClick(const Pointer& pointer) override;
    void finish() override;
    void cancel() override;
    void paint(QPainter& painter, const Projection& view) const override;

protected:
    struct Stroke {
        QString label; ///< for the undo step
        ColumnMap::Edit edit;
    };

    /// What a stroke does to each column. A freehand one is asked as it starts, so both pointers are the same.
    virtual Stroke strokeBetween(const Pointer& from, const Pointer& to) const = 0;
    /// Whether a drag is a straight line between its two ends, whatever figure is chosen.
    virtual bool joinsTwoPoints() const { return false; }
    virtual bool usesChosenLayer() const { return false; }
    /// Whether it takes the ragged edge and the scatter.
    virtual bool frays() const { return false; }
    /// What softens or roughens a stroke that moves surfaces, if anything does.
    virtual std::optional<Relief> relief(const Pointer& /*start*/) const { return std::nullopt; }
    virtual QColor tint() const;
    /// Call it when the answer of `joinsTwoPoints` may have changed.
    void modeChanged();

private:
    bool isFreehand() const { return !joinsTwoPoints() && settings_.figure() == BrushSettings::Freehand; }
    bool drawsLines() const { return joinsTwoPoints() || isFreehand() || settings_.figure() == BrushSettings::Line; }
    Cell nearMap(Cell cell) const;
    CellSet lineCells(Cell from, Cell to) const;
    void applyFigure(const Pointer& from, const Pointer& to);
    void aimStroke(const Pointer& start);
    BrushDepth withFraying(BrushDepth depth, int width) const;
    CellSet deepen(const CellSet& cells, const BrushDepth& depth);

    BrushSettings& settings_;
    int size_ = 1;
    QSpinBox* sizeOption_ = nullptr;
    Pointer start_;
    std::optional<Stroke> stroke_;  ///< while drawing freehand
    std::optional<Pointer> corner_; ///< while dragging out a figure
    std::optional<Cell> last_;      ///< where the brush last was, and where a Shift+click line starts
    CellSet done_;
    LevelPtr before_;               ///< the level as the freehand stroke found it
    std::map<Cell, double> depths_; ///< the deepest that each cell has been under the brush
    QList<QAction*> figureOptions_;
};

} // namespace cairn
