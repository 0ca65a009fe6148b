#pragma once

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/support/Progress.h"

namespace cairn {

class EvenGround;
class Hierarchy;
class Landmarks;
class Regions;

inline constexpr std::size_t defaultTableBudget = std::size_t{256} << 20;

/// What makes searches on one graph fast. Answers cost the same with and without them. Immutable.
struct SearchTables {
    std::uint64_t revision = 0;                  ///< of the graph; with any other graph they are passed over
    std::shared_ptr<const Regions> regions;      ///< tell "unreachable" at once
    std::shared_ptr<const Landmarks> landmarks;  ///< guide A*, also with doors closed
    std::shared_ptr<const Hierarchy> hierarchy;  ///< stands in for A* on long paths
    std::shared_ptr<const EvenGround> even = {}; ///< beside a hierarchy, straightens its paths as fast as it finds them

    std::size_t bytes() const;
};

using SearchTablesPtr = std::shared_ptr<const SearchTables>;

/// The fastest tables that fit into `budget` bytes.
SearchTablesPtr buildSearchTables(const NavGraph& graph, std::size_t budget = defaultTableBudget,
                                  const Progress& progress = {});

/// Only the regions, which take a hundredth of the time, to use until the rest is built.
SearchTablesPtr buildRegionTables(const NavGraph& graph, std::size_t budget = defaultTableBudget,
                                  const Progress& progress = {});

/// Adds the rest to what `buildRegionTables` gave for the same graph.
SearchTablesPtr completeSearchTables(const NavGraph& graph, SearchTables tables, std::size_t budget,
                                     const Progress& progress = {});

/// The part of one budget that falls to one of several graphs, by its size.
std::size_t shareOfBudget(const NavGraph& graph, std::span<const NavGraphPtr> all,
                          std::size_t budget = defaultTableBudget);

} // namespace cairn
