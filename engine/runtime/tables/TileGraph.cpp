#include "engine/runtime/tables/TileGraph.h"

namespace cairn {

void TileGraph::listNodes(const NavGraph& graph) {
    const ChunkLayout chunks = graph.grid().chunks();
    const CellRect cells = CellRect{corner_.x, corner_.y, corner_.x + side, corner_.y + side}.clipped(chunks.bounds());
    nodes_.clear();
    edges_.clear();
    floors_ = 0;
    chunks.forEachChunkIn(cells, [&](int chunk) {
        const CellRect part = cells.clipped(chunks.squareOf(chunk));
        int floor = 0;
        for (const NavPage& page : graph.parts().chunks[chunk]->floors) {
            part.forEach([&](Cell cell) {
                if (page.surface(indexInChunk(cell)).footing != Footing::Stands) return;
                indices_[slotOf(cell, floor)] = static_cast<std::uint16_t>(nodes_.size());
                nodes_.push_back(nodeId(cell, floor));
                edges_.push_back(page.edgesOf(indexInChunk(cell)));
                floors_ = std::max(floors_, floor + 1);
            });
            ++floor;
        }
    });
}

std::uint32_t TileGraph::indexOfDistant(NodeId node, std::size_t nearCount) {
    const auto index = static_cast<std::size_t>(
        std::find(nodes_.begin() + static_cast<std::ptrdiff_t>(nearCount), nodes_.end(), node) - nodes_.begin());
    if (index == nodes_.size()) nodes_.push_back(node);
    return static_cast<std::uint32_t>(index);
}

void TileGraph::read(const NavGraph& graph, Cell corner) {
    corner_ = corner;
    listNodes(graph);
    firstArcs_.assign(1, 0);
    std::uint32_t count = 0;
    for (std::size_t index = 0; index < edges_.size(); ++index) {
        if (arcs_.size() < count + edges_[index].size()) arcs_.resize(2 * (count + edges_[index].size()));
        const bool own = owns(index);
        for (const Edge& edge : edges_[index]) {
            if (tiling::holds(corner, cellOf(edge.target())))
                arcs_[count++] = {indexOf(edge.target()), weightOf(edge.cost())};
            else if (own && tiling::isLongMove(cellOf(nodes_[index]), cellOf(edge.target())))
                arcs_[count++] = {indexOfDistant(edge.target(), edges_.size()), weightOf(edge.cost())};
        }
        firstArcs_.push_back(count);
    }
    firstArcs_.resize(nodes_.size() + 1, count);
}

WeightRows TileGraph::blankCosts(std::size_t count) {
    const std::size_t width = (count + sweepWidth - 1) / sweepWidth * sweepWidth, size = nodes_.size() * width;
    if (costs_.width() < size) costs_ = WeightMatrix(1, size);
    std::fill_n(costs_[0], size, noWeight);
    return {costs_[0], width};
}

void TileGraph::findCosts(WeightRows costs) const {
    for (std::size_t column = 0; column < costs.stride; column += sweepWidth)
        fastestKernels().sweep({costs.first + column, costs.stride}, firstArcs_, arcs_.data());
}

} // namespace cairn
