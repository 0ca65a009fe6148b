#pragma once

#include "engine/runtime/grid/Cell.h"

#include <memory>
#include <string>
#include <vector>

namespace cairn {

class DoorZones;

/// The most markers that may open a layer in one level. The orders to try can triple with every three keys.
inline constexpr std::size_t mostKeys = 24;
/// The most orders that a report lists. Markers that these leave out have been proved all the same.
inline constexpr std::size_t mostOrders = 16;

struct MissionStep {
    std::string id;
    std::string name;
    std::string opens; ///< empty for a spawn or a goal
    Spot spot;
};

/// Markers that one agent can walk to, one after the other.
struct MissionOrder {
    std::string agent;
    MissionStep spawn;
    std::vector<MissionStep> steps = {};
};

/// A door that keeps every agent from a key or a goal.
struct ShutDoor {
    std::string layer;
    Spot spot;
    std::string cause; ///< such as: its key "brass key" is behind it

    bool operator==(const ShutDoor&) const = default;
};

/// How a level's keys work out. It is empty for a level that has none.
struct Mission {
    std::vector<MissionOrder> orders; ///< several only where one-way moves or agents' bodies force a choice
    std::vector<ShutDoor> shutDoors;
    std::vector<std::shared_ptr<const DoorZones>> zones; ///< kept for the next report
};

} // namespace cairn
