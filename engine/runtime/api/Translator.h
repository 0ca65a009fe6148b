#pragma once

#include "engine/runtime/api/Access.h"
#include "engine/runtime/route/RouteSolver.h"
#include "engine/runtime/search/MovementRange.h"
#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/smoothing/Stance.h"

namespace cairn {

/// Throws `std::invalid_argument` unless it is 0 or more.
void checkSmoothing(double smoothing);

/// Turns a game's questions into the engine's, and the answers back. It refers to the navigator's data.
class Translator {
public:
    explicit Translator(const Navigator& navigator)
        : data_(detail::Access::dataOf(navigator)), graph_(*detail::Access::graphOf(navigator)) {}
    /// For the first agent. All agents have the same surfaces.
    explicit Translator(const detail::NavigationData& data) : data_(data), graph_(*data.set.graphs.front()) {}

    const NavGraph& graph() const { return graph_; }

    Place place(const Location& location) const;
    /// Where a world position lies, seen from above; nothing for a place, or off the map.
    std::optional<Point> exactPoint(const Location& location) const;
    /// Its node is `noNode` where there is no surface.
    Stance stance(const Location& location) const;
    /// Exactly where a location is. A place is at the centre of its surface.
    InkPoint ink(const Location& location) const;
    LayerMask mask(const Doors& closed) const;
    ConditionsPtr conditions(const std::optional<QueryConditions>& given) const {
        return detail::Access::conditionsOf(given, data_);
    }
    Turning::Heading heading(std::optional<double> degrees) const;
    PathQuery query(const Location& from, std::span<const Location> goals, const PathOptions& options) const;
    RangeQuery query(const Location& from, double maxCost, const Situation& situation) const;
    RouteQuery query(std::span<const Location> line, const LineOptions& options) const;

    /// `turns` has one for each cell of a path by turns.
    FoundPath answer(const PathResult& result, PathDetail wanted = PathDetail::Points,
                     std::span<const int> turns = {}) const;
    InRange answer(const Reached& reached) const;
    std::vector<InRange> answer(std::span<const Reached> range) const;
    LineVerdict answer(const RouteResult& result) const;

private:
    /// A position of a line that lies above any height is put on the floor that the line is on.
    Location nearFloor(const Location& location, const Place& before) const;

    const detail::NavigationData& data_;
    const NavGraph& graph_;
};

} // namespace cairn
