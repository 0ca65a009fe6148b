#pragma once

#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/tables/SearchTables.h"
#include "engine/runtime/tables/TileGraph.h"
#include "engine/runtime/tables/Tiling.h"

namespace cairn {

struct Piece;
struct PortRun;

/// Reads the least cost from any node to the nearest of some ends out of the tables, with no doors, conditions or
/// turning. It climbs from the ends through the blocks that hold them, and then comes down only to the tiles that are
/// asked about. Its memory is reused. The graph must outlive its use.
class GoalDistances {
public:
    /// The least cost from `start`. After it, `from` is right on every cheapest path from there, and elsewhere too
    /// high.
    Weight measure(const NavGraph& graph, const SearchTables& tables, NodeId start, std::span<const NodeId> ends);
    /// After this, `from` is right everywhere.
    void measureEverywhere(const NavGraph& graph, const SearchTables& tables, std::span<const NodeId> ends) {
        measure(graph, tables, noNode, ends);
    }

    Weight from(NodeId node) {
        if (tiling::tileBitsOf(node) != tileBits_) enterTile(node);
        const tiling::Seat seat = seats_[tiling::indexInTile(node)];
        if (seat.piece != tilePiece_) enterPiece(seat.piece);
        return costs_ ? costs_[seat.column] : noWeight;
    }

private:
    using Index = std::uint32_t;
    static constexpr Index absent = 0xFFFFFFFF;

    /// What is known of a piece. Costs lie in `weights_`, one for each of its rows.
    struct Visit {
        const Piece* piece;
        tiling::BlockId block;
        std::uint32_t number;     ///< in its block
        Index fromStart = absent; ///< within the piece, if the start lies in it
        Index toEnd = absent;     ///< likewise; in a tile that was come down to, the final costs
        /// Its beacons: the rows whose costs are final, and that may lie on a wanted path.
        Index firstBeacon = absent;
        Index endBeacon = absent;
    };

    struct BlockVisit {
        std::uint32_t stamp = 0;
        Index firstSlot = 0; ///< in `slots_`, which has the visit to each of its pieces
        const Block* block = nullptr;
    };

    struct Parent {
        Index visit;
        std::span<const PortRun> runs;
    };

    void reset(const SearchTables& tables);
    const BlockVisit& blockAt(tiling::BlockId id);
    Index visitTo(tiling::BlockId id, std::uint32_t piece);
    Parent parentOf(Index visit);
    Index blankCosts(const Piece& piece);
    Index blankWeights(std::uint32_t paddedCount);
    /// A piece's costs are those at its pivots, and if it was climbed through, then those at its ports.
    Weight* pivotsAt(Index costs) { return weights_.data() + costs; }
    std::span<Weight> portsAt(Index costs, const Piece& piece);
    Weight leastAtPorts(Index visit, Index Visit::*side);

    // In `GoalClimb.cpp`.
    Index leaveStart(NodeId start);
    void leaveEnds(const NavGraph& graph, std::span<const NodeId> ends);
    Index lift(Index visit, Index Visit::*side);
    void cross(Index visit, Index Visit::*side);
    void meet(Index visit);

    void enterTile(NodeId node);
    void enterPiece(std::uint32_t piece);
    void descendTo(Index visit);
    void takeBeacons(Index visit);
    void makeRoomForBeacons(std::size_t more);
    const Weight* finalCosts(Index visit, Index Visit::*side);

    const SearchTables* tables_ = nullptr;
    bool everywhere_ = false;
    Weight least_ = noWeight;
    int highestLevel_ = 0; ///< that was climbed to
    std::uint32_t stamp_ = 0;
    NodeTable<BlockVisit> blocks_;
    std::vector<Index> slots_;
    std::vector<Visit> visits_;
    // The beacons, with their costs either way. These only grow.
    std::vector<RowOffer> beaconsFromStart_;
    std::vector<RowOffer> beaconsToEnd_;
    Index beaconCount_ = 0;
    std::vector<Weight> weights_; ///< it only grows
    Index weightsUsed_ = 0;
    std::vector<Index> withEnds_; ///< the visits of one level
    std::vector<NodeId> ends_;
    std::vector<Weight> sources_;
    TileGraph tileGraph_;

    // Where the last node lay.
    NodeId tileBits_ = noNode;
    tiling::BlockId tile_ = 0;
    const tiling::Seat* seats_ = nullptr;
    std::uint32_t tilePiece_ = absent;
    const Weight* costs_ = nullptr; ///< null if no wanted path touches the piece
};

/// False if no moves join two nodes, even when taken backwards.
bool areJoined(const SearchTables& tables, NodeId one, NodeId other);

} // namespace cairn
