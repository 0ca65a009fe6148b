#pragma once

#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/smoothing/Smoothing.h"

namespace cairn {

inline constexpr std::size_t mostTrips = 10'000; ///< agents times spawns times goals

/// The quickest way from a spawn to a goal, by the keys that it takes. Each leg is the path that a unit would walk.
struct Trip {
    std::size_t agent = 0;
    std::size_t spawn = 0; ///< these index the level's markers
    std::size_t goal = 0;
    std::vector<std::size_t> keys = {};
    std::optional<double> seconds = {}; ///< nothing if there is no way
    double length = 0;                  ///< in world units
    double behind = 0;                  ///< seconds after the spawn that gets to this goal first
    SmoothPath way = {};
    std::vector<Spot> cells = {};
};

/// Empty if there are at most `mostTrips`.
std::string whyTooManyTrips(const Level& level);

/// By goal, then spawn. Throws `std::length_error` if there are more than `mostTrips`.
std::vector<Trip> findTrips(const BakedLevel& baked, std::size_t agent, const Progress& progress = {});
/// The same trips again, with these surfaces closed.
std::vector<Trip> tripsWithout(const BakedLevel& baked, std::vector<Trip> trips, std::span<const NodeId> closed,
                               const Progress& progress = {});

/// Of the goal at which the spawns are most unequal, the first trip and the last. Nothing with one spawn.
std::optional<std::pair<const Trip*, const Trip*>> widestGap(std::span<const Trip> trips);

} // namespace cairn
