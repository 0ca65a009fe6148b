#pragma once

#include "engine/runtime/grid/WorldMapping.h"
#include "engine/runtime/smoothing/Smoothing.h"
#include "engine/runtime/tables/SearchTables.h"

#include <cairn/Properties.h>

namespace cairn {

/// What every exported object has.
struct NavObject {
    std::string name;
    std::string id = {};
    Properties properties = {};

    bool operator==(const NavObject&) const = default;
};

/// A point of a route where the agent halts.
struct NavStop {
    std::size_t point = 0;      ///< an index into the smoothed points
    std::size_t curvePoint = 0; ///< the same into the curve, if there is one
    double wait = 0;            ///< seconds
    std::optional<double> facing = {};
    Properties properties = {};

    bool operator==(const NavStop&) const = default;
};

struct NavRoute : NavObject {
    std::string agent;
    RouteStatus status = RouteStatus::Ok;
    bool loop = false;
    SmoothPath smooth;                  ///< empty if broken
    std::vector<CurvePoint> curve = {}; ///< empty unless the route's corners are rounded
    std::vector<NavStop> stops = {};    ///< in the order in which they are reached
    bool operator==(const NavRoute&) const = default;
};

struct NavMarker : NavObject {
    std::string kind;
    Spot spot;
    Point offset = {}; ///< from the centre of its cell
    std::optional<double> facing = {};
    std::string opens = {};
    bool operator==(const NavMarker&) const = default;
};

/// Surfaces of one height, from one cell rightwards.
struct SpotRun {
    Spot first;
    int count = 1;
    bool operator==(const SpotRun&) const = default;
};

inline constexpr std::size_t mostAreaSurfaces = std::size_t{1} << 24; ///< of all a file's areas together

struct NavArea : NavObject {
    std::string kind;
    std::vector<SpotRun> runs; ///< on the map; by row, then by height, then from the left

    /// By y, then x, then z.
    std::vector<Spot> spots() const;
    bool operator==(const NavArea&) const = default;
};

/// A link as the designer placed it. The graphs hold its edges.
struct NavNamedLink : NavObject {
    Spot from;
    Spot to;
    Cost cost = 0;
    bool oneWay = false;
    std::vector<std::string> agents; ///< those that it admits and that can stand on both ends
    bool operator==(const NavNamedLink&) const = default;
};

struct NavCheck : NavObject {
    std::string agent;
    Spot from;
    Spot to;
    std::vector<std::string> closed = {};

    bool operator==(const NavCheck&) const = default;
};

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
    std::vector<NavNamedLink> links = {};
    std::vector<NavTerrain> terrain = {};     ///< for each of the graphs' layers
    std::vector<SearchTablesPtr> tables = {}; ///< empty, or for each graph its tables or null
    WorldFrame world = {};
    std::string levelHash = {};
    std::size_t checkCount = 0; ///< of the level, with those of agents that are not exported
    std::vector<NavCheck> checks = {};
    Properties properties = {};
    std::vector<Properties> agentProperties = {}; ///< empty, or for each graph
    std::optional<PixelMap> pixels = {};          ///< only if the axes follow them
    std::vector<NavArea> areas = {};
    /// Stands in for `levelHash` in a running game, since hashing reads the whole level and few games ask for it.
    std::function<std::string()> lateHash = {};

    /// Builds them for each graph that has none, with its share of `budget` bytes.
    void addSearchTables(std::size_t budget, const Progress& progress = {});
    SearchTablesPtr tablesOf(std::size_t graph) const { return graph < tables.size() ? tables[graph] : nullptr; }
    const Properties& propertiesOf(std::size_t graph) const {
        static const Properties none;
        return graph < agentProperties.size() ? agentProperties[graph] : none;
    }
    WorldMapping mapping() const { return {grid(), world, pixels}; }
    /// 2 where a reader of 1 would find wrong paths, or the wrong cell for a position.
    int jsonVersion() const;
    /// The same. A `.cairnnav` names its axes, so its reader must know them too.
    int binaryVersion() const { return followsPixels(world.axes) ? 2 : jsonVersion(); }
    const Grid& grid() const { return graphs.front()->grid(); }
    const std::vector<NavLayer>& layers() const { return graphs.front()->parts().layers; }
};

} // namespace cairn
