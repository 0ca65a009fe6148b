#include "engine/authoring/bake/Edges.h"

#include "engine/authoring/bake/LargeBodies.h"
#include "engine/authoring/bake/Leaps.h"

#include <unordered_map>

namespace cairn {
namespace {

class PageBaker {
public:
    using Index = BakeWindow::Index;

    explicit PageBaker(const BakeWindow& window) : window_(window), diagonal_(toCost(window.grid.diagonalCost)) {
        for (const MoveKind kind : {MoveKind::Step, MoveKind::Jump, MoveKind::Drop, MoveKind::Leap})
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
        page_.closers.clear();
        page_.nodeClosers.clear();
        page_.edgeClosers.clear();
        page_.barriers.clear();
        page_.undersides.clear();
        closersAt_.clear();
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
                if (surface.stands() && !window_.closers.empty()) addNodeClosers(index);
                if (!spans[floor].barriers.empty()) addBarriers(cell, spans[floor].barriers);
                if (floor == 0 && spans[0].bottom != bedrock) {
                    page_.undersides.resize(chunkCells, bedrock);
                    page_.undersides[indexInChunk(cell)] = spans[0].bottom;
                }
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

    /// Notes for the latest of `count` nodes or edges where its closers are stored.
    void store(std::vector<std::uint32_t>& indices, std::size_t count, Closers closers) {
        if (page_.closers.empty()) page_.closers.push_back(0);
        const auto [entry, added] = closersAt_.try_emplace(std::move(closers), page_.closers.size());
        if (added) {
            page_.closers.push_back(entry->first.any);
            for (const LayerMask set : entry->first.jointly) {
                page_.closers.back() |= Closers::more;
                page_.closers.push_back(set);
            }
        }
        indices.resize(count);
        indices.back() = entry->second;
    }

    void addNodeClosers(Index index) {
        const LayerMask own = window_.layersOf(index);
        Closers closers{window_.closers[index] & ~own};
        if (const auto sets = window_.jointClosers.find(index); sets != window_.jointClosers.end())
            std::ranges::copy_if(sets->second, std::back_inserter(closers.jointly),
                                 [&](LayerMask set) { return (set & (own | closers.any)) == 0; });
        if (closers != Closers{}) store(page_.nodeClosers, page_.surfaces.size() + 1, std::move(closers));
    }

    void addBarriers(Cell cell, Barriers barriers) {
        barriers.forEach([&](Barrier barrier) {
            if (barrier.side >= window_.grid.sideCount()) return;
            page_.barriers.emplace_back(indexInChunk(cell), barrier.side, layerBit(barrier.key), barrier.oneWay,
                                        (layerMask(barrier.key) & window_.terrain->blockedLayers()) != 0);
        });
    }

    void addEdge(Index from, const BakeWindow::Move& move, bool diagonal) {
        const BakeWindow::Surface& target = window_.surfaces[move.to];
        const Cost length = diagonal ? diagonal_ : sideLength * move.cells;
        const Cost cost = crossingCost(window_.grid.costs, length, penalty(from), penalty(move.to)) +
                          surcharges_[static_cast<std::size_t>(move.kind)] + move.toll;
        page_.edges.emplace_back(nodeId(target.cell(), target.floor), move.kind, diagonal,
                                 std::min(cost, Edge::highestCost));
        if (move.closers != 0) store(page_.edgeClosers, page_.edges.size(), {move.closers});
    }

    int leadsRound(Index from, int first, int second, Index to) const {
        const Index beside = window_.onFoot[first][from];
        return beside != BakeWindow::none && window_.onFoot[second][beside] == to ? 1 : 0;
    }

    void addDiagonals(Index from, int direction) {
        const Grid& grid = window_.grid;
        const BakeWindow::Surface& here = window_.surfaces[from];
        const int first = direction % 4, second = (direction + 1) % 4;
        for (auto [to, end] = window_.column(grid.neighbour(here.cell(), direction)); to < end; ++to) {
            const MoveVerdict verdict = classifyMove(window_.mobility, here.gap, window_.surfaces[to].gap);
            if (!verdict.onFoot() || !window_.surfaces[to].stands() ||
                leadsRound(from, first, second, to) + leadsRound(from, second, first, to) < waysNeeded(grid.corners))
                continue;
            if (window_.mobility.size > 1 ? bodyPassesCorner(window_, from, to, direction)
                                          : !window_.hasBarriers || !window_.cutsBarrier(from, to, direction))
                addEdge(from, {to, verdict.kind}, true);
        }
    }

    void addEdges(Index from) {
        const Grid& grid = window_.grid;
        for (int side = 0; side < grid.sideCount(); ++side)
            window_.forEachMove(from, side, [&](const BakeWindow::Move& move) { addEdge(from, move, false); });
        for (int direction = grid.sideCount(); direction < grid.directionCount(); ++direction)
            addDiagonals(from, direction);
        if (!leaps(window_.mobility)) return;
        leaps_.clear();
        for (int side = 0; side < grid.sideCount(); ++side)
            findLeaps(window_, from, side, leaps_);
        for (const BakeWindow::Move& leap : leaps_)
            addEdge(from, leap, false);
    }

    const BakeWindow& window_;
    Cost diagonal_;
    std::array<Cost, moveKindNames.size()> surcharges_{};
    NavPageData page_;
    std::unordered_map<LayerMask, std::uint16_t> layerSetOf_;
    std::uint16_t lastLayerSet_ = 0;
    std::map<Closers, std::uint32_t> closersAt_;
    std::vector<BakeWindow::Move> leaps_;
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
