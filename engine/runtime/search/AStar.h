#pragma once

#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/graph/OpenList.h"
#include "engine/runtime/graph/Path.h"
#include "engine/runtime/graph/Turning.h"
#include "engine/runtime/search/PathEnds.h"
#include "engine/runtime/tables/GoalDistances.h"

#include <functional>

namespace cairn {

/// A limit of 0 or more, however large.
inline Cost toCostLimit(double value) {
    return toCost(std::min(value, costValue(noCost / 2)));
}

/// The graph as a path query or a range query sees it. It refers to the query's conditions.
template <class Query>
OpenGraph viewOf(const NavGraph& graph, const Query& query) {
    return {graph, query.closed, query.conditions.get(), query.conditions ? graph.surfaceAt(query.from) : noNode};
}

/// One A* search at a time, which can stop and go on. Its memory is reused and reset by a stamp, so a search does no
/// work in proportion to the map. Keep one for each thread.
class AStar {
public:
    struct Setup {
        OpenGraph view;
        NodeId start = noNode;
        NodeId goal = noNode; ///< with `noNode`, all that can be reached is searched
        GridEstimate estimate = {};
        bool byDistances = false;                  ///< `distances()` stands in for any other estimate
        std::function<bool(NodeId)> corridor = {}; ///< if set, only the nodes that it accepts are entered
        Cost costLimit = noCost;                   ///< nodes that cost more are not expanded
        bool recordSettled = false;
        std::shared_ptr<const EndSet> goals = {}; ///< if set, they stand in for `goal` and `estimate`
        Turning::Heading heading = 0;             ///< at the start
    };

    /// The graph and the conditions must outlive the search.
    void begin(Setup setup);
    /// Expands up to `budget` more nodes, and says whether the search has ended.
    bool advance(std::size_t budget = std::numeric_limits<std::size_t>::max());

    bool found() const { return found_; }
    /// The goal that was found.
    NodeId end() const { return last_; }
    std::size_t expanded() const { return expanded_; }
    /// The nodes whose cost is final, in order, if they were recorded.
    const std::vector<NodeId>& settled() const { return settled_; }
    /// Empties that list, for a caller who reads it after each slice.
    void forgetSettled() { settled_.clear(); }
    /// `noCost` unless the node is settled.
    Cost costTo(NodeId node) const;
    /// Some cheapest path to a settled node. `PathChoice` gives the one that does not depend on how it was searched.
    Path pathTo(NodeId node) const;
    /// Gives a search that has ended other goals, among what it has settled, for a `PathChoice`.
    void aimAt(std::shared_ptr<const EndSet> goals);
    GoalDistances& distances() { return distances_; }

private:
    friend class PathChoice;
    class Run;
    class TurningRun;

    struct Record {
        Cost cost = 0;
        NodeId parent = noNode;
        std::uint32_t stamp = 0; ///< `stamp_` while open, one more once settled, and less if not yet seen
    };

    /// Of a `PathChoice`.
    struct Step {
        Cost spent = 0;
        NodeId state = noNode;
        MoveKind arrival = MoveKind::Walk;
    };

    Cost estimateFrom(NodeId node) {
        if (setup_->byDistances) return distances_.from(node);
        return setup_->goals ? setup_->goals->estimate(node) : setup_->estimate(node);
    }

    /// Makes a node's cost final, and says whether it is the goal.
    bool settle(NodeId node, Record& record) {
        ++record.stamp;
        if (setup_->recordSettled) settled_.push_back(node);
        last_ = node;
        return found_ = setup_->goals ? setup_->goals->contains(node) : node == setup_->goal;
    }

    NodeId cheapestStateAt(NodeId node) const { return turning_ ? records_.get(node).parent : node; }
    NodeId stateBefore(NodeId state) const;
    /// In `TurningSearch.cpp`.
    void advanceTurning(std::size_t budget);

    std::optional<Setup> setup_;
    /// Where turns cost, a node's record is that of its cheapest heading, and `parent` is that state.
    NodeTable<Record> records_;
    std::optional<Turning> turning_;
    NodeTable<std::array<Record, Turning::headingCount>> headed_;
    OpenList open_;
    std::vector<NodeId> settled_;
    GoalDistances distances_;
    std::vector<Step> trail_;
    std::uint32_t stamp_ = 0;
    std::size_t expanded_ = 0;
    NodeId last_ = noNode;
    bool found_ = false;
    bool ended_ = true;
};

} // namespace cairn
