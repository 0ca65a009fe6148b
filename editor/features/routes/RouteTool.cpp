#include "editor/framework/tools/CellOutline.h"
#include "editor/framework/tools/Tool.h"
#include "editor/headless/render/Glyphs.h"
#include "editor/headless/render/painters/RoutePainter.h"
#include "engine/authoring/edit/objects/RouteStroke.h"
#include "engine/authoring/level/Identity.h"

#include <QKeyEvent>

namespace cairn {
namespace {

/// The route is part of the document's draft while it is drawn, so it is validated like any other.
class RouteTool final : public Tool {
public:
    explicit RouteTool(Workspace& workspace) : Tool(workspace, {"route", tr("Draw Route"), "route", "P"}) {}

    std::optional<Legend> legend() const override { return routeLegend(); }

    QString hint() const override {
        return stroke_ ? tr("Enter finishes. Click the first point to loop. Backspace takes a point back.")
                       : tr("Drag freehand, or click point by point, to draw a route.");
    }

    void press(const Pointer& pointer) override {
        if (!stroke_) {
            if (pointer.surface) beginAt(*pointer.surface);
        } else if (closesLoop(pointer)) {
            route_.line.loop = true;
            show();
            finish();
        } else {
            stroke_->setSlice(workspace().choices().view.slice);
            stroke_->clickAt(onMap(pointer.cell), pointer.surface ? std::optional(pointer.surface->z) : std::nullopt);
            show();
        }
    }

    void drag(const Pointer& pointer) override {
        if (!stroke_) return;
        stroke_->dragTo(onMap(pointer.cell), pointer.ground);
        show();
    }

    void doubleClick(const Pointer& /*pointer*/) override { finish(); }
    void rightClick(const Pointer& /*pointer*/) override { finish(); }

    bool keyPress(const QKeyEvent& event) override {
        if (!stroke_) return false;
        if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
            finish();
            return true;
        }
        if (event.key() != Qt::Key_Backspace) return false;
        if (route_.line.points.size() == 1) {
            cancel();
        } else {
            stroke_->removeLastPoint(route_.line.smoothing);
            show();
        }
        return true;
    }

    void finish() override {
        if (!stroke_) return;
        stroke_.reset();
        if (route_.line.points.size() < 2)
            document().dropDraft();
        else
            document().commit(tr("Draw Route"));
        emit changed();
    }

    void cancel() override {
        route_ = {};
        finish();
    }

    void paint(QPainter& painter, const Projection& view) const override {
        if (!hovered() || !view.grid().contains(hovered()->cell)) return;
        const Cell cell = hovered()->cell;
        paintOutline(painter, view, CellSet(CellRect::of(cell)), hovered()->floors);
        if (!stroke_) return;
        const Spot last = view.level().spotOf(route_.line.points.back());
        painter.setPen(roundPen(Qt::white, 1.5, Qt::DashLine));
        painter.drawLine(view.centreOf(last), view.centreOf(hovered()->surface.value_or(Spot{cell.x, cell.y, last.z})));
    }

private:
    Cell onMap(Cell cell) const {
        return {std::clamp(cell.x, 0, level().grid.width - 1), std::clamp(cell.y, 0, level().grid.height - 1)};
    }

    bool closesLoop(const Pointer& pointer) const {
        constexpr double grabPixels = 6;
        const Cell first = route_.line.points.front().cell();
        return route_.line.points.size() > 2 &&
               (pointer.cell == first ||
                distance(pointer.ground, level().grid.centre(first)) * pointer.scale < grabPixels);
    }

    void beginAt(Spot start) {
        document().endGesture();
        route_ = {unusedName(level().routes, tr("route").toStdString()), workspace().agent().name, {}};
        route_.id = freshId();
        stroke_.emplace(document().level(), workspace().agent().mobility, start, workspace().choices().view.slice);
        show();
        workspace().choose([&](Choices& choices) {
            choices.route = route_.name;
            choices.view.routes = true;
        });
    }

    void show() {
        route_.line.points = stroke_->points(route_.line.smoothing);
        if (!level().routes.empty() && level().routes.back() == route_) return;
        Level draft = *document().history().current();
        draft.routes.push_back(route_);
        document().preview(std::move(draft));
        emit changed();
    }

    std::optional<RouteStroke> stroke_;
    Route route_;
};

} // namespace

std::unique_ptr<Tool> makeRouteTool(Workspace& workspace) {
    return std::make_unique<RouteTool>(workspace);
}

} // namespace cairn
