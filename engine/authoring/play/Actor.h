#pragma once

#include "engine/runtime/grid/Grid.h"

#include <cairn/CrowdTypes.h>
#include <cairn/Navigation.h>

namespace cairn {

enum class Purpose : std::uint8_t { Wander, Patrol, Seek, Chase };
inline constexpr std::array allPurposes{Purpose::Wander, Purpose::Patrol, Purpose::Seek, Purpose::Chase};

/// A unit in play mode, in cells and steps.
struct Actor {
    UnitId id = 0;
    Purpose purpose = Purpose::Wander;
    std::size_t type = 0; ///< which of the level's agents
    std::size_t turn = 0; ///< among those of its purpose and type, by which they share out goals and routes
    UnitState state = UnitState::Resting;
    Point position = {};
    double z = 0;
    Point facing = {1, 0};
    Cell cell = {};

    std::optional<double> decidesAt = 0; ///< the time of its next order
    std::string route = {};
    Doors keys = {};
    std::string fetches = {};             ///< the layer whose key it is going for
    std::optional<double> arrivedAt = {}; ///< a seeker, at its goal

    Place place() const { return {cell.x, cell.y, static_cast<int>(std::lround(z))}; }
};

} // namespace cairn
