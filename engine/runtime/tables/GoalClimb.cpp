// The part of `GoalDistances` that goes up, from the tiles of the start and the ends to the blocks that hold both.

#include "engine/runtime/tables/Block.h"
#include "engine/runtime/tables/GoalDistances.h"

namespace cairn {

Weight GoalDistances::leastAtPorts(Index visit, Index Visit::*side) {
    const std::span<Weight> ports = portsAt(visits_[visit].*side, *visits_[visit].piece);
    return fastestKernels().least(ports.data(), paddedWidth(ports.size()));
}

GoalDistances::Index GoalDistances::leaveStart(NodeId start) {
    const tiling::BlockId tile = tiling::tileAt(cellOf(start), tables_->topLevel);
    const tiling::Seat seat = blockAt(tile).block->layout.seats[tiling::indexInTile(start)];
    const Index visit = visitTo(tile, seat.piece);
    const Piece& piece = *visits_[visit].piece;
    const Index costs = visits_[visit].fromStart = blankCosts(piece);
    for (std::uint32_t port = 0; port < piece.ports; ++port)
        portsAt(costs, piece)[port] = piece.fromPivots[port][seat.column];
    if (const Index toEnd = visits_[visit].toEnd; toEnd != absent) least_ = pivotsAt(toEnd)[seat.column];
    return visit;
}

/// The tables have no costs to a tile's own nodes, so those are worked out here.
void GoalDistances::leaveEnds(const NavGraph& graph, std::span<const NodeId> ends) {
    ends_.assign(ends.begin(), ends.end());
    std::ranges::sort(ends_, {}, tiling::tileBitsOf);
    withEnds_.clear();
    for (auto first = ends_.begin(), last = first; first != ends_.end(); first = last) {
        last = std::ranges::upper_bound(first, ends_.end(), tiling::tileBitsOf(*first), {}, tiling::tileBitsOf);
        const tiling::BlockId tile = tiling::tileAt(cellOf(*first), tables_->topLevel);
        const Block& block = *blockAt(tile).block;
        tileGraph_.read(graph, tiling::cornerOfTile(cellOf(*first)));
        const WeightRows costs = tileGraph_.blankCosts(1);
        for (const NodeId end : std::span(first, last))
            costs[tileGraph_.indexOf(end)][0] = 0;
        tileGraph_.findCosts(costs);
        for (std::size_t index = 0; index < tileGraph_.nodes().size(); ++index) {
            if (costs[index][0] == noWeight || !tileGraph_.owns(index)) continue;
            const tiling::Seat seat = block.layout.seats[tiling::indexInTile(tileGraph_.nodes()[index])];
            const Piece& piece = block.pieces[seat.piece];
            const Index visit = visitTo(tile, seat.piece);
            if (visits_[visit].toEnd == absent) {
                visits_[visit].toEnd = blankCosts(piece);
                withEnds_.push_back(visit);
                auto portNode = block.layout.portNodes.begin();
                for (const Piece& before : std::span(block.pieces.data(), seat.piece))
                    portNode += before.ports;
                for (Weight& cost : portsAt(visits_[visit].toEnd, piece))
                    cost = costs[*portNode++][0];
            }
            pivotsAt(visits_[visit].toEnd)[seat.column] = costs[index][0];
        }
    }
}

/// Hands the costs at a piece's ports to its parent, which it returns.
GoalDistances::Index GoalDistances::lift(Index visit, Index Visit::*side) {
    const auto [parent, runs] = parentOf(visit);
    const Piece& piece = *visits_[parent].piece;
    if (visits_[parent].*side == absent) visits_[parent].*side = blankCosts(piece);
    const Index costs = visits_[parent].*side;
    const std::span<Weight> ports = portsAt(visits_[visit].*side, *visits_[visit].piece);
    for (const PortRun& run : runs) {
        Weight* target = run.firstRow < piece.ports ? &portsAt(costs, piece)[run.firstRow]
                                                    : pivotsAt(costs) + (run.firstRow - piece.ports);
        fastestKernels().lower({target, 0}, {&ports[run.firstPort], 0}, 1, run.count);
    }
    return parent;
}

/// Lets the costs that were handed up spread over the whole piece.
void GoalDistances::cross(Index visit, Index Visit::*side) {
    const Piece& piece = *visits_[visit].piece;
    if (piece.pivots == 0) return;
    const bool forwards = side == &Visit::fromStart;
    Weight* const pivots = pivotsAt(visits_[visit].*side);
    sources_.assign(pivots, pivots + paddedWidth(piece.pivots));
    fastestKernels().spread(pivots, sources_.data(), {forwards ? piece.toPivots : piece.fromPivots, piece.ports},
                            piece.pivots);
    std::size_t first = 0, last = piece.pivots;
    while (last > 0 && sources_[last - 1] == noWeight)
        --last;
    while (first < last && sources_[first] == noWeight)
        ++first;
    if (first == last || piece.ports == 0) return;
    first -= first % rowAlignment;
    fastestKernels().gather(portsAt(visits_[visit].*side, piece).data(),
                            {forwards ? piece.fromPivots : piece.toPivots, 0, first}, &sources_[first], piece.ports,
                            paddedWidth(last - first));
}

/// In a piece that holds both the start and an end, after the start's costs have spread and before the end's do.
void GoalDistances::meet(Index visit) {
    const Piece& piece = *visits_[visit].piece;
    const Weight* const fromStart = pivotsAt(visits_[visit].fromStart);
    Weight* const toEnd = pivotsAt(visits_[visit].toEnd);
    Weight least = least_;
    for (std::uint32_t pivot = 0; pivot < piece.pivots; ++pivot)
        least = std::min(least, fromStart[pivot] + toEnd[pivot]);
    least_ = clampedWeight(least);
    // A pivot is reached either within the piece, or by leaving it first.
    const Weight leaving = leastAtPorts(visit, &Visit::fromStart);
    for (std::uint32_t pivot = 0; pivot < piece.pivots; ++pivot)
        if (std::min(fromStart[pivot], leaving) + toEnd[pivot] > least_) toEnd[pivot] = noWeight;
}

Weight GoalDistances::measure(const NavGraph& graph, const SearchTables& tables, NodeId start,
                              std::span<const NodeId> ends) {
    reset(tables);
    everywhere_ = start == noNode;
    leaveEnds(graph, ends);
    Index withStart = everywhere_ ? absent : leaveStart(start);
    for (highestLevel_ = 0; highestLevel_ < tables.topLevel; ++highestLevel_) {
        Weight entering = noWeight;
        std::erase_if(withEnds_, [&](Index visit) { return visits_[visit].piece->ports == 0; });
        for (const Index visit : withEnds_)
            entering = std::min(entering, leastAtPorts(visit, &Visit::toEnd));
        const Weight throughPorts = entering + (everywhere_ ? 0 : leastAtPorts(withStart, &Visit::fromStart));
        if (throughPorts > least_ || throughPorts >= noWeight) break;

        for (Index& visit : withEnds_)
            visit = lift(visit, &Visit::toEnd);
        std::ranges::sort(withEnds_);
        withEnds_.erase(std::ranges::unique(withEnds_).begin(), withEnds_.end());
        if (!everywhere_) {
            withStart = lift(withStart, &Visit::fromStart);
            cross(withStart, &Visit::fromStart);
            if (visits_[withStart].toEnd != absent) meet(withStart);
        }
        for (const Index visit : withEnds_)
            cross(visit, &Visit::toEnd);
    }
    return least_;
}

} // namespace cairn
