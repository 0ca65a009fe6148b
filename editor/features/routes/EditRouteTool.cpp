#include "editor/framework/tools/Tool.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/render/Colors.h"
#include "engine/authoring/edit/RouteEdits.h"
#include "engine/authoring/edit/RouteStroke.h"

#include <QKeyEvent>
#include <QPainter>

namespace cairn {
namespace {

class EditRouteTool final : public Tool {
public:
    explicit EditRouteTool(Workspace& workspace)
        : Tool(workspace, {"editRoute", tr("Edit Route"), "route-edit", "O"}) {}

    QString hint() const override {
        if (redrawing_)
            return tr(
                "Drag from one place on a route to another to redraw that stretch, or away from it to extend it.");
        return tr("Drag a point to move it, or the line to add one. Right-click or Delete removes a point. Shift+drag "
                  "redraws.");
    }

    void addOptions(QToolBar& bar) override {
        addChoiceOption(bar, "editRoute", {tr("Points"), tr("Redraw")}, [this](int index) {
            redrawing_ = index == 1;
            emit changed();
        });
    }

    void hover(const std::optional<Pointer>& pointer) override {
        Tool::hover(pointer);
        emit changed(); // a handle may come within reach inside one cell
    }

    void press(const Pointer& pointer) override {
        document().endGesture();
        grip_ = gripAt(pointer);
        workspace().choose([&](Choices& choices) { choices.route = grip_ ? level().routes[grip_->route].name : ""; });
        if (!grip_) return;
        pressedOn_ = pointer.cell;
        moved_ = false;
        if (redrawing_ || pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            const Route& route = level().routes[grip_->route];
            stroke_.emplace(document().level(), level().agents[level().agentIndex(route.agent)].mobility, grip_->spot,
                            workspace().choices().view.slice);
        }
    }

    void doubleClick(const Pointer& pointer) override {
        press(pointer);
        if (!grip_ || stroke_ || grip_->onPoint) return;
        moved_ = true;
        drag(pointer);
    }

    void drag(const Pointer& pointer) override {
        moved_ = moved_ || pointer.cell != pressedOn_;
        if (!grip_ || !moved_ || !level().grid.contains(pointer.cell)) return;
        // Not the draft, which holds the last move's result.
        Level draft = *document().history().current();
        DrawnLine& line = draft.routes[grip_->route].line;
        if (stroke_) {
            stroke_->dragTo(pointer.cell);
            redrawStretch(draft.grid, line, stroke_->points());
        } else {
            const auto at = line.points.begin() + static_cast<std::ptrdiff_t>(grip_->index);
            *(grip_->onPoint ? at : line.points.insert(at, Place{})) = placeUnder(pointer, line);
        }
        if (draft.routes != level().routes) document().preview(std::move(draft));
    }

    void release(const Pointer& /*pointer*/) override { finish(); }
    void rightClick(const Pointer& pointer) override { removePointAt(pointer); }

    bool keyPress(const QKeyEvent& event) override {
        if ((event.key() != Qt::Key_Delete && event.key() != Qt::Key_Backspace) || !hovered()) return false;
        removePointAt(*hovered());
        return true;
    }

    void finish() override {
        if (const auto grip = std::exchange(grip_, std::nullopt))
            document().commit(stroke_ ? tr("Redraw Route") : grip->onPoint ? tr("Move Point") : tr("Add Point"));
        stroke_.reset();
    }

    void cancel() override {
        if (grip_) document().dropDraft();
        finish();
    }

    void paint(QPainter& painter, const Projection& view) const override {
        const auto grip = hovered() && !grip_ ? gripAt(*hovered()) : std::nullopt;
        if (!grip) return;
        const QPointF centre = view.centreOf(grip->spot);
        painter.setPen(QPen(Qt::white, 2));
        painter.setBrush(statusColor(RouteStatus::Ok));
        painter.drawEllipse(centre, 7.5, 7.5);
        if (grip->onPoint) return;
        painter.drawLine(centre - QPointF(3.5, 0), centre + QPointF(3.5, 0));
        painter.drawLine(centre - QPointF(0, 3.5), centre + QPointF(0, 3.5));
    }

private:
    struct Grip {
        std::size_t route = 0;
        std::size_t index = 0; ///< of the point, or of where a new one would go
        bool onPoint = false;
        Spot spot;
    };

    /// Points come before lines, and the selected route before the others.
    std::optional<Grip> gripAt(const Pointer& pointer) const {
        const double reach = std::max(0.6, 8 / pointer.scale);
        std::optional<Grip> best;
        std::tuple<bool, bool, double> bestRank;
        for (std::size_t index = 0; index < level().routes.size(); ++index) {
            const Route& route = level().routes[index];
            const std::vector<Place>& points = route.line.points;
            const LinePosition nearest = nearestOnLine(level().grid, route.line, pointer.ground);
            if (nearest.distance > reach) continue;
            const auto away = [&](const Place& point) {
                return distance(level().grid.centre(point.cell()), pointer.ground);
            };
            const auto point = std::ranges::min_element(points, {}, away);
            const bool onPoint = away(*point) <= reach;
            const std::tuple rank(route.name != workspace().choices().route, !onPoint, nearest.distance);
            if (best && bestRank <= rank) continue;
            bestRank = rank;
            const Place& end = points[(nearest.segment + (nearest.along > 0.5 ? 1 : 0)) % points.size()];
            best = onPoint ? Grip{index, static_cast<std::size_t>(point - points.begin()), true, level().spotOf(*point)}
                           : Grip{index, nearest.segment + 1, false,
                                  level().spotOf({pointer.cell.x, pointer.cell.y, level().spotOf(end).z})};
        }
        return best;
    }

    /// A point stays on its floor, under a deck too, unless that floor is not there or the view picks floors itself.
    Place placeUnder(const Pointer& pointer, const DrawnLine& line) const {
        const int height = grip_ ? grip_->spot.z : 0;
        const Spot level = this->level().spotOf({pointer.cell.x, pointer.cell.y, height});
        const bool keeps = !pointer.floors.nearZ && std::abs(level.z - height) <= line.heightTolerance;
        return placeOf(keeps ? level : pointer.surface.value_or(level));
    }

    void removePointAt(const Pointer& pointer) {
        finish();
        const auto grip = gripAt(pointer);
        if (!grip || !grip->onPoint) return;
        if (level().routes[grip->route].line.points.size() <= 2) {
            emit workspace().messageWanted(tr("A route needs two points. The Routes panel removes the whole route."));
            return;
        }
        document().edit(tr("Remove Point"), [&](Level& level) {
            std::vector<Place>& points = level.routes[grip->route].line.points;
            points.erase(points.begin() + static_cast<std::ptrdiff_t>(grip->index));
        });
    }

    bool redrawing_ = false;
    std::optional<Grip> grip_;
    std::optional<RouteStroke> stroke_;
    Cell pressedOn_;
    bool moved_ = false;
};

} // namespace

std::unique_ptr<Tool> makeEditRouteTool(Workspace& workspace) {
    return std::make_unique<EditRouteTool>(workspace);
}

} // namespace cairn
