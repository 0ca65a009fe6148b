#include "engine/nav/NavChunk.h"

#include <atomic>

namespace cairn {

NavPage NavPage::owning(NavPageData data) {
    const auto kept = std::make_shared<const NavPageData>(std::move(data));
    return {kept->edgeStart.data(), kept->edges.data(), kept->surfaces.data(), kept->layerSets, kept};
}

bool NavPage::operator==(const NavPage& other) const {
    return std::equal(surfaces, surfaces + chunkCells, other.surfaces) &&
           std::equal(edgeStart, edgeStart + chunkCells + 1, other.edgeStart) &&
           std::ranges::equal(allEdges(), other.allEdges()) && std::ranges::equal(layerSets, other.layerSets);
}

NavChunk::NavChunk(std::vector<NavPage> pages) : floors(std::move(pages)), serial(nextSerial()) {
    for (const NavPage& page : floors) {
        for (const NavSurface& surface : std::span(page.surfaces, chunkCells)) {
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
