#include "engine/runtime/graph/NavChunk.h"

#include <atomic>
#include <stdexcept>

namespace cairn {

void NavPageData::endCell(const NavSurface& surface) {
    if (edges.size() > CellEntry::mostEdges) throw std::length_error("millions of links start within 32 by 32 cells");
    surfaces.push_back(surface);
    cells.emplace_back(static_cast<std::uint32_t>(edges.size()), surfaces.size() % chunkCells);
}

NavPage NavPage::owning(NavPageData data) {
    const auto kept = std::make_shared<const NavPageData>(std::move(data));
    return {kept->cells.data(), kept->edges.data(), kept->surfaces.data(), kept->layerSets, kept};
}

bool NavPage::operator==(const NavPage& other) const {
    for (std::size_t cell = 0; cell < chunkCells; ++cell)
        if (surface(cell) != other.surface(cell) || cells[cell].firstEdge() != other.cells[cell].firstEdge())
            return false;
    return std::ranges::equal(allEdges(), other.allEdges()) && std::ranges::equal(layerSets, other.layerSets);
}

NavChunk::NavChunk(std::vector<NavPage> pages) : floors(std::move(pages)), serial(nextSerial()) {
    for (const NavPage& page : floors) {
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
