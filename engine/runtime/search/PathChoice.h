#pragma once

#include "engine/runtime/search/AStar.h"

namespace cairn {

/// Of all the cheapest paths, picks the one that takes at each node the move nearest the straight line. That depends on
/// the graph and the question alone: what a search or the tables know only spares it dead ends.
class PathChoice {
public:
    /// No path to an end of the search's setup may cost less than `total`. The search need not have got far, if its
    /// setup has `distances`. The line leads to `aim`, or to the end that this leads to if that lies elsewhere.
    /// The search's own path to `settledEnd` is taken if its estimate proves too high, as a damaged file can make it.
    PathChoice(AStar& search, Cost total, Cell aim, NodeId settledEnd = noNode);

    /// Takes up to `budget` more steps, and says whether it has ended.
    bool advance(std::size_t budget);
    /// False if every path costs more.
    bool found() const { return end() != noNode; }
    NodeId end() const { return search_.trail_.empty() ? settledEnd_ : nodeOf(search_.trail_.back().state); }
    Path path() const;
    std::size_t steps() const { return steps_; }

private:
    using Step = AStar::Step;

    static NodeId nodeOf(NodeId state) { return state & ((1U << nodeIdBits) - 1); }
    void setOut(Cell aim);
    bool isEnd(NodeId node) const;
    template <bool Plain>
    bool stepOnward();
    bool isOutdone(NodeId state, Cost spent) const;
    bool isOnTrail(NodeId state, Cost spent) const;
    void giveUp(const Step& step);

    AStar& search_;
    const AStar::Setup& setup_;
    const Grid& grid_;
    Cost total_;
    NodeId settledEnd_;
    Cell aim_;
    Axial origin_;
    Axial line_;
    NodeId onlyEnd_ = noNode;
    bool readsRecords_; ///< they have something to say
    std::size_t steps_ = 0;
};

} // namespace cairn
