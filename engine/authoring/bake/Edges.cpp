#include "engine/authoring/bake/Edges.h"

#include <unordered_map>

namespace cairn {
namespace {

class PageBaker {
public:
    using Index = BakeWindow::Index;

    explicit PageBaker(const BakeWindow& window) : window_(window), diagonal_(toCost(window.grid.diagonalCost)) {
        for (const MoveKind kind : {MoveKind::Step, MoveKind::Jump, MoveKind::Drop})
            surcharges_[static_cast<std::size_t>(kind)] = toCost(window.mobility.surcharge(kind));
        page_.surfaces.reserve(chunkCells);
        page_.cells.reserve(chunkCells + 1);
        page_.edges.reserve(static_cast<std::size_t>(chunkCells) * 8);
    }

    NavPage bake(const ColumnChunk& columns, CellRect square, std::size_t floor) {
        page_.surfaces.clear();
        page_.cells.resize(1);
        page_.edges.clear();
        page_.layerSets = {0};
        layerSetOf_ = {{0, 0}};
        lastLayerSet_ = 0;
        square.forEach([&](Cell cell) {
            NavSurface baked;
            if (const ColumnView spans = columns.at(indexInChunk(cell)); floor < spans.size()) {
                const Index index = window_.column(cell).first + static_cast<Index>(floor);
                const BakeWindow::Surface& surface = window_.surfaces[index];
                baked = {surface.stands() ? penalty(index) : 0, surface.gap, layerSet(spans[floor].layers),
                         surface.footing};
                if (surface.stands()) addEdges(index);
            }
            page_.endCell(baked);
        });
        return NavPage::owning(page_); // a copy has no room to spare
    }

private:
    Penalty penalty(Index index) const { return static_cast<Penalty>(window_.penalties[index]); }

    std::uint16_t layerSet(LayerMask layers) {
        if (page_.layerSets[lastLayerSet_] == layers) return lastLayerSet_;
        const auto [entry, added] = layerSetOf_.try_emplace(layers, static_cast<std::uint16_t>(page_.layerSets.size()));
        if (added) page_.layerSets.push_back(layers);
        return lastLayerSet_ = entry->second;
    }

    void addEdge(Index from, Index to, MoveKind kind, bool diagonal) {
        const BakeWindow::Surface& target = window_.surfaces[to];
        page_.edges.emplace_back(nodeId(target.cell(), target.floor), kind, diagonal,
                                 crossingCost(diagonal ? diagonal_ : sideLength, penalty(from), penalty(to)) +
                                     surcharges_[static_cast<std::size_t>(kind)]);
    }

    int leadsRound(Index from, int first, int second, Index to) const {
        const Index beside = window_.onFoot[first][from];
        return beside != BakeWindow::none && window_.onFoot[second][beside] == to ? 1 : 0;
    }

    void addEdges(Index from) {
        const Grid& grid = window_.grid;
        const Cell cell = window_.surfaces[from].cell();
        for (int side = 0; side < grid.sideCount(); ++side)
            window_.forEachMove(from, grid.neighbour(cell, side),
                                [&](Index to, MoveKind kind) { addEdge(from, to, kind, false); });
        for (int direction = grid.sideCount(); direction < grid.directionCount(); ++direction) {
            const int first = direction % 4, second = (direction + 1) % 4;
            window_.forEachMove(from, grid.neighbour(cell, direction), [&](Index to, MoveKind kind) {
                const int ways = leadsRound(from, first, second, to) + leadsRound(from, second, first, to);
                if (isOnFoot(kind) && ways >= waysNeeded(grid.corners)) addEdge(from, to, kind, true);
            });
        }
    }

    const BakeWindow& window_;
    Cost diagonal_;
    std::array<Cost, moveKindNames.size()> surcharges_{};
    NavPageData page_;
    std::unordered_map<LayerMask, std::uint16_t> layerSetOf_;
    std::uint16_t lastLayerSet_ = 0;
};

} // namespace

std::vector<NavPage> bakePages(const BakeWindow& window, const ColumnMap& columns, int chunk) {
    const ColumnChunk& source = *columns.chunks()[chunk];
    std::size_t floors = 0;
    for (int slot = 0; slot < chunkCells; ++slot)
        floors = std::max(floors, source.at(slot).size());
    std::vector<NavPage> pages;
    pages.reserve(floors);
    PageBaker baker(window);
    for (std::size_t floor = 0; floor < floors; ++floor)
        pages.push_back(baker.bake(source, columns.layout().squareOf(chunk), floor));
    return pages;
}

} // namespace cairn
