#pragma once

#include "engine/runtime/graph/OpenGraph.h"

#include <random>

namespace cairn {

/// Picks places at random. The same seed gives the same choices with every standard library.
class Wandering {
public:
    explicit Wandering(std::uint32_t seed) : random_(seed) {}

    /// Any surface where the agent can stand with every door open. It must have one.
    Place anywhere(const NavGraph& graph);
    /// The end of a ramble of so many moves, so it can always be reached.
    Place ramble(const OpenGraph& view, const Place& from, std::size_t moves);
    std::size_t below(std::size_t count) { return random_() % count; }
    double between(double lowest, double highest) {
        return std::lerp(lowest, highest, static_cast<double>(below(1000)) / 1000);
    }

private:
    std::mt19937 random_;
};

} // namespace cairn
