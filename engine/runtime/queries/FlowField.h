#pragma once

#include "engine/runtime/graph/OpenGraph.h"
#include "engine/runtime/graph/OpenList.h"
#include "engine/runtime/queries/MovesInto.h"
#include "engine/runtime/support/Progress.h"

#include <deque>

namespace cairn {

struct FieldQuery {
    std::vector<Place> goals; ///< those where the agent cannot stand are passed over
    LayerMask closed = 0;
    std::shared_ptr<const Conditions> conditions = {}; ///< a snapshot, which nobody changes afterwards
    bool operator==(const FieldQuery&) const = default;
};

/// For every surface that can reach a goal: what the nearest costs, and the first move towards it. Turning is not
/// counted. Immutable, and it shares what is unchanged with the field that it was repaired from. It stores no moves,
/// only values that the level and the query decide, so how it was made cannot show.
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
    NodeId next(NodeId node) const;

    struct Step {
        const Edge* edge = nullptr; ///< null at a goal, and if there is no way
        Cost cost = noCost;         ///< of the whole way
    };
    /// The move for a unit that stands on a surface, even if the conditions close it, as they do a unit's own.
    Step stepFrom(NodeId node) const;

private:
    friend class FieldSearch;

    /// What is left to go; the least is the best. Every move makes it greater, so no chain of best moves can loop.
    struct Way {
        Cost cost = noCost;
        std::uint32_t freeMoves = 0; ///< links that cost nothing
        NodeId goal = 0;

        Way withMove(Cost move) const { return {cost + move, freeMoves + (move == 0 ? 1 : 0), goal}; }
        auto operator<=>(const Way&) const = default;
    };
    struct Entry {
        Cost cost = noCost;
        NodeId goal = 0;
        std::uint32_t freeMoves : nodeIdBits = 0;
        std::uint32_t queued : 1 = 0;
        std::uint32_t enteredOtherwise : 1 = 0; ///< some move other than a walk or step may end here

        Way way() const { return {cost, freeMoves, goal}; }
        void set(Way way) {
            cost = way.cost;
            goal = way.goal;
            freeMoves = way.freeMoves;
        }
    };
    using Page = std::array<Entry, chunkCells>;

    const Entry& at(NodeId node) const {
        static constexpr Entry blank{noCost, 0, 0, 0, 0};
        const std::uint32_t page = pageOf(node);
        return page < pages_.size() && pages_[page] ? (*pages_[page])[indexInPage(node)] : blank;
    }
    bool isGoal(NodeId node) const { return std::ranges::binary_search(goals_, node); }
    /// The way that starts with this move.
    Way wayBy(const OpenGraph& view, NodeId from, const Edge& edge) const;
    Way bestWay(const OpenGraph& view, NodeId from) const;
    /// Of the moves that start this way, the one that keeps nearest to the straight line to its goal.
    const Edge* straightestMove(const OpenGraph& view, NodeId from, const Way& way) const;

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
    void lower(NodeId node, const FlowField::Way& way);
    void expand(NodeId node);
    template <class Visit>
    void forEachMoveInto(NodeId node, Cost least, Visit visit) const;

    FlowField field_;
    OpenGraph view_;
    MovesInto movesInto_;
    bool sameBothWays_; ///< a walk or step can stand for its way back
    std::vector<FlowField::Page*> ownPages_;
    int floors_ = 0; ///< the most that a column had in the earlier field
    // The stages of the work, in order.
    std::vector<int> newChunks_;
    std::vector<CellRect> changes_;
    std::deque<NodeId> doubted_; ///< a vector would copy a whole map's worth in one slice as it grew
    std::deque<NodeId> seeds_;
    OpenList open_;
};

FlowField flowField(NavGraphPtr graph, FieldQuery query, const FlowField* earlier = nullptr,
                    const Progress& progress = {});

/// Throws `std::invalid_argument` if the agent pays to turn, since its best move then depends on how it came.
void requireFreeTurning(const NavGraph& graph);

} // namespace cairn
