#include "engine/runtime/tables/TileBuilder.h"

#include "engine/runtime/support/Hash.h"

namespace cairn {
namespace {

constexpr std::uint32_t noPiece = 0xFFFFFFFF;
constexpr std::size_t mostPortsOfTile = 2048;

template <class Item>
std::uint64_t hashOfItems(std::span<const Item> items) {
    return checksumOf({reinterpret_cast<const char*>(items.data()), items.size_bytes()});
}

bool isSymmetric(const WeightMatrix& costs, std::size_t count) {
    for (std::size_t row = 0; row < count; ++row)
        for (std::size_t column = 0; column < row; ++column)
            if (costs[row][column] != costs[column][row]) return false;
    return true;
}

} // namespace

void TileBuilder::listPorts(const LongMoves& longMoves) {
    ports_.clear();
    keys_.resize(tile_.nodes().size());
    for (std::uint32_t index = 0; index < keys_.size(); ++index) {
        const NodeId node = tile_.nodes()[index];
        if (const int level = longMoves.levelOf(node); level > 0)
            ports_.emplace_back(keys_[index] = tiling::portKey(node, level), index);
    }
    std::ranges::sort(ports_);
}

/// Of all that a tile's block depends on.
TileBuilder::Fingerprint TileBuilder::fingerprint() {
    shape_.clear();
    for (std::size_t index = 0; index < tile_.nodes().size(); ++index) {
        const std::uint32_t seat = tile_.owns(index) ? 1 + tiling::indexInTile(tile_.nodes()[index]) : 0;
        shape_.push_back(static_cast<std::uint32_t>(tile_.arcsOf(index).size()) << 11 | seat);
    }
    shape_.push_back(noPiece);
    for (const auto& [key, index] : ports_)
        shape_.push_back(index);
    return {hashOfItems(tile_.arcs()), hashOfItems<std::uint32_t>(shape_)};
}

/// A neighbour's node that no move here touches gets no piece.
void TileBuilder::findPieces(Block& block) {
    const auto count = static_cast<std::uint32_t>(tile_.nodes().size());
    groups_.reset(count);
    for (std::uint32_t index = 0; index < count; ++index)
        for (const RowOffer& arc : tile_.arcsOf(index))
            groups_.join(index, arc.row);
    pieceOf_.assign(count, noPiece);
    for (std::uint32_t index = 0; index < count; ++index) {
        if (!tile_.owns(index) && tile_.arcsOf(index).empty()) continue;
        if (std::uint32_t& piece = pieceOf_[groups_.leaderOf(index)]; piece == noPiece) {
            piece = static_cast<std::uint32_t>(block.pieces.size());
            block.pieces.emplace_back();
        }
    }
    block.layout.seats.resize(static_cast<std::size_t>(tile_.floors()) * tiling::tileCells);
    for (std::uint32_t index = 0; index < count; ++index) {
        const std::uint32_t piece = pieceOf_[index] = pieceOf_[groups_.leaderOf(index)];
        if (tile_.owns(index))
            block.layout.seats[tiling::indexInTile(tile_.nodes()[index])] = {
                static_cast<std::uint16_t>(piece), static_cast<std::uint16_t>(block.pieces[piece].pivots++)};
    }
    for (std::uint32_t piece = 0; piece < block.pieces.size(); ++piece) {
        for (const auto& [key, index] : ports_) {
            if (pieceOf_[index] != piece) continue;
            block.layout.portNodes.push_back(index);
            ++block.pieces[piece].ports;
        }
    }
}

BuiltBlock TileBuilder::buildAnew() {
    const auto block = std::make_shared<Block>();
    findPieces(*block);
    // No move joins two pieces, so their ports can share the columns of one sweep.
    const WeightRows costs = tile_.blankCosts(std::ranges::max(block->pieces, {}, &Piece::ports).ports);
    auto portNode = block->layout.portNodes.begin();
    for (const Piece& piece : block->pieces)
        for (std::uint32_t port = 0; port < piece.ports; ++port)
            costs[*portNode++][port] = 0;
    tile_.findCosts(costs);
    work_ += 3 * tile_.nodes().size() * costs.stride;

    std::vector<Outline> outlines;
    std::size_t bytes = sizeof(Block) + block->layout.seats.size() * sizeof(tiling::Seat);
    portNode = block->layout.portNodes.begin();
    for (Piece& piece : block->pieces) {
        piece.fromPivots = {piece.ports, piece.pivots};
        piece.fromPivots.clearRows(0, piece.ports);
        bytes += sizeof(Piece) + piece.fromPivots.bytes();
        const WeightMatrix shortcuts(piece.ports, piece.ports);
        for (std::uint32_t port = 0; port < piece.ports; ++port)
            std::copy_n(costs[*portNode++], shortcuts.width(), shortcuts[port]);
        outlines.push_back({{}, shortcuts, isSymmetric(shortcuts, piece.ports)});
    }
    for (std::size_t index = 0; index < tile_.nodes().size(); ++index) {
        if (!tile_.owns(index)) continue;
        const auto [number, column] = block->layout.seats[tiling::indexInTile(tile_.nodes()[index])];
        const WeightRows table(block->pieces[number].fromPivots, 0);
        for (std::size_t port = 0, ports = block->pieces[number].ports; port < ports; ++port)
            table[port][column] = costs[index][port];
    }
    return {block, std::make_shared<const std::vector<Outline>>(std::move(outlines)), bytes};
}

std::optional<BuiltBlock> TileBuilder::build(const NavGraph& graph, const LongMoves& longMoves, Cell corner) {
    tile_.read(graph, corner);
    work_ = 200 + 30 * tile_.nodes().size();
    if (tile_.nodes().empty()) return BuiltBlock{};
    listPorts(longMoves);
    if (ports_.size() > mostPortsOfTile) return std::nullopt;
    const Fingerprint print = fingerprint();
    if (tile_.arcs().empty() && std::ranges::all_of(shape_.begin(), shape_.begin() + std::ssize(keys_),
                                                    [](std::uint32_t shape) { return shape == 0; }))
        return BuiltBlock{};

    auto& [knownPrint, known] = recent_[(print.first ^ print.second) % recent_.size()];
    const bool isNew = !known.block || knownPrint != print;
    if (isNew) {
        known = buildAnew();
        knownPrint = print;
    }
    std::vector<Outline> outlines = *known.outlines;
    auto portNode = known.block->layout.portNodes.begin();
    for (std::size_t piece = 0; piece < outlines.size(); ++piece) {
        outlines[piece].ports.resize(known.block->pieces[piece].ports);
        for (tiling::PortKey& key : outlines[piece].ports)
            key = keys_[*portNode++];
    }
    return BuiltBlock{known.block, std::make_shared<const std::vector<Outline>>(std::move(outlines)),
                      isNew ? known.bytes : 0};
}

} // namespace cairn
