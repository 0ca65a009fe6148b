#include "engine/authoring/bake/BakeWindow.h"

#include "engine/runtime/support/HotLoops.h"

namespace cairn {

void BakeWindow::load(const Level& level, const Agent& agent, const TerrainTable& table, CellRect box) {
    grid = level.grid;
    mobility = agent.mobility;
    terrain = &table;
    cells = box;
    hasBarriers = false;
    grid.chunks().forEachChunkIn(box, [&](int chunk) { hasBarriers |= level.columns.chunks()[chunk]->hasBarriers; });
    const bool needsSpans = hasBarriers || mobility.radius > 0 || mobility.size > 1 || mobility.leap > 0;
    closers.clear();
    jointClosers.clear();
    std::size_t most = 0;
    grid.chunks().forEachChunkIn(box, [&](int chunk) { most += level.columns.chunks()[chunk]->spans.size(); });
    surfaces.resize(std::min(most, box.area() * maxFloors));
    spans.resize(needsSpans ? surfaces.size() : 0);
    columnStart.resize(box.area() + 1);

    const ChunkLayout layout = grid.chunks();
    const int height = mobility.height;
    Index index = 0, *start = columnStart.data();
    LayerMask layers = 0;
    Terrain ground = table.of(layers);
    for (int y = box.top; y < box.bottom; ++y) {
        const ColumnMap::ChunkPtr* chunks = &level.columns.chunks()[layout.chunkOf({0, y})];
        for (int x = box.left; x < box.right; ++x) {
            *start++ = index;
            const ColumnView stack = chunks[x >> chunkShift]->at(indexInChunk({x, y}));
            for (std::size_t floor = 0; floor < stack.size(); ++floor, ++index) {
                if (std::exchange(layers, stack[floor].layers) != stack[floor].layers) ground = table.of(layers);
                const Gap gap = gapAbove(stack, floor);
                const Footing footing = ground.blocked                ? Footing::BlockedTerrain
                                        : headroom(gap, gap) < height ? Footing::LowCeiling
                                                                      : Footing::Stands;
                surfaces[index] = {gap, ground.penalty, nodeId({x, y}, static_cast<int>(floor)), ground.blur,
                                   0,   footing};
                if (needsSpans) spans[index] = &stack[floor];
            }
        }
    }
    *start = index;
    surfaces.resize(index);
    if (needsSpans) spans.resize(index);
    if (hasBarriers) markFencedSides();
}

void BakeWindow::markFencedSides() {
    const auto mark = [this](Cell cell, unsigned sides) {
        for (auto [index, end] = column(cell); index < end; ++index)
            surfaces[index].fenced |= sides;
    };
    for (Index index = 0; index < count(); ++index) {
        if (spans[index]->barriers.empty()) continue;
        const unsigned sides = spans[index]->barriers.usedSides() & ((1U << grid.sideCount()) - 1);
        const Cell cell = surfaces[index].cell();
        mark(cell, sides);
        for (unsigned left = sides; left != 0; left &= left - 1)
            mark(grid.neighbour(cell, std::countr_zero(left)), 1U << grid.oppositeSide(std::countr_zero(left)));
    }
}

bool BakeWindow::hasBarrier(Cell cell, int side, Gap air) const {
    const auto stands = [&](Cell at, int facing) {
        for (auto [index, end] = column(at); index < end; ++index)
            if (overlaps(surfaces[index].gap, air) && (spans[index]->barriers.usedSides() >> facing & 1) != 0)
                return true;
        return false;
    };
    return hasBarriers && (stands(cell, side) || stands(grid.neighbour(cell, side), grid.oppositeSide(side)));
}

bool BakeWindow::cutsBarrier(Index from, Index to, int direction) const {
    const Gap air = sharedAir(surfaces[from].gap, surfaces[to].gap);
    const auto meets = [&](Index end, int side) {
        return (surfaces[end].fenced >> side & 1) != 0 && hasBarrier(surfaces[end].cell(), side, air);
    };
    return meets(from, direction % 4) || meets(from, (direction + 1) % 4) || meets(to, (direction + 2) % 4) ||
           meets(to, (direction + 3) % 4);
}

bool BakeWindow::passBarriers(Index from, int side, Move& move) const {
    // The move's air lies within that of both its surfaces, so it can meet no other floor's barriers.
    const Barriers::Sides &near = spans[from]->barriers.sides(), &far = spans[move.to]->barriers.sides();
    const int back = grid.oppositeSide(side);
    if ((near.on(side) | far.on(back)) == 0) return true;
    move.closers = near.on(side) | far.twoWay[back];
    if ((move.closers & terrain->blockedLayers()) != 0) return false;
    move.toll =
        terrain->tollOf(near.twoWay[side]) + terrain->tollOf(near.oneWay[side]) + terrain->tollOf(far.twoWay[back]);
    if (isOnFoot(move.kind)) move.kind = MoveKind::Cross;
    return true;
}

CAIRN_HOT void BakeWindow::joinOnFoot() {
    for (int side = 0; side < grid.sideCount(); ++side)
        onFoot[side].assign(surfaces.size(), none);
    for (int side = 0; side < grid.sideCount() / 2; ++side) {
        std::vector<Index>& onward = onFoot[side];
        std::vector<Index>& back = onFoot[grid.oppositeSide(side)];
        for (Index from = 0; from < count(); ++from) {
            if (!surfaces[from].stands()) continue;
            forEachMove(from, side, [&](const Move& move) {
                if (!isOnFoot(move.kind)) return;
                onward[from] = move.to;
                back[move.to] = from;
            });
        }
    }
}

} // namespace cairn
