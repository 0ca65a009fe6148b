#pragma once

#include "engine/runtime/graph/OpenGraph.h"
#include "engine/runtime/graph/OpenList.h"
#include "engine/runtime/queries/MovesInto.h"
#include "engine/runtime/support/Progress.h"

namespace cairn {

struct FieldQuery {
    std::vector<Place> goals; ///< those where the agent cannot stand are passed over
    LayerMask closed = 0;
    std::shared_ptr<const Conditions> conditions = {}; ///< a snapshot, which nobody changes afterwards
    bool operator==(const FieldQuery&) const = default;
};

/// For every surface that can reach a goal: what the nearest costs, and the first move towards it. Turning is not
/// counted. Immutable, and it shares what is unchanged with the field that it was repaired from.
class FlowField {
public:
    const NavGraphPtr& graph() const { return graph_; }
    const FieldQuery& query() const { return query_; }
    /// Those of the query's that the agent can stand on, sorted.
    const std::vector<NodeId>& goals() const { return goals_; }
    /// The surfaces that making it looked at: after a repair, only those round the change.
    std::size_t visited() const { return visited_; }

    /// `noCost` where no goal can be reached, and on a closed surface.
    Cost costAt(NodeId node) const { return at(node).cost; }
    /// `noNode` there too, and at a goal.
    NodeId next(NodeId node) const { return at(node).next; }

    struct Step {
        const Edge* edge = nullptr; ///< null at a goal, and if there is no way
        Cost cost = noCost;         ///< of the whole way
    };
    /// The move for a unit that stands on a surface, even if the conditions close it, as they do a unit's own.
    Step stepFrom(NodeId node) const;

private:
    friend class FieldSearch;

    struct Entry {
        Cost cost = noCost;
        NodeId next = noNode;
        bool queued = false;
        bool enteredOtherwise = false; ///< some move other than a walk or step may end here
    };
    using Page = std::array<Entry, chunkCells>;

    const Entry& at(NodeId node) const {
        static constexpr Entry blank{noCost, noNode, false, false};
        const std::uint32_t page = pageOf(node);
        return page < pages_.size() && pages_[page] ? (*pages_[page])[indexInPage(node)] : blank;
    }
    bool isGoal(NodeId node) const { return std::ranges::binary_search(goals_, node); }
    /// The cost of the way that starts with this move.
    Cost costBy(const OpenGraph& view, NodeId from, const Edge& edge) const;
    Step bestStep(const OpenGraph& view, NodeId from) const;

    NavGraphPtr graph_;
    FieldQuery query_;
    std::vector<NodeId> goals_;
    std::vector<std::shared_ptr<const Page>> pages_;
    std::size_t visited_ = 0;
};

/// Makes a field a slice at a time, by Dijkstra's search against the direction of the moves.
class FieldSearch {
public:
    /// With an `earlier` field it redoes only what other ground, doors, conditions or goals have changed.
    FieldSearch(NavGraphPtr graph, FieldQuery query, const FlowField* earlier = nullptr);

    /// Looks at about this many surfaces. True once the field is finished.
    bool advance(std::size_t surfaces);
    std::size_t visited() const { return field_.visited_; }
    FlowField takeResult() { return std::move(field_); }

private:
    FlowField::Entry& edit(NodeId node);
    void noteChangesSince(const FlowField& earlier);
    bool isUsable(NodeId node) const;
    void markEntries(int chunk);
    void doubt(CellRect cells);
    void recheck(NodeId node);
    void reseed(NodeId node);
    void lower(NodeId node, Cost cost, NodeId next);
    void expand(NodeId node);
    template <class Visit>
    void forEachMoveInto(NodeId node, Cost above, Visit visit) const;

    FlowField field_;
    OpenGraph view_;
    MovesInto movesInto_;
    bool sameBothWays_; ///< a walk or step can stand for its way back
    std::vector<FlowField::Page*> ownPages_;
    int floors_ = 0; ///< the most that a column had in the earlier field
    // The stages of the work, in order.
    std::vector<int> newChunks_;
    std::vector<CellRect> changes_;
    std::vector<NodeId> doubted_;
    std::vector<NodeId> seeds_;
    OpenList open_;
};

FlowField flowField(NavGraphPtr graph, FieldQuery query, const FlowField* earlier = nullptr,
                    const Progress& progress = {});

/// Throws `std::invalid_argument` if the agent pays to turn, since its best move then depends on how it came.
void requireFreeTurning(const NavGraph& graph);

} // namespace cairn
