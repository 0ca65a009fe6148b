#pragma once

#include "engine/authoring/tuning/Trips.h"

namespace cairn {

/// A door, bridge or pass that trips go through.
struct Narrow {
    std::vector<Spot> across; ///< from one side to the other
    std::size_t trips = 0;
    std::size_t cutOff = 0; ///< of those, how many would have no way without it
    double delay = 0;       ///< the seconds that the worst of the others would lose

    Spot middle() const { return across[across.size() / 2]; }
};

/// Of one agent's trips, the one that matters most first. It tries the dozen that most trips use.
std::vector<Narrow> findNarrows(const BakedLevel& baked, std::span<const Trip> trips, const Progress& progress = {});

/// Such as "2 cells wide; without it 3 trips have no way".
std::string narrowText(const Narrow& narrow);

} // namespace cairn
