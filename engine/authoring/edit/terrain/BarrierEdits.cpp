#include "engine/authoring/edit/terrain/BarrierEdits.h"

#include <set>
#include <tuple>

namespace cairn {
namespace {

bool airsOverlap(Gap a, Gap b) {
    const Gap shared = sharedAir(a, b);
    return shared.top < shared.ceiling;
}

/// One cell's part in a side.
struct SideFace {
    SideFace(const Level& level, GridSide where, const FloorChoice& floors)
        : at(where), column(level.columns.at(where.cell)), floor(floors.floorIn(column)) {}

    bool exists() const { return floor >= 0; }
    Gap air() const { return gapAbove(column, floor); }
    LayerMask layers() const { return exists() ? column[floor].barriers.sides().on(at.side) : 0; }

    GridSide at;
    ColumnView column;
    int floor;
};

/// Whether a new barrier belongs on the other face. A wall at the edge of an upper floor stands on that floor, and a
/// wall beside a covered floor ends at its ceiling.
bool standsAcross(const SideFace& own, const SideFace& other, const BarrierRule& rule) {
    if (!own.exists() || !other.exists() || rule.room) return !own.exists();
    const auto rank = [&](const SideFace& face) {
        const Gap air = face.air();
        return std::tuple(std::abs(air.top - rule.floors.nearZ.value_or(maxHeight)), air.ceiling, face.layers() == 0);
    };
    return rank(other) < rank(own);
}

/// Collects changes to barriers, so that each chunk is packed once.
class BarrierChanges {
public:
    explicit BarrierChanges(Level& level) : level_(level) {}

    Barriers& on(Cell cell, int floor) {
        const ColumnView column = level_.columns.at(cell);
        return columns_.try_emplace(cell, column.begin(), column.end()).first->second[floor].barriers;
    }

    void add(const SideFace& face, int floor, LayerMask layers, bool oneWay) {
        forEachLayerBit(layers, [&](int bit) {
            Barriers& barriers = on(face.at.cell, floor);
            barriers = barriers.with({face.at.side, layerKey(bit), oneWay});
        });
    }

    /// Takes barriers off a face. A tall one may also have closed other floors across the line, which keep their part.
    void clear(const SideFace& face, const SideFace& across, LayerMask keep) {
        if ((face.layers() & ~keep) == 0) return;
        Barriers& barriers = on(face.at.cell, face.floor);
        const LayerMask twoWay = barriers.sides().twoWay[face.at.side] & ~keep;
        barriers = barriers.without(face.at.side, ~keep);
        for (int floor = 0; across.exists() && floor < std::ssize(across.column); ++floor)
            if (floor != across.floor && airsOverlap(face.air(), gapAbove(across.column, floor)))
                add(across, floor, twoWay, false);
    }

    void apply() {
        CellSet cells;
        for (const auto& entry : columns_)
            cells.insert(entry.first);
        level_.columns.edit(cells, [this](Cell cell, Column& column) { column = columns_.at(cell); });
    }

private:
    Level& level_;
    std::map<Cell, Column> columns_;
};

/// Calls `change(changes, own, other)` once for each line, however often a stroke has passed over it.
void changeEachSide(Level& level, const GridSides& sides, const BarrierRule& rule, auto change) {
    BarrierChanges changes(level);
    std::set<std::pair<Cell, Cell>> done;
    for (const GridSide side : sides) {
        const GridSide back = reversedSide(level.grid, side);
        if (rule.within && !rule.within->contains(side.cell) && !rule.within->contains(back.cell)) continue;
        if (done.insert(std::minmax(side.cell, back.cell)).second)
            change(changes, SideFace(level, side, rule.floors), SideFace(level, back, rule.floors));
    }
    changes.apply();
}

} // namespace

std::optional<int> barrierFooting(const Level& level, GridSide side, const BarrierRule& rule) {
    const SideFace own(level, side, rule.floors), other(level, reversedSide(level.grid, side), rule.floors);
    const SideFace& holder = standsAcross(own, other, rule) ? other : own;
    return holder.exists() ? std::optional<int>(holder.air().top) : std::nullopt;
}

LayerMask barrierLayersAt(const Level& level, GridSide side, const FloorChoice& floors) {
    return SideFace(level, side, floors).layers() | SideFace(level, reversedSide(level.grid, side), floors).layers();
}

void drawBarriers(Level& level, const GridSides& sides, std::optional<char> key, const BarrierRule& rule) {
    changeEachSide(level, sides, rule, [&](BarrierChanges& changes, const SideFace& own, const SideFace& other) {
        changes.clear(own, other, rule.keep);
        changes.clear(other, own, rule.keep);
        const SideFace& holder = standsAcross(own, other, rule) ? other : own;
        if (key && holder.exists()) changes.add(holder, holder.floor, layerMask(*key), false);
    });
}

void flipBarriers(Level& level, const GridSides& sides, const BarrierRule& rule) {
    changeEachSide(level, sides, rule, [&](BarrierChanges& changes, const SideFace& own, const SideFace& other) {
        if (!own.exists() || !other.exists()) return;
        const LayerMask layers = (own.layers() | other.layers()) & ~rule.keep;
        const LayerMask stopsOwn = own.layers() | other.column[other.floor].barriers.sides().twoWay[other.at.side];
        changes.clear(own, other, rule.keep);
        changes.clear(other, own, rule.keep);
        changes.add(other, other.floor, layers & stopsOwn, true);
        changes.add(own, own.floor, layers & ~stopsOwn, true);
    });
}

void gatherBarriers(Level& level, const CellSet& cells, LayerMask keep) {
    if (!level.columns.hasBarriers()) return;
    BarrierChanges changes(level);
    const auto gather = [&](GridSide side, GridSide back) {
        const SideFace inner(level, side, {});
        const ColumnView outer = level.columns.at(back.cell);
        for (int from = 0; from < std::ssize(outer); ++from) {
            const LayerMask layers = outer[from].barriers.sides().twoWay[back.side] & ~keep;
            const int to = layers != 0 ? floorAt(inner.column, outer[from].top) : -1;
            if (to < 0 || gapAbove(inner.column, to) != gapAbove(outer, from)) continue;
            changes.on(back.cell, from) = changes.on(back.cell, from).without(back.side, layers);
            changes.add(inner, to, layers, false);
        }
    };
    cells.forEach([&](Cell cell) {
        for (GridSide side{cell, 0}; side.side < level.grid.sideCount(); ++side.side)
            if (const GridSide back = reversedSide(level.grid, side); !cells.contains(back.cell)) gather(side, back);
    });
    changes.apply();
}

} // namespace cairn
