#pragma once

#include "engine/runtime/queries/WaySearch.h"
#include "engine/runtime/search/NearbyGoals.h"
#include "engine/runtime/search/PathChoice.h"
#include "engine/runtime/smoothing/Smoothing.h"
#include "engine/runtime/tables/SearchTables.h"

namespace cairn {

struct PathQuery {
    Place from;
    Place to;
    Heuristic heuristic = Heuristic::Auto;
    LayerMask closed = 0;        ///< layers that are shut for this query, like doors
    bool partial = false;        ///< if the goal cannot be reached, go as near to it as possible
    bool smooth = true;          ///< also fill in `PathResult::smooth`
    bool recordSearched = false; ///< also fill in `PathResult::searched`
    ConditionsPtr conditions = {};
    std::vector<Place> otherGoals = {}; ///< the path goes to the cheapest of `to` and these
    std::optional<double> within = {};  ///< it may end this many cells from a goal, within the agent's height of it
    Cost maxCost = noCost;              ///< what costs more counts as unreachable
    ExactEnds exact = {};               ///< for smoothing
    bool throughWalls = false;          ///< `within` needs no sight of the goal
    Turning::Heading heading = 0;       ///< at the start
    bool recordCosts = false;           ///< also fill in `PathResult::costs`
    std::size_t tableBudget = defaultTableBudget; ///< for the search tables that it helps to build; with 0 it uses none
    bool operator==(const PathQuery&) const = default;
};

struct PathResult {
    PathStatus status = PathStatus::Unreachable;
    Path path;
    SmoothPath smooth;
    bool optimal = true; ///< false where the heuristic may overestimate
    std::size_t expanded = 0;
    std::string reason; ///< empty if the status is `Ok`
    std::vector<NodeId> searched;
    std::size_t goal = 0;    ///< that the path leads to: 0 for `to`, and from 1 for `otherGoals`
    std::vector<Cost> costs; ///< up to each cell of the path

    bool hasPath() const { return !path.cells.empty(); }
};

/// Answers one query, in as many slices as the caller likes. The graph and the scratch must outlive it.
///
/// With `Heuristic::Auto` it uses the graph's search tables, or until there are any, helps to build them.
class PathSearch {
public:
    PathSearch(const NavGraph& graph, const PathQuery& query, AStar& scratch);

    /// Expands up to `budget` more nodes, and says whether the result is ready.
    bool advance(std::size_t budget);
    PathResult takeResult() { return std::move(result_); }

private:
    enum class Stage : std::uint8_t { Searching, LookingForNearest, Choosing, Done };

    struct Nearest {
        NearbyGoals goals;
        std::size_t lookedAt = 0;
        std::pair<double, Cost> rank{std::numeric_limits<double>::infinity(), noCost}; ///< squared distance first
    };

    bool takeTables();
    void aim();
    bool mayReach(NodeId node);
    void readTables();
    void searchByDistances();
    void giveUpOrSearch(Weight least, bool byDistances);
    void beginSearch(bool byDistances);
    void lookForPockets();
    void endSearch();
    void beginChoice(Cost total, NodeId settledEnd);
    void arrive(NodeId end, Path path);
    void finish(PathStatus status, Path path = {});
    // One for each stage. They return the work done.
    std::size_t search(std::size_t budget);
    std::size_t lookForNearest(std::size_t budget);
    std::size_t choose(std::size_t budget);

    OpenGraph view_;
    PathQuery query_;
    AStar& search_;
    const SearchTables* tables_ = nullptr;
    bool wantsTables_ = false; ///< and has none yet
    NodeId start_;
    std::vector<Place> goals_;
    PathEnds ends_;
    std::shared_ptr<const EndSet> unlistedEnds_; ///< in place of `ends_`, where those are too many
    bool fallsShort_ = false; ///< no goal can be reached, and `ends_` are the surfaces nearest to one
    std::optional<WaySearch> ways_;
    std::uint32_t largestPocket_ = 0; ///< in surfaces; larger ones go unnoticed
    std::size_t patience_;            ///< after this many expansions, it asks whether the ends are sealed off
    std::optional<Nearest> nearest_;
    std::optional<PathChoice> choice_;
    PathResult result_;
    Stage stage_ = Stage::Searching;
};

/// Answers a query on the calling thread.
PathResult findPath(const NavGraph& graph, const PathQuery& query, AStar& scratch);
PathResult findPath(const NavGraph& graph, const PathQuery& query);

} // namespace cairn
