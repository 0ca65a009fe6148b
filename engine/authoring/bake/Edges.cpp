#include "engine/authoring/bake/Edges.h"

#include "engine/authoring/bake/LargeBodies.h"
#include "engine/authoring/bake/Leaps.h"
#include "engine/runtime/support/FreshMemory.h"
#include "engine/runtime/support/HotLoops.h"

#include <unordered_map>

namespace cairn {
namespace {

class PageBaker {
public:
    using Index = BakeWindow::Index;

    PageBaker(const BakeWindow& window, CellRect cells, const NavChunk* earlier)
        : window_(window), cells_(cells), earlier_(earlier), diagonal_(toCost(window.grid.diagonalCost)) {
        for (const MoveKind kind : {MoveKind::Step, MoveKind::Jump, MoveKind::Drop, MoveKind::Leap})
            surcharges_[static_cast<std::size_t>(kind)] = toCost(window.mobility.surcharge(kind));
        for (std::size_t side = 0; side < onFoot_.size(); ++side)
            onFoot_[side] = window.onFoot[side].data();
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
                baked = cells_.contains(cell) ? bakeSurface(window_.column(cell).first + static_cast<Index>(floor))
                                              : keepSurface(earlier_->floors[floor], indexInChunk(cell));
                baked.layerSet = layerSet(spans[floor].layers);
                if (!spans[floor].barriers.empty()) addBarriers(cell, spans[floor].barriers);
                if (floor == 0 && spans[0].bottom != bedrock) {
                    page_.undersides.resize(chunkCells, bedrock);
                    page_.undersides[indexInChunk(cell)] = spans[0].bottom;
                }
            }
            page_.endCell(baked);
        });
        NavPageData copy; // which has no room to spare
        copy.edges.reserve(page_.edges.size());
        prepareToWrite(copy.edges.data(), std::span(page_.edges).size_bytes());
        copy = page_;
        return NavPage::owning(std::move(copy));
    }

private:
    Penalty penalty(Index index) const { return static_cast<Penalty>(window_.penalties[index]); }

    NavSurface bakeSurface(Index index) {
        const BakeWindow::Surface& surface = window_.surfaces[index];
        if (surface.stands()) addEdges(index);
        if (surface.stands() && !window_.closers.empty()) addNodeClosers(index);
        return {surface.stands() ? penalty(index) : 0, surface.gap, 0, surface.footing};
    }

    /// Its closers are numbered anew, so that the page is the very one that a whole bake gives.
    NavSurface keepSurface(const NavPage& old, int cell) {
        for (const Edge& edge : old.edgesOf(cell)) {
            if (edge.kind() == MoveKind::Link) continue;
            page_.edges.push_back(edge);
            if (old.edgeClosers.empty()) continue;
            keepClosers(page_.edgeClosers, page_.edges.size(), old, old.edgeClosers[&edge - old.edges]);
        }
        if (!old.nodeClosers.empty()) keepClosers(page_.nodeClosers, cell + 1, old, old.nodeClosers[cell]);
        return old.surface(cell);
    }

    void keepClosers(std::vector<std::uint32_t>& indices, std::size_t count, const NavPage& old, std::uint32_t at) {
        if (at == 0) return;
        Closers closers{old.closers[at] & ~Closers::more};
        while ((old.closers[at] & Closers::more) != 0)
            closers.jointly.push_back(old.closers[++at] & ~Closers::more);
        store(indices, count, std::move(closers));
    }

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
        if (closers != Closers{}) store(page_.nodeClosers, page_.cells.size(), std::move(closers));
    }

    void addBarriers(Cell cell, Barriers barriers) {
        barriers.forEach([&](Barrier barrier) {
            if (barrier.side >= window_.grid.sideCount()) return;
            page_.barriers.emplace_back(indexInChunk(cell), barrier.side, layerBit(barrier.key), barrier.oneWay,
                                        (layerMask(barrier.key) & window_.terrain->blockedLayers()) != 0);
        });
    }

    Edge edgeOf(Index from, Index to, MoveKind kind, bool diagonal, Cost length, Cost toll = 0) const {
        const BakeWindow::Surface& target = window_.surfaces[to];
        const bool isBare = (penalty(from) | penalty(to)) == 0;
        const Cost cost = (isBare ? length : crossingCost(window_.grid.costs, length, penalty(from), penalty(to))) +
                          surcharges_[static_cast<std::size_t>(kind)] + toll;
        return {target.node, kind, diagonal, std::min(cost, Edge::highestCost)};
    }

    void addMove(Index from, const BakeWindow::Move& move) {
        page_.edges.push_back(edgeOf(from, move.to, move.kind, false, sideLength * move.cells, move.toll));
        if (move.closers != 0) store(page_.edgeClosers, page_.edges.size(), {move.closers});
    }

    /// Whether no other floor of the column of `there` shares enough air with `here` for a move.
    bool isOnlyFloorFor(const BakeWindow::Surface& here, const BakeWindow::Surface& there) const {
        const int height = window_.mobility.height;
        return there.gap.top - here.gap.top < height &&
               (there.gap.ceiling == sky || headroom(here.gap, {there.gap.ceiling, sky}) < height);
    }

    /// Most surfaces have just one walk or step in each direction, and no barrier near. False if this one has not.
    template <int sides, int directions>
    CAIRN_HOT bool addOpenGround(Index from) {
        const BakeWindow::Surface& here = window_.surfaces[from];
        std::array<Index, directions> ends;
        if (here.fenced != 0) return false;
        CAIRN_UNROLL
        for (int direction = 0; direction < directions; ++direction) {
            const bool diagonal = direction >= sides;
            const int first = direction % 4, second = (direction + 1) % 4;
            const Index to = ends[direction] = diagonal ? onFoot_[second][ends[first]] : onFoot_[direction][from];
            if (to == BakeWindow::none) return false;
            const BakeWindow::Surface& there = window_.surfaces[to];
            if (diagonal && (to != onFoot_[first][ends[second]] || there.fenced != 0 ||
                             !classifyMove(window_.mobility, here.gap, there.gap).onFoot()))
                return false;
            if (!isOnlyFloorFor(here, there)) return false;
        }
        CAIRN_UNROLL
        for (int direction = 0; direction < directions; ++direction) {
            const bool diagonal = direction >= sides,
                       isLevel = window_.surfaces[ends[direction]].gap.top == here.gap.top;
            page_.edges.push_back(edgeOf(from, ends[direction], isLevel ? MoveKind::Walk : MoveKind::Step, diagonal,
                                         diagonal ? diagonal_ : sideLength));
        }
        return true;
    }

    Index roundCorner(Index from, int first, int second) const {
        const Index beside = window_.onFoot[first][from];
        return beside == BakeWindow::none ? beside : window_.onFoot[second][beside];
    }

    void addDiagonals(Index from, int direction) {
        const Grid& grid = window_.grid;
        const BakeWindow::Surface& here = window_.surfaces[from];
        const int first = direction % 4, second = (direction + 1) % 4;
        const Index oneWay = roundCorner(from, first, second), otherWay = roundCorner(from, second, first);
        const int needed = waysNeeded(grid.corners);
        if (needed == 2 && (oneWay != otherWay || oneWay == BakeWindow::none)) return;
        // Where both ways must lead there, the column need not be looked up.
        auto [to, end] =
            needed == 2 ? std::pair(oneWay, oneWay + 1) : window_.column(grid.neighbour(here.cell(), direction));
        for (; to < end; ++to) {
            const MoveVerdict verdict = classifyMove(window_.mobility, here.gap, window_.surfaces[to].gap);
            if (!verdict.onFoot() || !window_.surfaces[to].stands() ||
                (oneWay == to ? 1 : 0) + (otherWay == to ? 1 : 0) < needed)
                continue;
            if (window_.mobility.size > 1 ? bodyPassesCorner(window_, from, to, direction)
                                          : !window_.hasBarriers || !window_.cutsBarrier(from, to, direction))
                page_.edges.push_back(edgeOf(from, to, verdict.kind, true, diagonal_));
        }
    }

    void addEdges(Index from) {
        const Grid& grid = window_.grid;
        const bool isOpen = window_.mobility.size == 1 && (grid.isHex()                 ? addOpenGround<6, 6>(from)
                                                           : grid.directionCount() == 8 ? addOpenGround<4, 8>(from)
                                                                                        : addOpenGround<4, 4>(from));
        for (int side = 0; !isOpen && side < grid.sideCount(); ++side)
            window_.forEachMove(from, side, [&](const BakeWindow::Move& move) { addMove(from, move); });
        for (int direction = grid.sideCount(); !isOpen && direction < grid.directionCount(); ++direction)
            addDiagonals(from, direction);
        if (!leaps(window_.mobility)) return;
        leaps_.clear();
        for (int side = 0; side < grid.sideCount(); ++side)
            findLeaps(window_, from, side, leaps_);
        for (const BakeWindow::Move& leap : leaps_)
            addMove(from, leap);
    }

    const BakeWindow& window_;
    CellRect cells_;
    const NavChunk* earlier_;
    Cost diagonal_;
    std::array<const Index*, maxSides> onFoot_{};
    std::array<Cost, moveKindNames.size()> surcharges_{};
    NavPageData page_;
    std::unordered_map<LayerMask, std::uint16_t> layerSetOf_;
    std::uint16_t lastLayerSet_ = 0;
    std::map<Closers, std::uint32_t> closersAt_;
    std::vector<BakeWindow::Move> leaps_;
};

} // namespace

std::vector<NavPage> bakePages(const BakeWindow& window, const ColumnMap& columns, CellRect cells,
                               const NavChunk* earlier) {
    const int chunk = columns.layout().chunkOf({cells.left, cells.top});
    const ColumnChunk& source = *columns.chunks()[chunk];
    std::size_t floors = 0;
    for (int slot = 0; slot < chunkCells; ++slot)
        floors = std::max(floors, source.at(slot).size());
    std::vector<NavPage> pages;
    pages.reserve(floors);
    PageBaker baker(window, cells, earlier);
    for (std::size_t floor = 0; floor < floors; ++floor)
        pages.push_back(baker.bake(source, columns.layout().squareOf(chunk), floor));
    return pages;
}

} // namespace cairn
