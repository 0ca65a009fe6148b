#include "engine/authoring/bake/Bake.h"

#include "engine/authoring/bake/BoxBlur.h"
#include "engine/authoring/bake/Clearance.h"
#include "engine/authoring/bake/Edges.h"
#include "engine/authoring/bake/LargeBodies.h"
#include "engine/authoring/bake/Links.h"

namespace cairn {
namespace {

/// How far a column's influence goes: under a large body, through walls for a wide one, the edge penalty, the blur, and
/// an edge's far end.
int reachOf(const Level& level, const Agent& agent) {
    const Mobility& body = agent.mobility;
    const int longestMove = std::max(body.size, body.leap + 1);
    return 2 * (body.size - 1) + body.radius + 1 + blurReach(level.grid, level.blur) + longestMove;
}

/// Groups chunks into square tiles that are baked as one window: small enough for the cache, yet large beside the
/// margin.
std::vector<std::vector<int>> tilesOf(const ChunkLayout& layout, const std::vector<bool>& dirty, int margin) {
    const int side = std::clamp(margin * 16 / chunkSide, 8, 32) * chunkSide;
    std::map<Cell, std::vector<int>> tiles;
    for (int chunk = 0; chunk < layout.count(); ++chunk)
        if (dirty[chunk])
            tiles[{layout.squareOf(chunk).top / side, layout.squareOf(chunk).left / side}].push_back(chunk);
    std::vector<std::vector<int>> result;
    result.reserve(tiles.size());
    for (auto& [corner, chunks] : tiles) {
        CellRect box;
        for (const int chunk : chunks)
            box = box.united(layout.squareOf(chunk));
        // Scattered edits do not pay for the ground between them.
        if (box.grown(margin).area() <= chunks.size() * layout.squareOf(0).grown(margin).area())
            result.push_back(std::move(chunks));
        else
            for (const int chunk : chunks)
                result.push_back({chunk});
    }
    return result;
}

void bakeChunks(NavGraph::Parts& parts, const Level& level, const Agent& agent, const std::vector<bool>& dirty,
                const Progress& progress) {
    const ChunkLayout layout = level.grid.chunks();
    const TerrainTable terrain(level, agent);
    const int margin = reachOf(level, agent);
    const auto total = std::count(dirty.begin(), dirty.end(), true);
    std::ptrdiff_t done = 0;
    BakeWindow window;
    for (const std::vector<int>& tile : tilesOf(layout, dirty, margin)) {
        CellRect box;
        for (const int chunk : tile)
            box = box.united(layout.squareOf(chunk));
        window.load(level, agent, terrain, box.grown(margin).clipped(layout.bounds()));
        fitLargeBodies(window);
        window.joinOnFoot();
        keepClearOfWalls(window);
        blurPenalties(window, level.blur);
        for (const int chunk : tile) {
            report(progress, done++, total);
            std::vector<NavPage> pages = bakePages(window, level.columns, chunk);
            if (!parts.chunks[chunk] || parts.chunks[chunk]->floors != pages)
                parts.chunks[chunk] = std::make_shared<const NavChunk>(std::move(pages));
        }
    }
    bakeLinks(parts, level);
}

NavGraph::Parts unbakedParts(const Level& level, const Agent& agent) {
    NavGraph::Parts parts{level.grid, agent.name, agent.mobility, {}, {}, {}};
    for (const Layer& layer : level.layers)
        parts.layers.push_back({layer.key, layer.name, layer.solid()});
    parts.chunks.resize(level.grid.chunks().count());
    return parts;
}

std::vector<bool> chunksReached(const Level& level, const Agent& agent, const Level& before, const Agent& agentBefore) {
    const ChunkLayout layout = level.grid.chunks();
    std::vector<CellRect> changes = level.columns.differences(before.columns);
    if (const LayerMask layers = TerrainTable(level, agent).differences(TerrainTable(before, agentBefore)))
        for (int chunk = 0; chunk < layout.count(); ++chunk)
            if ((level.columns.chunks()[chunk]->layersUsed & layers) != 0) changes.push_back(layout.cellsOf(chunk));

    std::vector<bool> dirty(layout.count());
    for (const CellRect& change : changes)
        layout.forEachChunkIn(change.grown(reachOf(level, agent)), [&](int chunk) { dirty[chunk] = true; });
    return dirty;
}

/// Marks the chunks that hold a move whose surcharge has changed.
void markRepriced(std::vector<bool>& dirty, const NavGraph::Parts& old, const Mobility& mobility) {
    unsigned kinds = 0;
    for (const MoveKind kind : {MoveKind::Step, MoveKind::Jump, MoveKind::Drop, MoveKind::Leap})
        if (mobility.surcharge(kind) != old.mobility.surcharge(kind)) kinds |= 1U << static_cast<unsigned>(kind);
    const auto isRepriced = [&](const Edge& edge) { return (kinds >> static_cast<unsigned>(edge.kind()) & 1) != 0; };
    for (std::size_t chunk = 0; kinds != 0 && chunk < dirty.size(); ++chunk)
        for (const NavPage& page : old.chunks[chunk]->floors)
            dirty[chunk] = dirty[chunk] || std::ranges::any_of(page.allEdges(), isRepriced);
}

} // namespace

bool hasSameMoves(const Mobility& a, Mobility b) {
    for (const auto cost :
         {&Mobility::stepCost, &Mobility::jumpCost, &Mobility::dropCost, &Mobility::leapCost, &Mobility::turnCost})
        b.*cost = a.*cost;
    b.bodyRadius = a.bodyRadius;
    return a == b;
}

NavGraphPtr bake(const Level& level, const Agent& agent, const Progress& progress) {
    NavGraph::Parts parts = unbakedParts(level, agent);
    bakeChunks(parts, level, agent, std::vector<bool>(parts.chunks.size(), true), progress);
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
    std::vector<bool> dirty = chunksReached(level, agent, before, *agentBefore);
    markRepriced(dirty, old, agent.mobility);
    bakeChunks(parts, level, agent, dirty, progress);
    if (parts.chunks == old.chunks && parts.agent == old.agent && parts.layers == old.layers &&
        parts.mobility == old.mobility)
        return baked;
    return std::make_shared<const NavGraph>(std::move(parts));
}

} // namespace cairn
