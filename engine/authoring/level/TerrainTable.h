#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

struct Terrain {
    Penalty penalty = 0;
    bool blocked = false;
    bool blur = true;
    int rank = -1; ///< the layer's position in the level's list; -1 for plain ground
    bool solid = false;
    bool operator==(const Terrain&) const = default;
};

/// What each set of layers means to one agent.
class TerrainTable {
public:
    TerrainTable(const Level& level, const Agent& agent);

    Terrain of(LayerMask mask) const {
        Terrain top;
        forEachLayerBit(mask, [&](int bit) {
            if (byBit_[bit].rank > top.rank) top = byBit_[bit];
        });
        return top;
    }
    LayerMask blockedLayers() const { return blocked_; }

    /// What barriers of these layers add to a move.
    Cost tollOf(LayerMask barriers) const {
        Cost toll = 0;
        forEachLayerBit(barriers,
                        [&](int bit) { toll += std::max(byBit_[bit].penalty, 0) * (costScale / penaltyScale); });
        return toll;
    }

    /// The layers that mean something else in the other table.
    LayerMask differences(const TerrainTable& other) const;

private:
    std::array<Terrain, maxLayers> byBit_{};
    LayerMask blocked_ = 0;
};

} // namespace cairn
