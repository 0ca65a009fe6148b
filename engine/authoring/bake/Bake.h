#pragma once

#include "engine/authoring/level/Level.h"
#include "engine/runtime/graph/GraphLimit.h"

namespace cairn {

/// Raise it with any change that makes the same level bake, route or smooth differently, so that exports go stale.
inline constexpr int bakeRulesVersion = 3;

inline bool hasSameRules(const Agent& a, const Agent& b) {
    return a.mobility == b.mobility && a.layers == b.layers;
}

/// Whether the two differ in nothing but what moves cost, how paths are smoothed, and speed.
bool hasSameMoves(const Mobility& a, Mobility b);

/// One agent's graph, from nothing.
NavGraphPtr bake(const Level& level, const Agent& agent, const Progress& progress = {});

/// The same graph as `bake` gives, but only what the changes since `before` can reach is baked again; the rest is
/// shared with `baked`, which is `before`'s graph for any agent. If nothing differs, `baked` itself comes back.
NavGraphPtr rebake(const Level& level, const Agent& agent, const Level& before, const NavGraphPtr& baked,
                   const Progress& progress = {});

/// A level with the graph of each of its agents.
struct BakedLevel {
    LevelPtr level;
    std::vector<NavGraphPtr> graphs; ///< in the order of `level->agents`

    /// An empty name is the first agent's.
    const NavGraphPtr& graphOf(const std::string& agent) const { return graphs[level->agentIndex(agent)]; }
};

/// Bakes every agent, starting from an earlier result if there is one. Agents share the chunks that are equal.
/// Past `mostBakedSurfaces` it throws `std::runtime_error` before it bakes anything.
BakedLevel bakeAll(const LevelPtr& level, const BakedLevel& earlier = {}, const Progress& progress = {});

} // namespace cairn
