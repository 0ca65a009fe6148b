#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/Painting.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "engine/authoring/edit/terrain/Brushes.h"
#include "engine/authoring/generate/Courses.h"
#include "engine/runtime/grid/LineWalk.h"

namespace cairn {
namespace {

/// A stroke that shapes the ground once it is finished, since each part of it depends on the whole.
class CourseTool final : public Tool {
public:
    CourseTool(Workspace& workspace, Info info, bool isRiver)
        : Tool(workspace, std::move(info)), isRiver_(isRiver), width_(isRiver ? 3 : 2) {}

    QString hint() const override {
        return isRiver_ ? tr("Drag a river's course. Its bed is cut so that it only descends from its higher end.")
                        : tr("Drag a road. The ground is graded for the chosen agent, and water is bridged.");
    }

    void addOptions(QToolBar& bar) override { addNumberOption(bar, "width", tr("Width"), width_, 1, 32); }

    void press(const Pointer& pointer) override {
        document().endGesture();
        cells_ = {onMap(pointer.cell)};
        emit changed();
    }

    void drag(const Pointer& pointer) override {
        if (cells_.empty()) return;
        for (const Cell cell : cellsAlong(level().grid, cells_.back(), onMap(pointer.cell))) {
            // A cell that touches the one before the last makes the last needless.
            if (cells_.size() > 1 &&
                (cell == cells_.end()[-2] || level().grid.directionTo(cells_.end()[-2], cell) >= 0) &&
                cell != cells_.back() && width_ > 1)
                cells_.pop_back();
            if (cell != cells_.back() && level().grid.contains(cell)) cells_.push_back(cell);
        }
        emit changed();
    }

    void release(const Pointer& /*pointer*/) override {
        const std::shared_ptr<const CellSet> selection = workspace().choices().selection;
        const Course course{std::exchange(cells_, {}), width_, workspace().choices().view.slice,
                            workspace().choices().layer, selection.get()};
        emit changed();
        if (course.cells.size() < 2) return;
        editCells(workspace(), isRiver_ ? tr("Carve River") : tr("Build Road"), course.cells.size() * (width_ + 32) * 4,
                  [&, agent = workspace().agent().mobility](Level& level, const Progress& /*progress*/) {
                      isRiver_ ? carveRiver(level, course) : gradeRoad(level, course, agent);
                  });
    }

    void finish() override { cancel(); }
    void cancel() override {
        cells_.clear();
        emit changed();
    }

    void paint(QPainter& painter, const Projection& view) const override {
        QPolygonF line;
        for (const Cell cell : cells_)
            line << view.centreOf(view.level().spotOf({cell.x, cell.y, workspace().choices().view.slice}));
        painter.setPen(roundPen(withAlpha(isRiver_ ? 0x3D8FD1 : 0xE8D6AC, 200), std::max(2.0, width_ * view.scale())));
        painter.drawPolyline(line);
        if (hovered() && view.grid().contains(hovered()->cell))
            paintOutline(painter, view, brushCells(view.grid(), hovered()->cell, width_), hovered()->floors);
    }

private:
    Cell onMap(Cell cell) const {
        return {std::clamp(cell.x, 0, level().grid.width - 1), std::clamp(cell.y, 0, level().grid.height - 1)};
    }

    bool isRiver_;
    int width_;
    std::vector<Cell> cells_;
};

} // namespace

std::unique_ptr<Tool> makeRiverTool(Workspace& workspace) {
    return std::make_unique<CourseTool>(workspace, Tool::Info{"river", Tool::tr("River"), "river", "J"}, true);
}

std::unique_ptr<Tool> makeRoadTool(Workspace& workspace) {
    return std::make_unique<CourseTool>(workspace, Tool::Info{"road", Tool::tr("Road"), "road", "Shift+J"}, false);
}

} // namespace cairn
