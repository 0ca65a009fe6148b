#include "engine/runtime/tables/GoalDistances.h"

namespace cairn {
namespace {

const Joint& jointOf(const Block& parent, tiling::BlockId half, std::uint32_t piece) {
    return parent.joints[(half % 2 == 1 ? parent.firstJointOfSecond : 0) + piece];
}

/// The highest piece that holds a node. Two nodes have the same one if moves join them.
std::pair<tiling::BlockId, std::uint32_t> islandOf(const SearchTables& tables, NodeId node) {
    tiling::BlockId id = tiling::tileAt(cellOf(node), tables.topLevel);
    std::array<const Block*, tiling::topLevel(maxGridSide, maxGridSide) + 1> blocks{};
    blocks[tables.topLevel] = tables.whole.get();
    for (int level = tables.topLevel; level > 0; --level)
        blocks[level - 1] = blocks[level]->halves[id >> (level - 1) & 1].get();
    std::uint32_t piece = blocks[0]->layout.seats[tiling::indexInTile(node)].piece;
    for (int level = 0; blocks[level]->pieces[piece].ports > 0; id /= 2)
        piece = jointOf(*blocks[++level], id, piece).parent;
    return {id, piece};
}

} // namespace

bool areJoined(const SearchTables& tables, NodeId one, NodeId other) {
    return islandOf(tables, one) == islandOf(tables, other);
}

void GoalDistances::reset(const SearchTables& tables) {
    if (++stamp_ == 0) {
        blocks_.clear();
        stamp_ = 1;
    }
    tables_ = &tables;
    least_ = noWeight;
    slots_.clear();
    visits_.clear();
    beacons_.clear();
    weightsUsed_ = 0;
    tileBits_ = noNode;
}

/// The block must hold a node.
const GoalDistances::BlockVisit& GoalDistances::blockAt(tiling::BlockId id) {
    BlockVisit& known = blocks_[id];
    if (known.stamp == stamp_) return known;
    const Block* block = id == 1 ? tables_->whole.get() : blockAt(id / 2).block->halves[id % 2].get();
    known = {stamp_, static_cast<Index>(slots_.size()), block};
    for (std::size_t piece = 0; piece < block->pieces.size(); ++piece)
        slots_.push_back(absent);
    return known;
}

GoalDistances::Index GoalDistances::visitTo(tiling::BlockId id, std::uint32_t piece) {
    const BlockVisit& known = blockAt(id);
    Index& slot = slots_[known.firstSlot + piece];
    if (slot == absent) {
        slot = static_cast<Index>(visits_.size());
        visits_.push_back({&known.block->pieces[piece], id, piece});
    }
    return slot;
}

GoalDistances::Parent GoalDistances::parentOf(Index visit) {
    const tiling::BlockId id = visits_[visit].block;
    const Block& parent = *blockAt(id / 2).block;
    const Joint& joint = jointOf(parent, id, visits_[visit].number);
    return {visitTo(id / 2, joint.parent), {parent.runs.data() + joint.firstRun, joint.endRun - joint.firstRun}};
}

GoalDistances::Index GoalDistances::blankCosts(const Piece& piece) {
    const Index first = weightsUsed_;
    weightsUsed_ += paddedWidth(piece.ports) + paddedWidth(piece.pivots);
    if (weights_.size() < weightsUsed_) weights_.resize(std::size_t{2} * weightsUsed_);
    std::fill(weights_.begin() + first, weights_.begin() + weightsUsed_, noWeight);
    return first;
}

/// Adds the parent's beacons that are ports of this piece.
void GoalDistances::takeBeacons(Index visit) {
    const int level = tables_->topLevel + 1 - static_cast<int>(std::bit_width(visits_[visit].block));
    if (level == highestLevel_ || visits_[visit].piece->ports == 0) {
        visits_[visit].firstBeacon = static_cast<Index>(beacons_.size());
        return;
    }
    const auto [parent, runs] = parentOf(visit);
    descendTo(parent);
    visits_[visit].firstBeacon = static_cast<Index>(beacons_.size());
    const Index first = visits_[parent].firstBeacon, last = visits_[parent].endBeacon;
    if (first == last) return;
    for (const PortRun& run : runs) {
        const std::span<const Beacon> all(&beacons_[first], last - first);
        auto index =
            first + static_cast<Index>(std::ranges::lower_bound(all, run.firstRow, {}, &Beacon::row) - all.begin());
        for (; index < last && beacons_[index].row < run.firstRow + run.count; ++index) {
            const Beacon beacon = beacons_[index];
            beacons_.push_back({beacon.row - run.firstRow + run.firstPort, beacon.fromStart, beacon.toEnd});
        }
    }
}

/// Lowers the costs at the pivots to those by way of the beacons, and says where they lie.
GoalDistances::Index GoalDistances::finalCosts(Index visit, Index Visit::*side, Weight Beacon::*cost) {
    const Piece& piece = *visits_[visit].piece;
    if (visits_[visit].*side == absent) visits_[visit].*side = blankCosts(piece);
    offers_.resize(beacons_.size() - visits_[visit].firstBeacon);
    const Beacon* beacon = beacons_.data() + visits_[visit].firstBeacon;
    for (RowOffer& offer : offers_) {
        offer = {beacon->row, beacon->*cost};
        ++beacon;
    }
    fastestKernels().takeOffers(pivotsAt(visits_[visit].*side, piece),
                                {side == &Visit::toEnd ? piece.fromPivots : piece.toPivots, 0}, offers_);
    return visits_[visit].*side;
}

void GoalDistances::descendTo(Index visit) {
    if (visits_[visit].endBeacon != absent) return;
    takeBeacons(visit);
    const Piece& piece = *visits_[visit].piece;
    const bool isTile = visits_[visit].block >> tables_->topLevel != 0;
    if (piece.pivots > 0 && (visits_[visit].firstBeacon < beacons_.size() || visits_[visit].toEnd != absent)) {
        const Index toEnd = finalCosts(visit, &Visit::toEnd, &Beacon::toEnd);
        if (!isTile) {
            const Index fromStart = everywhere_ ? toEnd : finalCosts(visit, &Visit::fromStart, &Beacon::fromStart);
            const Weight *before = pivotsAt(fromStart, piece), *after = pivotsAt(toEnd, piece);
            for (std::uint32_t pivot = 0; pivot < piece.pivots; ++pivot)
                if (everywhere_ ? after[pivot] != noWeight : before[pivot] + after[pivot] == least_)
                    beacons_.push_back({piece.ports + pivot, before[pivot], after[pivot]});
        }
    }
    visits_[visit].endBeacon = static_cast<Index>(beacons_.size());
}

void GoalDistances::enterTile(NodeId node) {
    tileBits_ = tiling::tileBitsOf(node);
    tile_ = tiling::tileAt(cellOf(node), tables_->topLevel);
    seats_ = blockAt(tile_).block->layout.seats.data();
    tilePiece_ = absent;
}

void GoalDistances::enterPiece(std::uint32_t piece) {
    const Index visit = visitTo(tile_, piece);
    descendTo(visit);
    tilePiece_ = piece;
    costs_ = visits_[visit].toEnd == absent ? nullptr : pivotsAt(visits_[visit].toEnd, *visits_[visit].piece);
}

} // namespace cairn
