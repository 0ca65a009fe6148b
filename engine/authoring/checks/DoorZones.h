#pragma once

#include "engine/runtime/tables/Patches.h"

#include <span>
#include <vector>

namespace cairn {

using ZoneId = std::uint32_t;
inline constexpr ZoneId noZone = 0xFFFFFFFF;

/// A graph cut at its doors. Whoever is in a zone can go anywhere in it, whichever doors are closed, so a question
/// about any set of doors needs no cells. Immutable, so any thread may read it.
class DoorZones {
public:
    /// The moves from one zone into another that the same doors shut.
    struct Passage {
        ZoneId from = noZone;
        ZoneId to = noZone;
        std::uint32_t lock = 0; ///< 0 if no door shuts it
        bool diagonal = false;
        NodeId node = noNode; ///< where one of the moves ends, a straight one if there is any
        auto operator<=>(const Passage&) const = default;
    };

    DoorZones(NavGraphPtr graph, LayerMask doors, const Progress& progress = {});

    bool isOf(const NavGraphPtr& graph, LayerMask doors) const { return graph == graph_ && doors == doors_; }
    const NavGraph& graph() const { return *graph_; }
    LayerMask doors() const { return doors_; }
    std::size_t count() const { return exits_.starts.size() - 1; }
    /// `noZone` where the agent cannot stand.
    ZoneId at(const Place& place) const;
    std::span<const Passage> exitsOf(ZoneId zone) const { return exits_.of(zone); }
    std::span<const Passage> entriesOf(ZoneId zone) const { return entries_.of(zone); }
    /// Those of the closed layers that shut a passage; 0 if it is open.
    LayerMask shutBy(const Passage& passage, LayerMask closed) const;

private:
    struct ByZone {
        ByZone() = default;
        ByZone(std::vector<Passage> all, ZoneId Passage::*end, std::size_t zones);
        std::span<const Passage> of(ZoneId zone) const {
            return std::span(passages).subspan(starts[zone], starts[zone + 1] - starts[zone]);
        }

        std::vector<Passage> passages;
        std::vector<std::size_t> starts;
    };

    NavGraphPtr graph_;
    LayerMask doors_;
    NodeTable<PatchId> patches_{noPatch};
    std::vector<ZoneId> zoneOfPatch_;
    std::vector<std::vector<LayerMask>> locks_; ///< each shuts while all of any one of its sets is closed
    ByZone exits_;
    ByZone entries_;
};

} // namespace cairn
