#include "engine/runtime/tables/GoalDistances.h"

#include "engine/runtime/support/Prefetch.h"
#include "engine/runtime/tables/Block.h"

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
    beaconCount_ = 0;
    weightsUsed_ = 0;
    tileBits_ = noNode;
}

/// The block must hold a node.
const GoalDistances::BlockVisit& GoalDistances::blockAt(tiling::BlockId id) {
    BlockVisit& known = blocks_[id];
    if (known.stamp == stamp_) return known;
    const Block* block = id == 1 ? tables_->whole.get() : blockAt(id / 2).block->halves[id % 2].get();
    for (const auto& half : block->halves)
        if (half) prefetch(half.get(), sizeof(Block));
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

GoalDistances::Index GoalDistances::blankWeights(std::uint32_t paddedCount) {
    const Index first = weightsUsed_;
    weightsUsed_ += paddedCount;
    if (weights_.size() < weightsUsed_) weights_.resize(std::size_t{2} * weightsUsed_);
    // In lots of a fixed size, which the compiler fills with whole registers.
    for (Weight *lot = pivotsAt(first), *end = lot + paddedCount; lot != end; lot += rowAlignment)
        std::fill_n(lot, rowAlignment, noWeight);
    return first;
}

GoalDistances::Index GoalDistances::blankCosts(const Piece& piece) {
    return blankWeights(paddedWidth(piece.pivots) + paddedWidth(piece.ports));
}

std::span<Weight> GoalDistances::portsAt(Index costs, const Piece& piece) {
    return {pivotsAt(costs) + paddedWidth(piece.pivots), piece.ports};
}

void GoalDistances::makeRoomForBeacons(std::size_t more) {
    if (beaconsToEnd_.size() >= beaconCount_ + more) return;
    beaconsToEnd_.resize(2 * (beaconCount_ + more));
    beaconsFromStart_.resize(beaconsToEnd_.size());
}

/// Adds the parent's beacons that are ports of this piece.
void GoalDistances::takeBeacons(Index visit) {
    const int level = tables_->topLevel + 1 - static_cast<int>(std::bit_width(visits_[visit].block));
    const Piece& piece = *visits_[visit].piece;
    const Parent parent = level == highestLevel_ || piece.ports == 0 ? Parent{absent, {}} : parentOf(visit);
    if (parent.visit != absent) descendTo(parent.visit);
    makeRoomForBeacons(piece.ports + piece.pivots);
    visits_[visit].firstBeacon = beaconCount_;
    if (parent.visit == absent) return;
    const Index first = visits_[parent.visit].firstBeacon, last = visits_[parent.visit].endBeacon;
    RowOffer *const toEnd = beaconsToEnd_.data(), *const fromStart = beaconsFromStart_.data();
    Index count = beaconCount_, index = first;
    for (const PortRun run : parent.runs) {
        if (index > first && toEnd[index - 1].row >= run.firstRow) index = first;
        while (index < last && toEnd[index].row < run.firstRow)
            ++index;
        for (; index < last && toEnd[index].row < run.firstRow + run.count; ++index, ++count) {
            const std::uint32_t row = toEnd[index].row - run.firstRow + run.firstPort;
            prefetch(piece.fromPivots[row]);
            toEnd[count] = {row, toEnd[index].cost};
            fromStart[count] = {row, fromStart[index].cost};
        }
    }
    beaconCount_ = count;
}

/// Lowers the costs at the pivots to those by way of the beacons.
const Weight* GoalDistances::finalCosts(Index visit, Index Visit::*side) {
    Visit& at = visits_[visit];
    const bool toEnd = side == &Visit::toEnd;
    fastestKernels().takeOffers(
        pivotsAt(at.*side), {toEnd ? at.piece->fromPivots : at.piece->toPivots, 0},
        {(toEnd ? beaconsToEnd_ : beaconsFromStart_).data() + at.firstBeacon, beaconCount_ - at.firstBeacon});
    return pivotsAt(at.*side);
}

void GoalDistances::descendTo(Index visit) {
    if (visits_[visit].endBeacon != absent) return;
    takeBeacons(visit);
    Visit& at = visits_[visit];
    const Piece& piece = *at.piece;
    if (piece.pivots > 0 && (at.firstBeacon < beaconCount_ || at.toEnd != absent)) {
        const bool isTile = at.block >> tables_->topLevel != 0, prunes = !isTile && !everywhere_;
        if (at.toEnd == absent) at.toEnd = blankWeights(paddedWidth(piece.pivots));
        if (prunes && at.fromStart == absent) at.fromStart = blankWeights(paddedWidth(piece.pivots));
        const Weight* const before = prunes ? finalCosts(visit, &Visit::fromStart) : pivotsAt(at.toEnd);
        const Weight* const after = finalCosts(visit, &Visit::toEnd);
        RowOffer *const toEnd = beaconsToEnd_.data(), *const fromStart = beaconsFromStart_.data();
        Index count = beaconCount_;
        const Weight least = least_;
        for (std::uint32_t pivot = 0, pivots = isTile ? 0 : piece.pivots; pivot < pivots; ++pivot) {
            if (prunes ? before[pivot] + after[pivot] != least : after[pivot] == noWeight) continue;
            toEnd[count] = {piece.ports + pivot, after[pivot]};
            fromStart[count++] = {piece.ports + pivot, before[pivot]};
        }
        beaconCount_ = count;
    }
    at.endBeacon = beaconCount_;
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
    costs_ = visits_[visit].toEnd == absent ? nullptr : pivotsAt(visits_[visit].toEnd);
}

} // namespace cairn
