#include "engine/runtime/api/Translator.h"

#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

/// Keeps the arithmetic on cells from overflowing.
int withinBounds(double coordinate) {
    return static_cast<int>(std::clamp<double>(coordinate, -farthestPlace, farthestPlace));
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

LayerMask Translator::mask(const Doors& closed) const {
    LayerMask layers = 0;
    for (const std::string& name : closed) {
        const LayerMask layer = graph_.layerNamed(name);
        if (layer == 0) throw std::invalid_argument(noSuchName("layer", name, data_.layers));
        layers |= layer;
    }
    return layers;
}

PathQuery Translator::query(const Location& from, const Location& to, const PathOptions& options) const {
    return {.from = place(from),
            .to = place(to),
            .closed = mask(options.closed),
            .partial = options.partial,
            .smooth = options.smooth};
}

RouteQuery Translator::query(std::span<const Location> line, const LineOptions& options) const {
    for (const double tolerance : {options.tolerance, options.heightTolerance})
        if (std::isnan(tolerance) || tolerance < 0)
            throw std::invalid_argument("a line's tolerances must be 0 or more");
    RouteQuery route{{{}, options.loop, options.tolerance, options.heightTolerance}, mask(options.closed)};
    for (const Location& location : line) {
        Place& point = route.line.points.emplace_back(place(location));
        const auto* position = std::get_if<WorldPoint>(&location);
        const bool inner = &location != &line.front() && (options.loop || &location != &line.back());
        if (!position || !inner || !point.z) continue;
        // A stroke that grazes a pit or a pillar keeps its own height, so that the path is not sent down or up there.
        if (const double height = data_.world.heightAt(*position);
            std::abs(height - *point.z) > options.heightTolerance + 0.5)
            point.z = withinBounds(std::round(height));
    }
    return route;
}

FoundPath Translator::answer(const PathResult& result) const {
    const bool smoothed = !result.smooth.points.empty();
    return {result.status,
            smoothed ? data_.waypoints(result.smooth.points, result.smooth.moves)
                     : data_.waypoints(result.path.cells, result.path.moves),
            costValue(result.path.cost), result.reason};
}

LineVerdict Translator::answer(const RouteResult& result) const {
    if (result.line.points.empty()) return {RouteStatus::Broken, {}, 0, "the line has no points", {}};
    LineVerdict verdict{result.status,
                        data_.waypoints(result.smooth.points, result.smooth.moves),
                        result.status == RouteStatus::Broken ? 0 : costValue(result.path.cost),
                        {},
                        {}};
    if (const Leg* worst = result.worstLeg(); worst && worst->obstacle) {
        verdict.reason = worst->obstacle->text;
        verdict.obstacle = data_.world.toWorld(worst->obstacle->spot);
    }
    return verdict;
}

} // namespace cairn
