#include "editor/features/routes/StopPopup.h"
#include "editor/framework/tools/RoutePicker.h"
#include "editor/framework/tools/ToolOptions.h"
#include "editor/headless/render/Colors.h"
#include "engine/authoring/edit/objects/RouteEdits.h"
#include "engine/authoring/edit/objects/RouteStroke.h"

#include <QCursor>
#include <QKeyEvent>
#include <QPainter>

namespace cairn {
namespace {

class EditRouteTool final : public Tool {
public:
    explicit EditRouteTool(Workspace& workspace)
        : Tool(workspace, {"editRoute", tr("Edit Route"), "route-edit", "O"}) {}

    QString hint() const override {
        if (mode_ == Mode::Stops)
            return tr(
                "Click a point or the line to add a stop, or a stop to edit it. Right-click or Delete removes a stop.");
        if (mode_ == Mode::Redraw)
            return tr(
                "Drag from one place on a route to another to redraw that stretch, or away from it to extend it.");
        return tr("Drag a point to move it, or the line to add one. Right-click removes a point, and a double click "
                  "makes it a stop. Shift+drag redraws.");
    }

    void addOptions(QToolBar& bar) override {
        addChoiceOption(bar, "editRoute", {tr("Points"), tr("Redraw"), tr("Stops")}, [this](int index) {
            mode_ = static_cast<Mode>(index);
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
        select(grip_ ? &level().routes[grip_->route] : routeWalkedAt(pointer));
        if (!grip_) return;
        pressedOn_ = pointer.cell;
        moved_ = false;
        editsStop_ = mode_ == Mode::Stops;
        if (editsStop_) return;
        if (mode_ == Mode::Redraw || pointer.modifiers.testFlag(Qt::ShiftModifier)) {
            const Route& route = level().routes[grip_->route];
            stroke_.emplace(document().level(), level().agents[level().agentIndex(route.agent)].mobility, grip_->spot,
                            workspace().choices().view.slice);
        }
    }

    void doubleClick(const Pointer& pointer) override {
        press(pointer);
        if (!grip_ || stroke_) return;
        editsStop_ = editsStop_ || grip_->onPoint;
        if (editsStop_) return;
        moved_ = true;
        drag(pointer);
    }

    void drag(const Pointer& pointer) override {
        moved_ = moved_ || pointer.cell != pressedOn_;
        if (!grip_ || editsStop_ || !moved_ || !level().grid.contains(pointer.cell)) return;
        // Not the draft, which holds the last move's result.
        Level draft = *document().history().current();
        DrawnLine& line = draft.routes[grip_->route].line;
        if (stroke_) {
            stroke_->dragTo(pointer.cell, pointer.ground);
            redrawStretch(draft.grid, line, stroke_->points(line.smoothing));
        } else if (grip_->onPoint) {
            line.points[grip_->index] = placeUnder(pointer, line);
        } else {
            insertPoint(line, grip_->index, placeUnder(pointer, line));
        }
        if (draft.routes != level().routes) document().preview(std::move(draft));
    }

    void release(const Pointer& /*pointer*/) override {
        const std::optional<Grip> grip = grip_;
        finish();
        if (grip && editsStop_) editStop(*grip);
    }

    void rightClick(const Pointer& pointer) override { removeAt(pointer); }

    bool keyPress(const QKeyEvent& event) override {
        if ((event.key() != Qt::Key_Delete && event.key() != Qt::Key_Backspace) || !hovered()) return false;
        removeAt(*hovered());
        return true;
    }

    void finish() override {
        if (const auto grip = std::exchange(grip_, std::nullopt)) {
            const auto stopsIn = [&](const Level& version) { return version.routes[grip->route].line.stops.size(); };
            const std::size_t lost = stroke_ ? stopsIn(*document().history().current()) - stopsIn(level()) : 0;
            document().commit(stroke_ ? tr("Redraw Route") : grip->onPoint ? tr("Move Point") : tr("Add Point"));
            if (lost > 0)
                emit workspace().messageWanted(
                    tr("Stops removed with the old stretch: %1. Undo brings them back.").arg(lost));
        }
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
    enum class Mode : std::uint8_t { Points, Redraw, Stops };

    struct Grip {
        std::size_t route = 0;
        std::size_t index = 0; ///< of the point, or of where a new one would go
        bool onPoint = false;
        Spot spot;
    };

    static double reachOf(const Pointer& pointer) { return std::max(0.6, 8 / pointer.scale); }
    bool isShown(Spot spot) const { return isOnShownStorey(level(), workspace().choices().view, spot); }

    RoutePicker pickerAt(const Pointer& pointer) const { return {workspace(), pointer, reachOf(pointer)}; }

    /// Points come before lines, and the selected routes before the others.
    std::optional<Grip> gripAt(const Pointer& pointer) const {
        const Choices& choices = workspace().choices();
        std::optional<Grip> best;
        std::tuple<bool, bool, double> bestRank;
        for (std::size_t index = 0; index < level().routes.size(); ++index) {
            const Route& route = level().routes[index];
            if (isHiddenIn(choices.view, route)) continue;
            const auto offer = [&](const Grip& grip, double away) {
                const bool selected =
                    route.name == choices.route || (choices.objects && choices.objects->contains(keyOf(route)));
                const std::tuple rank(!selected, !grip.onPoint, away);
                if (best && bestRank <= rank) return;
                best = grip;
                bestRank = rank;
            };
            const std::vector<Place>& points = route.line.points;
            for (std::size_t point = 0; point < points.size(); ++point)
                if (const double away = distance(level().grid.centre(points[point].cell()), pointer.ground);
                    away <= reachOf(pointer) && isShown(level().spotOf(points[point])))
                    offer({index, point, true, level().spotOf(points[point])}, away);
            if (const auto hit = pickerAt(pointer).onLine(points, route.line.loop))
                offer({index, hit->segment + 1, false, hit->spot}, hit->away);
        }
        return best;
    }

    const Route* routeWalkedAt(const Pointer& pointer) const {
        const Route* nearest = nullptr;
        double least = std::numeric_limits<double>::infinity();
        for (const Route& route : level().routes) {
            const auto hit = pickerAt(pointer).onSmoothedPath(route);
            if (!hit || hit->away >= least || isHiddenIn(workspace().choices().view, route)) continue;
            nearest = &route;
            least = hit->away;
        }
        return nearest;
    }

    void select(const Route* route) {
        workspace().choose([&](Choices& choices) {
            choices.route = route ? route->name : "";
            choices.objects = route ? std::make_shared<const ObjectKeys>(ObjectKeys{keyOf(*route)}) : nullptr;
        });
    }

    /// Adds it first, if need be.
    void editStop(const Grip& grip) {
        if (!level().grid.contains(grip.spot.cell()) && !grip.onPoint) return;
        document().edit(tr("Add Stop"), [&](Level& level) {
            DrawnLine& line = level.routes[grip.route].line;
            if (!grip.onPoint) insertPoint(line, grip.index, placeOf(grip.spot));
            if (!stopAt(line, grip.index)) ensureStop(line, grip.index).wait = 1;
        });
        showStopPopup(workspace(), level().routes[grip.route].id, grip.index, QCursor::pos());
    }

    /// A point stays on its floor, under a deck too, unless that floor is not there or the view picks floors itself.
    Place placeUnder(const Pointer& pointer, const DrawnLine& line) const {
        const int height = grip_ ? grip_->spot.z : 0;
        const Spot level = this->level().spotOf({pointer.cell.x, pointer.cell.y, height});
        const bool keeps = !pointer.floors.nearZ && std::abs(level.z - height) <= line.heightTolerance;
        return placeOf(keeps ? level : pointer.surface.value_or(level));
    }

    void removeAt(const Pointer& pointer) {
        finish();
        const auto grip = gripAt(pointer);
        if (!grip || !grip->onPoint) return;
        if (mode_ == Mode::Stops) {
            document().edit(tr("Remove Stop"),
                            [&](Level& level) { removeStop(level.routes[grip->route].line, grip->index); });
            return;
        }
        if (level().routes[grip->route].line.points.size() <= 2) {
            emit workspace().messageWanted(
                tr("A route needs two points. Use the Select tool to remove the whole route."));
            return;
        }
        document().edit(tr("Remove Point"),
                        [&](Level& level) { removePoint(level.routes[grip->route].line, grip->index); });
    }

    Mode mode_ = Mode::Points;
    std::optional<Grip> grip_;
    std::optional<RouteStroke> stroke_;
    Cell pressedOn_;
    bool moved_ = false;
    bool editsStop_ = false;
};

} // namespace

std::unique_ptr<Tool> makeEditRouteTool(Workspace& workspace) {
    return std::make_unique<EditRouteTool>(workspace);
}

} // namespace cairn
