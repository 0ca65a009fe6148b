#include "engine/runtime/api/Translator.h"

#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

/// Keeps the arithmetic on cells from overflowing.
int withinBounds(double coordinate) {
    return static_cast<int>(std::clamp<double>(coordinate, -farthestPlace, farthestPlace));
}

/// The points are some of the path's cells, in order. None if the result has no running costs.
std::vector<Milestone> milestonesAt(std::span<const Waypoint> points, const PathResult& result,
                                    std::span<const int> turns) {
    std::vector<Milestone> milestones;
    if (result.costs.empty()) return milestones;
    milestones.reserve(points.size());
    const std::vector<Spot>& cells = result.path.cells;
    auto cell = cells.begin();
    for (const Waypoint& point : points) {
        if (const auto found = std::find(cell, cells.end(), point.spot); found != cells.end()) cell = found;
        const std::size_t index = cell - cells.begin();
        milestones.push_back({costValue(result.costs[index]), turns.empty() ? 0 : turns[index]});
    }
    return milestones;
}

} // namespace

Place Translator::place(const Location& location) const {
    if (const auto* given = std::get_if<Place>(&location))
        return {withinBounds(given->x), withinBounds(given->y), given->z};
    const auto& position = std::get<WorldPoint>(location);
    if (!std::isfinite(position.x) || !std::isfinite(position.y) || !std::isfinite(position.z)) return {-1, -1};
    const Cell cell = data_.world.cellAt(position);
    const double height = data_.world.heightAt(position);
    const NodeId node = graph_.surfaceHolding(cell, height);
    return node != noNode ? placeOf(graph_.spot(node)) : Place{cell.x, cell.y, withinBounds(std::round(height))};
}

std::optional<Point> Translator::exactPoint(const Location& location) const {
    const auto* position = std::get_if<WorldPoint>(&location);
    if (!position || !std::isfinite(position->x + position->y + position->z) ||
        !graph_.grid().contains(data_.world.cellAt(*position)))
        return std::nullopt;
    return data_.world.pointAt(*position);
}

Stance Translator::stance(const Location& location) const {
    const Place at = place(location);
    return {graph_.surfaceAt(at), exactPoint(location).value_or(graph_.grid().centre(at.cell()))};
}

LayerMask Translator::mask(const Doors& closed) const {
    LayerMask layers = 0;
    for (const std::string& name : closed) {
        const LayerMask layer = graph_.layerNamed(name);
        if (layer == 0) throw std::invalid_argument(noSuchName("layer", name, data_.layers));
        layers |= layer;
    }
    return layers;
}

Turning::Heading Translator::heading(std::optional<double> degrees) const {
    if (degrees && !std::isfinite(*degrees))
        throw std::invalid_argument("heading must be a finite number of degrees, but is " + numberText(*degrees));
    return degrees && graph_.mobility().turnCost > 0 ? Turning::headingAt(graph_.grid(), *degrees) : 0;
}

PathQuery Translator::query(const Location& from, std::span<const Location> goals, const PathOptions& options) const {
    if (goals.empty()) throw std::invalid_argument("a path needs at least one goal");
    for (const auto& [name, limit] : {std::pair("within", options.within), std::pair("maxCost", options.maxCost)})
        if (limit && (std::isnan(*limit) || *limit < 0))
            throw std::invalid_argument(std::string(name) + " must be 0 or more, but is " + numberText(*limit));
    PathQuery path{.from = place(from),
                   .to = place(goals.front()),
                   .heuristic = options.heuristic,
                   .closed = mask(options.closed),
                   .partial = options.partial,
                   .smooth = options.smooth,
                   .recordSearched = options.detail == PathDetail::Searched,
                   .conditions = conditions(options.conditions),
                   .within = options.within,
                   .maxCost = options.maxCost ? toCostLimit(*options.maxCost) : noCost};
    path.tableBudget = data_.set.tableBudget;
    path.throughWalls = options.throughWalls;
    path.heading = heading(options.heading);
    path.recordCosts = options.detail >= (options.smooth ? PathDetail::Cells : PathDetail::Points);
    for (const Location& goal : goals.subspan(1))
        path.otherGoals.push_back(place(goal));
    if (options.smooth) path.exact.start = exactPoint(from);
    if (options.smooth && !options.within)
        for (const Location& goal : goals)
            path.exact.goals.push_back(exactPoint(goal));
    return path;
}

RangeQuery Translator::query(const Location& from, double maxCost, const Situation& situation) const {
    return {place(from), maxCost >= 0 ? toCostLimit(maxCost) : -1, mask(situation.closed),
            conditions(situation.conditions)};
}

void checkSmoothing(double smoothing) {
    if (std::isnan(smoothing) || smoothing < 0)
        throw std::invalid_argument("smoothing must be 0 or more, but is " + numberText(smoothing));
}

InkPoint Translator::ink(const Location& location) const {
    const Place at = place(location);
    const NodeId node = graph_.surfaceAt(at);
    const auto* position = std::get_if<WorldPoint>(&location);
    InkPoint drawn{graph_.grid().centre(at.cell()),
                   static_cast<double>(node == noNode ? at.z.value_or(0) : graph_.spot(node).z)};
    if (!position || !at.z || std::max(std::abs(at.x), std::abs(at.y)) >= farthestPlace) return drawn;
    return {data_.world.pointAt(*position), data_.world.heightAt(*position)};
}

Location Translator::nearFloor(const Location& location, const Place& before) const {
    const std::optional<int> floor = before.z;
    const auto* position = std::get_if<WorldPoint>(&location);
    if (!position || !floor || !(data_.world.heightAt(*position) > maxHeight) || !exactPoint(location)) return location;
    const Cell cell = data_.world.cellAt(*position);
    const NodeId node = graph_.surfaceAt({cell.x, cell.y, floor});
    const int rise = node == noNode ? 0 : graph_.spot(node).z - *floor;
    const Mobility& body = graph_.mobility();
    // The farther apart two points are, the more ground can rise or fall between them.
    const double cells = std::max(1.0, distance(graph_.grid().centre(before.cell()), graph_.grid().centre(cell)));
    const bool follows = std::abs(rise) <= cells * std::max(body.step, rise > 0 ? body.jump : body.drop);
    return data_.world.toWorld(data_.world.pointAt(*position), *floor + (follows ? rise : 0));
}

RouteQuery Translator::query(std::span<const Location> line, const LineOptions& options) const {
    for (const double tolerance : {options.tolerance, options.heightTolerance})
        if (std::isnan(tolerance) || tolerance < 0)
            throw std::invalid_argument("a line's tolerances must be 0 or more");
    RouteQuery route{{{}, options.loop, options.tolerance, options.heightTolerance}, mask(options.closed)};
    route.conditions = conditions(options.conditions);
    route.partial = true;
    const auto isExact = [](const Location& location) { return std::holds_alternative<WorldPoint>(location); };
    const bool exact = std::ranges::any_of(line, isExact);
    route.line.smoothing =
        options.smoothing.value_or(std::ranges::all_of(line, isExact) ? usualExactSmoothing : usualSmoothing);
    checkSmoothing(route.line.smoothing);
    for (const Location& given : line) {
        const bool inner = &given != &line.front() && (options.loop || &given != &line.back());
        const Location location = route.line.points.empty() ? given : nearFloor(given, route.line.points.back());
        if (exact) route.positions.push_back(ink(location));
        Place& point = route.line.points.emplace_back(place(location));
        const auto* position = std::get_if<WorldPoint>(&location);
        if (!position || !inner || !point.z) continue;
        // A stroke that grazes a pit or a pillar keeps its own height, so that the path is not sent down or up there.
        if (const double height = data_.world.heightAt(*position);
            std::abs(height - *point.z) > options.heightTolerance + 0.5)
            point.z = withinBounds(std::round(height));
    }
    return route;
}

FoundPath Translator::answer(const PathResult& result, PathDetail wanted, std::span<const int> turns) const {
    FoundPath path{result.status,
                   {},
                   costValue(result.path.cost),
                   result.reason,
                   result.goal,
                   costValue(result.smooth.cost),
                   result.optimal,
                   result.expanded};
    if (wanted >= PathDetail::Points)
        path.points = result.smooth.points.empty() ? data_.waypoints(result.path.cells, result.path.moves)
                                                   : data_.waypoints(result.smooth.points, result.smooth.moves);
    for (std::size_t i = 0; i < std::min(path.points.size(), result.smooth.positions.size()); ++i)
        path.points[i].position = data_.world.toWorld(result.smooth.positions[i], path.points[i].spot.z);
    if (wanted >= PathDetail::Cells) path.cells = data_.waypoints(result.path.cells, result.path.moves);
    path.milestones = milestonesAt(path.points, result, turns);
    path.cellMilestones = milestonesAt(path.cells, result, turns);
    for (const NodeId node : result.searched)
        path.searched.push_back(graph_.spot(node));
    return path;
}

InRange Translator::answer(const Reached& reached) const {
    const Spot spot = graph_.spot(reached.node);
    return {spot, data_.world.toWorld(spot), costValue(reached.cost)};
}

std::vector<InRange> Translator::answer(std::span<const Reached> range) const {
    std::vector<InRange> surfaces;
    surfaces.reserve(range.size());
    for (const Reached& reached : range)
        surfaces.push_back(answer(reached));
    return surfaces;
}

LineVerdict Translator::answer(const RouteResult& result) const {
    if (result.line.points.empty()) return {RouteStatus::Broken, {}, 0, "the line has no points", {}};
    LineVerdict verdict{result.status,
                        data_.waypoints(result.smooth.points, result.smooth.moves),
                        result.status == RouteStatus::Broken ? 0 : costValue(result.path.cost),
                        {},
                        {}};
    verdict.smoothCost = costValue(result.smooth.cost);
    for (std::size_t i = 0; i < result.smooth.positions.size(); ++i)
        verdict.points[i].position = data_.world.toWorld(result.smooth.positions[i], verdict.points[i].spot.z);
    if (const Leg* worst = result.worstLeg(); worst && worst->obstacle) {
        verdict.reason = worst->obstacle->text;
        verdict.obstacle = data_.world.toWorld(worst->obstacle->spot);
        verdict.obstacleSpot = worst->obstacle->spot;
    }
    return verdict;
}

} // namespace cairn
