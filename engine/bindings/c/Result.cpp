#include "engine/bindings/c/Result.h"

namespace cairn::c {

cairn_status statusOf(RouteStatus status) {
    return status == RouteStatus::Ok       ? CAIRN_STATUS_OK
           : status == RouteStatus::Detour ? CAIRN_STATUS_DETOUR
                                           : CAIRN_STATUS_BROKEN;
}

void Result::reset(cairn_status newStatus) {
    static_cast<cairn_result&>(*this) = {};
    tag = ownTag;
    status = newStatus;
    reason = text = "";
    lent.clear();
    range.reset();
    field.reset();
    answers.clear();
    points_.clear();
}

void Result::set(std::span<const Waypoint> waypoints, cairn_status newStatus) {
    reset(newStatus);
    points_.reserve(waypoints.size());
    for (const Waypoint& at : waypoints)
        add(pointOf(at));
}

void Result::set(const FoundPath& path) {
    static_assert(static_cast<int>(PathStatus::Partial) == CAIRN_STATUS_PARTIAL);
    set(path.points, static_cast<cairn_status>(path.status));
    cost = path.cost;
    smooth_cost = path.smoothCost;
    goal = static_cast<std::int32_t>(path.goal);
    explain(path.reason);
    for (std::size_t i = 0; i < path.milestones.size(); ++i)
        points_[i].cost = path.milestones[i].cost;
    if (path.milestones.empty()) return;
    point_turns = lent.array(path.milestones, [](const Milestone& at) { return std::int32_t{at.turn}; });
    point_turn_count = countOf(path.milestones);
    turns = path.turns;
    left = path.left;
}

void Result::set(const LineVerdict& verdict) {
    set(verdict.points, statusOf(verdict.status));
    cost = verdict.cost;
    smooth_cost = verdict.smoothCost;
    explain(verdict.reason,
            verdict.obstacle ? std::optional(pointOf({verdict.obstacleSpot, *verdict.obstacle})) : std::nullopt);
}

void Result::set(const Range& found) {
    reset(found.surfaces().empty() ? CAIRN_STATUS_START_BLOCKED : CAIRN_STATUS_OK);
    points_.reserve(found.surfaces().size());
    for (const InRange& surface : found.surfaces())
        add(pointOf({surface.spot, surface.position}, surface.cost));
    range = found;
}

void Result::set(const Answer& answer) {
    if (answer.path) {
        set(*answer.path);
        asked = CAIRN_ASKED_PATH;
    } else if (answer.line) {
        set(*answer.line);
        asked = CAIRN_ASKED_LINE;
    } else if (answer.range) {
        set(*answer.range);
        asked = CAIRN_ASKED_RANGE;
    } else if (answer.seen) {
        set(*answer.seen);
        asked = CAIRN_ASKED_SEEN;
    } else if (answer.field) {
        reset();
        field = answer.field;
        asked = CAIRN_ASKED_FIELD;
    } else {
        reset(CAIRN_STATUS_BLOCKED);
    }
    ticket = answer.ticket.id;
    owner = answer.ticket.owner;
    outcome = static_cast<std::int32_t>(answer.outcome);
}

void Result::setText(std::string written) {
    reset();
    const std::string& held = lent.hold(std::move(written));
    text = held.c_str();
    count = countOf(held);
}

void Result::add(const cairn_point& point) {
    points_.push_back(point);
    points = points_.data();
    count = countOf(points_);
}

void Result::explain(const std::string& why, const std::optional<cairn_point>& where) {
    reason_ = why;
    reason = reason_.c_str();
    has_obstacle = where.has_value();
    obstacle = where.value_or(cairn_point{});
}

} // namespace cairn::c
