#include "engine/runtime/graph/NavChunk.h"

#include <atomic>
#include <stdexcept>

namespace cairn {

void NavPageData::endCell(const NavSurface& surface) {
    if (edges.size() > CellEntry::mostEdges) throw std::length_error("millions of links start within 32 by 32 cells");
    if (surfaces.empty() || surfaces.back() != surface) surfaces.push_back(surface);
    cells.back() = {cells.back().firstEdge(), surfaces.size() - 1};
    cells.emplace_back(static_cast<std::uint32_t>(edges.size()), 0);
}

NavPage NavPage::owning(NavPageData data) {
    if (!data.nodeClosers.empty()) data.nodeClosers.resize(chunkCells);
    if (!data.edgeClosers.empty()) data.edgeClosers.resize(data.edges.size());
    const auto kept = std::make_shared<const NavPageData>(std::move(data));
    return {kept->cells.data(), kept->edges.data(), kept->surfaces.data(), kept->layerSets, kept,
            kept->closers,      kept->nodeClosers,  kept->edgeClosers,     kept->barriers,  kept->undersides};
}

bool NavPage::operator==(const NavPage& other) const {
    for (std::size_t cell = 0; cell < chunkCells; ++cell)
        if (surface(cell) != other.surface(cell) || cells[cell].firstEdge() != other.cells[cell].firstEdge())
            return false;
    const auto& same = std::ranges::equal;
    return same(allEdges(), other.allEdges()) && same(layerSets, other.layerSets) && same(closers, other.closers) &&
           same(nodeClosers, other.nodeClosers) && same(edgeClosers, other.edgeClosers) &&
           same(barriers, other.barriers) && same(undersides, other.undersides);
}

NavChunk::NavChunk(std::vector<NavPage> pages) : floors(std::move(pages)), serial(nextSerial()) {
    for (const NavPage& page : floors) {
        hasBarriers = hasBarriers || !page.barriers.empty();
        for (const auto masks : {page.layerSets, page.closers})
            for (const LayerMask layers : masks)
                doorLayers |= layers & ~Closers::more;
        for (std::size_t cell = 0; cell < chunkCells; ++cell) {
            const NavSurface& surface = page.surface(cell);
            if (surface.footing != Footing::Stands) continue;
            ++nodeCount;
            lowestPenalty = std::min(lowestPenalty, surface.penalty);
            highestPenalty = std::max(highestPenalty, surface.penalty);
        }
    }
}

std::uint64_t nextSerial() {
    static std::atomic<std::uint64_t> last{0};
    return ++last;
}

} // namespace cairn
