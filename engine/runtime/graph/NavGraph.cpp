#include "engine/runtime/graph/NavGraph.h"

namespace cairn {
namespace {

/// Gives each chunk the layers of the 3 x 3 around it.
void spreadToNeighbours(std::vector<LayerMask>& layers, std::size_t across) {
    std::vector<LayerMask> inRow(layers.size());
    for (std::size_t first = 0; first < layers.size(); first += across)
        for (std::size_t i = first, last = first + across - 1; i <= last; ++i)
            inRow[i] = layers[i > first ? i - 1 : i] | layers[i] | layers[std::min(i + 1, last)];
    for (std::size_t i = 0; i < layers.size(); ++i)
        layers[i] = inRow[i >= across ? i - across : i] | inRow[i] | inRow[i + across < layers.size() ? i + across : i];
}

} // namespace

NavGraph::NavGraph(Parts parts)
    : parts_(std::move(parts)), chunksAcross_(static_cast<std::uint32_t>(parts_.grid.chunks().across())),
      revision_(nextSerial()) {
    floorsByChunk_.reserve(parts_.chunks.size());
    doorLayersAround_.reserve(parts_.chunks.size());
    for (const auto& chunk : parts_.chunks) {
        doorLayersAround_.push_back(chunk->doorLayers);
        floorsByChunk_.push_back(chunk->floors.data());
        nodeCount_ += chunk->nodeCount;
        hasBarriers_ = hasBarriers_ || chunk->hasBarriers;
        lowestPenalty_ = std::min(lowestPenalty_, chunk->lowestPenalty);
        highestPenalty_ = std::max(highestPenalty_, chunk->highestPenalty);
    }
    if (nodeCount_ == 0) lowestPenalty_ = highestPenalty_ = 0;
    spreadToNeighbours(doorLayersAround_, chunksAcross_);
    shortcuts_ = findShortcuts(*this);
}

int NavGraph::floorCount(Cell cell) const {
    if (!grid().contains(cell)) return 0;
    int count = 0;
    for (const NavPage& holder : parts_.chunks[grid().chunks().chunkOf(cell)]->floors) {
        if (holder.surface(indexInChunk(cell)).footing == Footing::NoSurface) break;
        ++count;
    }
    return count;
}

NodeId NavGraph::surfaceAt(const Place& place) const {
    const Cell cell = place.cell();
    const int floor =
        floorNearest(floorCount(cell), place.z, [&](int index) { return surface(nodeId(cell, index)).gap.top; });
    return floor < 0 ? noNode : nodeId(cell, floor);
}

NodeId NavGraph::nodeAt(const Place& place) const {
    const NodeId node = surfaceAt(place);
    return node != noNode && stands(node) ? node : noNode;
}

NodeId NavGraph::surfaceHolding(Cell cell, double height) const {
    const int count = floorCount(cell);
    for (int floor = 0; floor < count; ++floor)
        if (floor + 1 == count || height < surface(nodeId(cell, floor)).gap.ceiling) return nodeId(cell, floor);
    return noNode;
}

const Edge* NavGraph::onFoot(NodeId node, int direction) const {
    const Cell cell = grid().neighbour(cellOf(node), direction);
    if (!grid().contains(cell)) return nullptr;
    const NodeId wanted = nodeId(cell, 0);
    for (const Edge& edge : edges(node))
        if (sameCell(edge.target(), wanted) && isOnFoot(edge.kind())) return &edge;
    return nullptr;
}

std::array<NodeId, 2> NavGraph::waysRound(NodeId from, NodeId to) const {
    const int across = cellOf(to).x > cellOf(from).x ? 0 : 2, down = cellOf(to).y > cellOf(from).y ? 1 : 3;
    const auto via = [&](int first, int second) {
        const Edge* out = onFoot(from, first);
        const Edge* onward = out ? onFoot(out->target(), second) : nullptr;
        return onward && onward->target() == to ? out->target() : noNode;
    };
    return {via(across, down), via(down, across)};
}

Cost NavGraph::lengthOf(NodeId from, const Edge& edge) const {
    if (edge.diagonal()) return toCost(grid().diagonalCost);
    const Axial way = grid().axial(cellOf(edge.target())) - grid().axial(cellOf(from));
    return sideLength * std::max(std::abs(way.q), std::abs(way.r));
}

const NavLayer* NavGraph::topLayer(LayerMask mask) const {
    const auto found = std::find_if(parts_.layers.rbegin(), parts_.layers.rend(),
                                    [&](const NavLayer& layer) { return (mask & layerMask(layer.key)) != 0; });
    return found == parts_.layers.rend() ? nullptr : &*found;
}

Penalty NavGraph::terrainPenalty(NodeId node) const {
    const NavLayer* terrain = topLayer(layers(node));
    return terrain ? parts_.layerPenalties[terrain - parts_.layers.data()] : 0;
}

LayerMask NavGraph::layerNamed(std::string_view name) const {
    const auto found = std::ranges::find(parts_.layers, name, &NavLayer::name);
    return found == parts_.layers.end() ? 0 : layerMask(found->key);
}

} // namespace cairn
