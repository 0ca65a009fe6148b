#pragma once

#include "engine/runtime/route/RouteSolver.h"

namespace cairn {

/// One column of a side section, and how the agent gets onto it from the one before.
struct Station {
    Spot spot;
    std::optional<MoveKind> arrival = {}; ///< nothing at the start, and where there is no move
    std::string obstacle = {};            ///< why it cannot be entered, if so
    bool leaptOver = false;               ///< the agent is in the air here, and the next arrival is from before it
    bool operator==(const Station&) const = default;
};

/// Along a straight line, keeping to the floor that it starts on. Both cells must lie on the map.
std::vector<Station> sectionAlongLine(const OpenGraph& view, const Place& from, Cell to);
/// Along each leg's path, or its drawn line where it has none.
std::vector<Station> sectionAlongRoute(const OpenGraph& view, const RouteResult& route);

} // namespace cairn
