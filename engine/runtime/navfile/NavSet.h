#pragma once

#include "engine/runtime/grid/WorldMapping.h"
#include "engine/runtime/smoothing/Smoothing.h"
#include "engine/runtime/tables/SearchTables.h"

#include <cairn/Navigation.h>

#include <functional>

namespace cairn {

// The objects are those that games see. Three keep more beside them, from which their positions in the world come.

struct NavRoute : PlacedRoute {
    std::vector<CurvePoint> curveOnGrid = {};

    /// Sets the points and both curves. There is one move fewer than there are spots.
    void setPath(const WorldMapping& world, const Grid& grid, std::span<const Spot> spots,
                 std::span<const MoveKind> moves, std::vector<CurvePoint> rounded);
};

struct NavMarker : PlacedMarker {
    Point offset = {}; ///< from the centre of its cell
};

/// Surfaces of one height, from one cell rightwards.
struct SpotRun {
    Spot first;
    int count = 1;
    bool operator==(const SpotRun&) const = default;
};

inline constexpr std::size_t mostAreaSurfaces = std::size_t{1} << 24; ///< of all a file's areas together

struct NavArea : PlacedArea {
    std::vector<SpotRun> runs = {}; ///< on the map; by row, then by height, then from the left

    void addRun(SpotRun run) {
        runs.push_back(run);
        surfaceCount += run.count;
    }
    /// By y, then x, then z.
    std::vector<Spot> spots() const;
};

inline Waypoint waypointIn(const WorldMapping& world, Spot spot, MoveKind arrival = MoveKind::Walk) {
    return {spot, world.toWorld(spot), arrival};
}

std::optional<PlacedFacing> facingIn(const WorldMapping& world, std::optional<double> degrees);

/// A layer as the level has it. An agent may have a penalty of its own.
struct NavTerrain {
    double penalty = 0;
    bool blocked = false;
    Properties properties = {};
    bool operator==(const NavTerrain&) const = default;
};

/// All that a navigation file holds. There is at least one graph, and all have the same grid and layers.
struct NavSet {
    std::vector<NavGraphPtr> graphs;
    std::vector<NavRoute> routes;
    std::vector<NavMarker> markers;
    std::vector<PlacedLink> links = {};   ///< as the designer placed them; the graphs hold their edges
    std::vector<NavTerrain> terrain = {}; ///< for each of the graphs' layers
    WorldFrame world = {};
    std::string levelHash = {};
    std::size_t checkCount = 0; ///< of the level, with those of agents that are not exported
    std::vector<PlacedCheck> checks = {};
    Properties properties = {};
    std::vector<Properties> agentProperties = {}; ///< empty, or for each graph
    std::optional<PixelMap> pixels = {};          ///< only if the axes follow them
    std::vector<NavArea> areas = {};
    /// Stands in for `levelHash` in a running game, since hashing reads the whole level and few games ask for it.
    std::function<std::string()> lateHash = {};

    std::size_t tableBudget = defaultTableBudget; ///< for each graph

    /// Now, and not bit by bit as paths are asked for.
    void buildSearchTables(std::size_t budget);
    const Properties& propertiesOf(std::size_t graph) const {
        static const Properties none;
        return graph < agentProperties.size() ? agentProperties[graph] : none;
    }
    WorldMapping mapping() const { return {grid(), world, pixels}; }
    const Grid& grid() const { return graphs.front()->grid(); }
    const std::vector<NavLayer>& layers() const { return graphs.front()->parts().layers; }
};

} // namespace cairn
