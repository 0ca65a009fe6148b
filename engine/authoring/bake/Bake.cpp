#include "engine/authoring/bake/Bake.h"

#include "engine/authoring/bake/BoxBlur.h"
#include "engine/authoring/bake/Clearance.h"
#include "engine/authoring/bake/Edges.h"
#include "engine/authoring/bake/LargeBodies.h"
#include "engine/authoring/bake/Links.h"
#include "engine/runtime/support/Parallel.h"

namespace cairn {
namespace {

/// How far a column's influence goes: under a large body, through walls for a wide one, the edge penalty, the blur, and
/// an edge's far end.
int reachOf(const Level& level, const Agent& agent) {
    const Mobility& body = agent.mobility;
    const int longestMove = std::max(body.size, body.leap + 1);
    return 2 * (body.size - 1) + body.radius + 1 + blurReach(level.grid, level.blur) + longestMove;
}

/// By chunk, the box of its cells that must be baked.
using StaleCells = std::map<int, CellRect>;

void markStale(StaleCells& stale, const ChunkLayout& layout, CellRect cells) {
    layout.forEachChunkIn(cells,
                          [&](int chunk) { stale[chunk] = stale[chunk].united(cells.clipped(layout.cellsOf(chunk))); });
}

/// Chunks that are baked in one window.
struct BakeTile {
    std::vector<int> chunks;
    CellRect box;
};

/// Square tiles: small enough for the cache, yet large beside the margin.
std::vector<BakeTile> tilesOf(const StaleCells& stale, int margin) {
    const int side = std::clamp(margin * 16 / chunkSide, 4, 32) * chunkSide;
    std::map<Cell, BakeTile> tiles;
    for (const auto& [chunk, cells] : stale) {
        BakeTile& tile = tiles[{cells.top / side, cells.left / side}];
        tile.chunks.push_back(chunk);
        tile.box = tile.box.united(cells);
    }
    std::vector<BakeTile> result;
    result.reserve(tiles.size());
    for (auto& [corner, tile] : tiles) {
        std::size_t areaApart = 0;
        for (const int chunk : tile.chunks)
            areaApart += stale.at(chunk).grown(margin).area();
        // Scattered edits do not pay for the ground between them.
        if (tile.box.grown(margin).area() <= areaApart)
            result.push_back(std::move(tile));
        else
            for (const int chunk : tile.chunks)
                result.push_back({{chunk}, stale.at(chunk)});
    }
    return result;
}

void bakeChunks(NavGraph::Parts& parts, const Level& level, const Agent& agent, const StaleCells& stale,
                const Progress& progress) {
    const TerrainTable terrain(level, agent);
    const int margin = reachOf(level, agent);
    const std::vector<BakeTile> tiles = tilesOf(stale, margin);
    std::vector<BakeWindow> windows(workerCount());
    inParallel(tiles.size(), progress, [&](const WorkPart& part) {
        const BakeTile& tile = tiles[part.index];
        BakeWindow& window = windows[part.worker];
        window.load(level, agent, terrain, tile.box.grown(margin).clipped(level.grid.bounds()));
        fitLargeBodies(window);
        window.joinOnFoot();
        keepClearOfWalls(window);
        blurPenalties(window, level.blur);
        for (std::size_t done = 0; const int chunk : tile.chunks) {
            report(part.progress, done++, tile.chunks.size());
            auto& baked = parts.chunks[chunk];
            std::vector<NavPage> pages = bakePages(window, level.columns, stale.at(chunk), baked.get());
            if (!baked || baked->floors != pages) baked = std::make_shared<const NavChunk>(std::move(pages));
        }
    });
    bakeLinks(parts, level);
}

NavGraph::Parts unbakedParts(const Level& level, const Agent& agent) {
    NavGraph::Parts parts{level.grid, agent.name, agent.mobility, {}, {}, {}, std::make_shared<Lineage>(true)};
    const TerrainTable terrain(level, agent);
    for (const Layer& layer : level.layers) {
        parts.layers.push_back({layer.key, layer.name, layer.solid()});
        parts.layerPenalties.push_back(terrain.of(layerMask(layer.key)).penalty);
    }
    return parts;
}

StaleCells cellsReached(const Level& level, const Agent& agent, const Level& before, const Agent& agentBefore) {
    const ChunkLayout layout = level.grid.chunks();
    std::vector<CellRect> changes = level.columns.differences(before.columns);
    if (const LayerMask layers = TerrainTable(level, agent).differences(TerrainTable(before, agentBefore)))
        for (int chunk = 0; chunk < layout.count(); ++chunk)
            if ((level.columns.chunks()[chunk]->layersUsed & layers) != 0) changes.push_back(layout.cellsOf(chunk));

    StaleCells stale;
    for (const CellRect& change : changes)
        markStale(stale, layout, change.grown(reachOf(level, agent)));
    return stale;
}

/// Marks the chunks that hold a move whose surcharge has changed.
void markRepriced(StaleCells& stale, const NavGraph::Parts& old, const Mobility& mobility) {
    unsigned kinds = 0;
    for (const MoveKind kind : {MoveKind::Step, MoveKind::Jump, MoveKind::Drop, MoveKind::Leap})
        if (mobility.surcharge(kind) != old.mobility.surcharge(kind)) kinds |= 1U << static_cast<unsigned>(kind);
    const auto isRepriced = [&](const Edge& edge) { return (kinds >> static_cast<unsigned>(edge.kind()) & 1) != 0; };
    for (int chunk = 0; kinds != 0 && chunk < std::ssize(old.chunks); ++chunk)
        for (const NavPage& page : old.chunks[chunk]->floors)
            if (std::ranges::any_of(page.allEdges(), isRepriced)) stale[chunk] = old.grid.chunks().cellsOf(chunk);
}

} // namespace

bool hasSameMoves(const Mobility& a, Mobility b) {
    for (const auto number : {&Mobility::stepCost, &Mobility::jumpCost, &Mobility::dropCost, &Mobility::leapCost,
                              &Mobility::turnCost, &Mobility::bodyRadius, &Mobility::speed})
        b.*number = a.*number;
    return a == b;
}

NavGraphPtr bake(const Level& level, const Agent& agent, const Progress& progress) {
    NavGraph::Parts parts = unbakedParts(level, agent);
    parts.chunks.resize(level.grid.chunks().count());
    StaleCells all;
    markStale(all, level.grid.chunks(), level.grid.bounds());
    bakeChunks(parts, level, agent, all, progress);
    return std::make_shared<const NavGraph>(std::move(parts));
}

NavGraphPtr rebake(const Level& level, const Agent& agent, const Level& before, const NavGraphPtr& baked,
                   const Progress& progress) {
    const NavGraph::Parts& old = baked->parts();
    const Agent* agentBefore = findNamed(before.agents, old.agent);
    if (!agentBefore || !hasSameMoves(agent.mobility, old.mobility) || level.grid != before.grid ||
        level.blur != before.blur)
        return bake(level, agent, progress);

    NavGraph::Parts parts = unbakedParts(level, agent);
    parts.chunks = old.chunks;
    parts.links = old.links;
    if (hasSameRules(agent, *agentBefore)) parts.lineage = old.lineage;
    StaleCells stale = cellsReached(level, agent, before, *agentBefore);
    markRepriced(stale, old, agent.mobility);
    bakeChunks(parts, level, agent, stale, progress);
    if (parts.chunks == old.chunks && parts.agent == old.agent && parts.layers == old.layers &&
        parts.layerPenalties == old.layerPenalties && parts.mobility == old.mobility)
        return baked;
    return std::make_shared<const NavGraph>(std::move(parts));
}

} // namespace cairn
