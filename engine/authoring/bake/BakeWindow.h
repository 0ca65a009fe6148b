#pragma once

#include "engine/authoring/level/TerrainTable.h"

namespace cairn {

/// The surfaces of a box of cells in flat arrays, on which the stages of the bake work. Results near a side of the box
/// that is not the map's rim are wrong, so callers leave a margin.
struct BakeWindow {
    /// A surface's position in the arrays.
    using Index = std::int32_t;
    static constexpr Index none = -1;

    struct Surface {
        Gap gap;
        Penalty terrainPenalty = 0;
        std::int16_t x = 0;
        std::int16_t y = 0;
        std::uint8_t floor = 0;
        bool blur = true;
        Footing footing = Footing::Stands;

        Cell cell() const { return {x, y}; }
        bool stands() const { return footing == Footing::Stands; }
    };

    /// Reads the columns, and settles where terrain and ceilings let the agent stand.
    void load(const Level& level, const Agent& agent, const TerrainTable& terrain, CellRect box);
    /// Fills in `onFoot`.
    void joinOnFoot();

    Index count() const { return static_cast<Index>(surfaces.size()); }
    /// The first surface of a column and the one after its last. The two are equal outside the box.
    std::pair<Index, Index> column(Cell cell) const {
        if (!cells.contains(cell)) return {0, 0};
        return {columnStart[cells.indexOf(cell)], columnStart[cells.indexOf(cell) + 1]};
    }
    /// Calls `visit(index, kind)` for each move from a surface into a neighbouring column.
    template <class Visit>
    void forEachMove(Index from, Cell into, Visit&& visit) const {
        for (auto [to, end] = column(into); to < end; ++to) {
            const MoveVerdict verdict = classifyMove(mobility, surfaces[from].gap, surfaces[to].gap);
            if (verdict.possible() && surfaces[to].stands()) visit(to, verdict.kind);
        }
    }

    Grid grid;
    Mobility mobility;
    CellRect cells;
    std::vector<Index> columnStart;
    std::vector<Surface> surfaces;
    std::array<std::vector<Index>, maxSides> onFoot; ///< by side, where a walk or step leads from each surface
    std::vector<std::int64_t> penalties;             ///< in hundredths once the blur is done
};

} // namespace cairn
