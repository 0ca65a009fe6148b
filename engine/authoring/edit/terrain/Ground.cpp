#include "engine/authoring/edit/terrain/Ground.h"

#include "engine/authoring/edit/terrain/CellRim.h"

#include <map>

namespace cairn {
namespace {

class GroundTally {
public:
    GroundTally(const Level& level, const CellSet& cells) {
        cells.forEach([&](Cell cell) {
            const ColumnView column = level.columns.at(cell);
            if (column.empty()) {
                ++voids_;
                return;
            }
            ++surfaces_;
            // A wall is no ground, and counts only where there is nothing else.
            const Layer* terrain = level.terrainOf(column[0].layers);
            const bool isWall = terrain && terrain->solid();
            Height& height = (isWall ? walls_ : heights_)[column[0].top];
            ++height.count;
            ++height.spans[{isWall ? 0 : column[0].layers, column[0].bottom}];
        });
    }

    bool mostlyVoid() const { return voids_ > surfaces_; }
    std::optional<Span> ground() const { return commonest(heights_); }
    std::optional<Span> underWalls() const { return commonest(walls_); }

private:
    struct Height {
        std::size_t count = 0;
        std::map<std::pair<LayerMask, std::int16_t>, std::size_t> spans; ///< by layers and bottom
    };
    using Heights = std::map<std::int16_t, Height>;

    static std::optional<Span> commonest(const Heights& heights) {
        if (heights.empty()) return std::nullopt;
        const auto height = std::ranges::max_element(heights, {}, [](const auto& one) { return one.second.count; });
        const auto span =
            std::ranges::max_element(height->second.spans, {}, [](const auto& one) { return one.second; });
        return Span(span->first.second, height->first, span->first.first);
    }

    Heights heights_;
    Heights walls_;
    std::size_t voids_ = 0;
    std::size_t surfaces_ = 0;
};

CellSet cellsBeside(const Grid& grid, const CellSet& cells) {
    CellSet beside;
    for (const Cell cell : CellRim(cells).sample(grid.bounds(), 1))
        for (int side = 0; side < grid.sideCount(); ++side)
            if (const Cell next = grid.neighbour(cell, side); grid.contains(next) && !cells.contains(next))
                beside.insert(next);
    return beside;
}

std::optional<Span> groundAmong(const Level& level, const CellSet& cells, const GroundTally& beside) {
    if (const auto ground = beside.ground()) return ground;
    const GroundTally own(level, cells);
    return own.ground() ? own.ground() : own.underWalls();
}

} // namespace

std::optional<int> groundHeightAt(const Level& level, const CellSet& cells) {
    const auto ground = groundAmong(level, cells, GroundTally(level, cellsBeside(level.grid, cells)));
    return ground ? std::optional<int>(ground->top) : std::nullopt;
}

Column groundLeftBy(const Level& level, const CellSet& cells) {
    const GroundTally beside(level, cellsBeside(level.grid, cells));
    const auto ground = beside.mostlyVoid() ? std::nullopt : groundAmong(level, cells, beside);
    return ground ? Column{*ground} : Column{};
}

} // namespace cairn
