#include "editor/features/inspect/Inspection.h"
#include "editor/framework/tools/Tool.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/PathPainter.h"

namespace cairn {
namespace {

class InspectTool final : public Tool {
public:
    explicit InspectTool(Workspace& workspace)
        : Tool(workspace, {"inspect", tr("Inspect"), "inspect", "I"}), inspection_(Inspection::of(workspace)) {}

    QString hint() const override {
        return tr("Click a column to inspect and edit it. Drag a line to see a section along it.");
    }

    void press(const Pointer& pointer) override {
        if (!level().grid.contains(pointer.cell)) return;
        start_ =
            pointer.surface ? placeOf(*pointer.surface) : Place{pointer.cell.x, pointer.cell.y, pointer.floors.slice};
        end_ = pointer.cell;
    }

    void drag(const Pointer& pointer) override {
        if (level().grid.contains(pointer.cell)) end_ = pointer.cell;
    }

    /// Only now, since a panel that opened in mid-drag would move the level under the pointer.
    void release(const Pointer& /*pointer*/) override {
        const auto start = std::exchange(start_, std::nullopt);
        if (!start) return;
        if (start->cell() == end_)
            inspection_.pickColumn(*start);
        else
            inspection_.setLine(Inspection::Line{*start, end_});
    }

    void finish() override { start_.reset(); }
    void cancel() override {
        start_.reset();
        inspection_.setLine({});
    }

    void paint(QPainter& painter, const Projection& view) const override {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(roundPen(Qt::white, 1.5));
        if (hovered() && hovered()->surface) painter.drawPolygon(view.outlineOf(*hovered()->surface));
        const auto line = start_ ? Inspection::Line{*start_, end_} : inspection_.line();
        if (!line) return;
        const Spot from = view.level().spotOf(line->from), to = view.level().spotOf({line->to.x, line->to.y, from.z});
        paintLine(painter, view, std::array{from, to}, roundPen(inkColor, 4));
        paintLine(painter, view, std::array{from, to}, roundPen(Qt::white, 2, Qt::DashDotLine));
    }

private:
    Inspection& inspection_;
    std::optional<Place> start_;
    Cell end_;
};

} // namespace

std::unique_ptr<Tool> makeInspectTool(Workspace& workspace) {
    return std::make_unique<InspectTool>(workspace);
}

} // namespace cairn
