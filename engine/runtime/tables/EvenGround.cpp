#include "engine/runtime/tables/EvenGround.h"

namespace cairn {
namespace {

unsigned evenDirections(const NavGraph& graph, NodeId node) {
    const Grid& grid = graph.grid();
    const Penalty penalty = graph.surface(node).penalty;
    unsigned even = 0;
    int direction = 0;
    // The bake writes a node's walks in the order of their directions.
    for (const Edge& edge : graph.edges(node)) {
        if (edge.kind() != MoveKind::Walk) continue;
        while (direction < grid.directionCount() && grid.neighbour(cellOf(node), direction) != cellOf(edge.target()))
            ++direction;
        if (direction == grid.directionCount()) break;
        if (floorOf(edge.target()) == floorOf(node) && graph.surface(edge.target()).penalty == penalty)
            even |= 1U << direction;
    }
    return even;
}

} // namespace

EvenGround::EvenGround(const NavGraph& graph) : layout_(graph.grid().chunks()) {
    const unsigned everyDirection = (1U << graph.grid().directionCount()) - 1;
    for (int index = 0; index < layout_.count(); ++index) {
        Chunk chunk{static_cast<std::uint32_t>(pages_.size()),
                    static_cast<std::uint16_t>(graph.parts().chunks[index]->floors.size())};
        pages_.resize(pages_.size() + chunk.floors);
        graph.forEachNodeIn(index, [&](NodeId node) {
            pages_[chunk.firstPage + floorOf(node)].directions[indexInPage(node)] =
                static_cast<std::uint8_t>(evenDirections(graph, node));
        });
        for (const Page& page : std::span(pages_).last(chunk.floors)) {
            unsigned uneven = 0;
            layout_.squareOf(index).forEach([&](Cell cell) {
                if (page.directions[indexInChunk(cell)] != everyDirection) uneven |= blockBit(cell);
            });
            chunk.openBlocks |= static_cast<std::uint16_t>(~uneven);
        }
        chunks_.push_back(chunk);
    }
}

} // namespace cairn
