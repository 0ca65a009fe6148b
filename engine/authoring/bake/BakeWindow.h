#pragma once

#include "engine/authoring/level/TerrainTable.h"
#include "engine/runtime/graph/NavChunk.h"

#include <set>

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
        NodeId node = noNode;
        bool blur = true;
        std::uint8_t fenced = 0; ///< a bit for each side of its cell that has a barrier, on any floor of either column
        Footing footing = Footing::Stands;

        Cell cell() const { return cellOf(node); }
        bool stands() const { return footing == Footing::Stands; }
    };

    /// Along a side's direction.
    struct Move {
        Index to = none;
        MoveKind kind = MoveKind::Walk;
        int cells = 1;         ///< how far it goes
        Cost toll = 0;         ///< of the barriers that it passes
        LayerMask closers = 0; ///< besides those of its ends
    };

    /// What a large agent covers when it stands on each surface.
    struct Bodies {
        std::array<std::vector<Index>, 4> joined; ///< by side, the surface that one body may share with each
        std::vector<Gap> gaps;                    ///< the highest top and the lowest ceiling under each body
    };

    /// Reads the columns, and settles where terrain and ceilings let the agent stand.
    void load(const Level& level, const Agent& agent, const TerrainTable& table, CellRect box);
    /// Fills in `onFoot`.
    void joinOnFoot();

    Index count() const { return static_cast<Index>(surfaces.size()); }

    /// The first surface of a column and the one after its last. The two are equal outside the box.
    std::pair<Index, Index> column(Cell cell) const {
        if (!cells.contains(cell)) return {0, 0};
        return {columnStart[cells.indexOf(cell)], columnStart[cells.indexOf(cell) + 1]};
    }

    /// Only where `spans` is filled in.
    LayerMask layersOf(Index index) const { return spans[index]->layers; }

    /// Whether a barrier on a cell's side overlaps some air. The cell must lie in the box.
    bool hasBarrier(Cell cell, int side, Gap air) const;
    /// Whether a diagonal between these surfaces would pass the end of a barrier.
    bool cutsBarrier(Index from, Index to, int direction) const;

    /// Calls `visit(move)` for each move into the next column that a body of one cell could make.
    template <class Visit>
    void forEachCellMove(Index from, int side, Visit&& visit) const {
        const Surface& here = surfaces[from];
        for (auto [to, end] = column(grid.neighbour(here.cell(), side)); to < end; ++to) {
            const MoveVerdict verdict = classifyMove(mobility, here.gap, surfaces[to].gap);
            if (!verdict.possible() || !bears(surfaces[to].footing)) continue;
            Move move{to, verdict.kind};
            if ((here.fenced >> side & 1) == 0 || passBarriers(from, side, move)) visit(move);
        }
    }

    /// Calls `visit(move)` for each move of the agent across a side, leaps aside.
    template <class Visit>
    void forEachMove(Index from, int side, Visit&& visit) const {
        const auto offer = [&](const Move& move) {
            if (surfaces[move.to].stands()) visit(move);
        };
        if (mobility.size > 1)
            forEachBodyMove(from, side, offer);
        else
            forEachCellMove(from, side, offer);
    }

    Grid grid;
    Mobility mobility;
    const TerrainTable* terrain = nullptr;
    CellRect cells;
    bool hasBarriers = false;
    std::vector<Index> columnStart;
    std::vector<Surface> surfaces;
    std::vector<const Span*> spans; ///< of each surface; empty unless barriers or the agent's body need them
    Bodies bodies;
    std::array<std::vector<Index>, maxSides> onFoot; ///< by side, where a walk or step leads from each surface
    std::vector<std::int64_t> penalties;             ///< in hundredths once the blur is done
    std::vector<LayerMask> closers;                  ///< `Closers::any` of each surface; empty for a small agent
    std::map<Index, std::set<LayerMask>> jointClosers;

private:
    void markFencedSides();
    /// False if a barrier blocks the move; otherwise it gains their toll.
    bool passBarriers(Index from, int side, Move& move) const;
    /// In `LargeBodies.cpp`.
    void forEachBodyMove(Index from, int side, const std::function<void(const Move&)>& visit) const;
};

} // namespace cairn
