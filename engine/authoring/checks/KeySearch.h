#pragma once

#include "engine/authoring/checks/DoorZones.h"
#include "engine/authoring/level/Level.h"

#include <set>

namespace cairn {

/// Tries the orders in which one agent can take a level's keys, from each spawn. An order is passed over only where
/// another is at least as good, so the answers are exact. The zones and the level must outlive it.
class KeySearch {
public:
    using Markers = std::vector<const Marker*>;

    /// The door at which the best try at a marker ends.
    struct Blockage {
        enum class Cause : std::uint8_t {
            KeyBehindIt,   ///< each way to its keys leads through it
            KeyOutOfReach, ///< for another reason
            NoWayBack,     ///< from its keys
            KeysExclude    ///< no one walk has both its key and the others that are needed
        };
        LayerMask layer = 0;
        Spot spot;
        Cause cause = Cause::KeyOutOfReach;
    };

    /// It may be asked about the `wanted` markers, and stops as soon as it has reached them all.
    KeySearch(const DoorZones& zones, const Level& level, const Markers& wanted, Progress progress = {});

    /// How many keys the best walk to a marker takes; nothing if none gets there.
    std::optional<int> keysOnTheWayTo(const Marker& marker) const;
    /// A spawn, then keys, then a marker that can be reached, with as many of the others as come along the way or
    /// after.
    Markers walkTo(const Marker& end, Markers others);
    /// For a marker that cannot be reached. Nothing if no open door would help.
    std::optional<Blockage> blockageBefore(const Marker& marker);
    std::size_t statesTried() const { return states_.size(); }

private:
    static constexpr std::uint32_t nowhere = 0xFFFFFFFF;

    struct State {
        const Marker* marker = nullptr; ///< the spawn or key at which the agent stands
        ZoneId zone = noZone;
        LayerMask closed = 0;
        std::uint32_t before = nowhere;
        int keys = 0;
    };
    struct Key {
        const Marker* marker = nullptr;
        ZoneId zone = noZone;
        LayerMask layer = 0;
    };

    void explore(const State& state);
    std::vector<Key> keysWorthTaking(LayerMask closed);
    Blockage::Cause causeOf(LayerMask layer, const std::vector<std::uint32_t>& hopsToEnd);
    /// Fills `flooded_`, the nearest first.
    void flood(ZoneId from, LayerMask closed);
    bool isFlooded(ZoneId zone) const { return zone != noZone && rank_[zone] != nowhere; }
    /// For each zone, the passages between it and the nearest of these, or `nowhere`.
    std::vector<std::uint32_t> hopsTo(std::vector<ZoneId> ends, LayerMask closed, bool avoidsFlood = false) const;

    const DoorZones& zones_;
    Progress progress_;
    std::vector<Key> keys_;
    std::vector<std::uint32_t> hopsToAny_; ///< with all doors open; floods leave out what leads to nothing
    std::vector<State> states_;
    std::set<std::pair<ZoneId, LayerMask>> tried_;
    std::vector<std::uint32_t> bestState_; ///< by zone: the one with the most keys that reaches it
    std::set<ZoneId> missing_;
    bool finished_ = false;
    std::vector<ZoneId> flooded_;
    std::vector<std::uint32_t> rank_; ///< by zone: its index in `flooded_`
};

} // namespace cairn
