#pragma once

#include "engine/authoring/crowd/Walker.h"

#include <random>

namespace cairn {

/// What the walkers of one agent type live in.
struct CrowdWorld {
    NavGraphPtr graph;
    std::vector<DrawnLine> routes = {}; ///< shared out among the patrols, who wander if there are none
    std::optional<Place> target = {};   ///< of the seekers, who wander if there is none
    LayerMask closed = 0;               ///< layers that are shut like doors
    std::vector<Place> spawns = {};     ///< where walkers appear, unless they are given a place
    std::vector<Place> goals = {};      ///< shared out among the seekers, in place of the target

    OpenGraph view() const { return {*graph, closed}; }
};

/// Decides where walkers go next. The same seed gives the same choices with every standard library.
class Goals {
public:
    using Query = decltype(Request::query);

    explicit Goals(std::uint32_t seed) : random_(seed) {}

    /// What the walker at `index` asks for now.
    Query next(const CrowdWorld& world, std::span<Walker> walkers, std::size_t index);
    /// Moves its purpose on once a path has ended, or none was found. Returns the seconds that it rests.
    double conclude(const CrowdWorld& world, std::span<Walker> walkers, std::size_t index, bool arrived);

    /// Any surface where the agent can stand, if there is one.
    std::optional<Spot> anywhere(const OpenGraph& view);
    /// The end of a ramble of so many moves, so it can always be reached.
    Spot ramble(const OpenGraph& view, Spot from, std::size_t moves);
    std::size_t below(std::size_t count) { return random_() % count; }
    double between(double lowest, double highest) {
        return std::lerp(lowest, highest, static_cast<double>(below(1000)) / 1000);
    }

private:
    void pickQuarry(std::span<Walker> walkers, std::size_t index);

    std::mt19937 random_;
};

} // namespace cairn
