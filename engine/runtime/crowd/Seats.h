#pragma once

#include "engine/runtime/crowd/Ground.h"

#include <queue>

#include <functional>
#include <unordered_set>

namespace cairn::crowds {

/// Finds the free place that is nearest to a wanted one. Places lie on a honeycomb, so that a group packs tightly. It
/// remembers where it stopped, so seating a group takes no longer than walking through it once.
class Seats {
public:
    using IsFree = std::function<bool(const Stance&)>;

    /// A place that `isFree` has refused must stay so until `forget` is called. Nothing if all are taken.
    std::optional<Stance> nearest(const Ground& ground, const Unit& unit, const Stance& wanted, bool onePerCell,
                                  const IsFree& isFree);
    void forget() { floods_.clear(); }
    /// After the body that stood there has gone.
    void forgetAround(const Body& body);

private:
    struct Entry {
        double rank = 0;
        std::uint32_t serial = 0;
        Stance at;
        double walked = -1; ///< for a cell; below 0 for a place
        bool operator<(const Entry& other) const { return std::tie(other.rank, other.serial) < std::tie(rank, serial); }
    };

    struct Flood {
        std::uint32_t agent = 0;
        LayerMask keys = 0;
        Stance origin;
        double reach = 0; ///< no body farther from the origin has mattered
        std::uint32_t serial = 0;
        std::priority_queue<Entry> open = {};
        std::unordered_set<NodeId> seen = {};
    };

    static void enter(Flood& flood, const Entry& cell, const Ground& ground, const Unit& unit, bool onePerCell);

    std::vector<Flood> floods_;
};

} // namespace cairn::crowds
