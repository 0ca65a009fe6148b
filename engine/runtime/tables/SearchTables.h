#pragma once

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/support/Progress.h"

namespace cairn {

class Hierarchy;
class Landmarks;
class Regions;
struct LateRegions;

inline constexpr std::size_t defaultTableBudget = std::size_t{256} << 20;

/// What makes searches on one graph fast. Answers cost the same with and without them. Immutable.
struct SearchTables {
    std::uint64_t revision = 0;                 ///< of the graph; with any other graph they are passed over
    std::shared_ptr<const Regions> regions;     ///< tell "unreachable" at once
    std::shared_ptr<const Landmarks> landmarks; ///< guide A*, also with doors closed
    std::shared_ptr<const Hierarchy> hierarchy; ///< stands in for A* on long paths

    /// After an edit, in place of `regions`: they take a pass over the map, so they wait until a query needs them.
    std::shared_ptr<LateRegions> lateRegions = {};

    /// Null if there are none of either kind.
    const Regions* regionsOf(const NavGraph& graph) const;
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

/// The tables of `after`, from those of an earlier bake, in time that follows the edit. They may grow to a quarter over
/// the budget. Null where they should be built anew.
SearchTablesPtr followEdit(const NavGraph& before, const SearchTablesPtr& tables, const NavGraph& after,
                           std::size_t budget = defaultTableBudget);

/// The part of one budget that falls to one of several graphs, by its size.
std::size_t shareOfBudget(const NavGraph& graph, std::span<const NavGraphPtr> all,
                          std::size_t budget = defaultTableBudget);

} // namespace cairn
