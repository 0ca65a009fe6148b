#include "engine/authoring/generate/Land.h"

#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/generate/Landscapes.h"

namespace cairn {
namespace {

/// A new level's layers, with the land's own among them.
std::vector<Layer> landLayers(LandStyle style) {
    std::vector<Layer> layers = starterLevel({}).layers;
    const auto addBefore = [&](char key, const std::vector<Layer>& more) {
        layers.insert(std::ranges::find(layers, key, &Layer::key), more.begin(), more.end());
    };
    const Layer sand{.key = SandKey, .name = "sand", .penalty = 8, .color = "#e0cf8f"};
    const Layer rock{.key = RockKey, .name = "rock", .penalty = 10, .color = "#9a978f"};
    if (style == LandStyle::Caves)
        addBefore(MudKey, {sand, rock, {.key = MossKey, .name = "moss", .penalty = 10, .color = "#6f9160"}});
    else
        addBefore(MudKey, {sand,
                           {.key = ForestKey, .name = "forest", .penalty = 15, .color = "#4a7c4e"},
                           rock,
                           {.key = SnowKey, .name = "snow", .penalty = 20, .color = "#eef2f5"}});
    addBefore(WaterKey, {{.key = ShallowsKey, .name = "shallows", .penalty = 20, .color = "#7db8d9"}});
    for (Layer& layer : layers)
        layer.id.clear();
    return layers;
}

/// The surfaces that an agent can walk between, there and back, in groups.
class WalkableParts {
public:
    WalkableParts(const Level& level, const Progress& progress) : level_(level), box_(level.grid.bounds()) {
        for (const Layer& layer : level.layers)
            blocked_ |= layer.blocked ? layerMask(layer.key) : 0;
        first_.reserve(box_.area() + 1);
        first_.push_back(0);
        box_.forEach([&](Cell cell) {
            first_.push_back(first_.back() + static_cast<std::uint32_t>(level.columns.at(cell).size()));
        });
        parts_.assign(first_.back(), 0);
        box_.forEach([&](Cell cell) {
            for (int floor = 0; floor < std::ssize(level.columns.at(cell)); ++floor)
                if (partAt(cell, floor) == 0 && stands(level.columns.at(cell), floor)) flood(cell, floor, progress);
        });
    }

    bool isMainland(Cell cell, int floor) { return largest_ != 0 && partAt(cell, floor) == largest_; }
    bool isCutOff(Cell cell, int floor) { return partAt(cell, floor) != 0 && !isMainland(cell, floor); }

private:
    std::uint32_t& partAt(Cell cell, int floor) { return parts_[first_[box_.indexOf(cell)] + floor]; }
    bool stands(ColumnView column, int floor) const { return (column[floor].layers & blocked_) == 0; }

    void flood(Cell start, int startFloor, const Progress& progress) {
        const Mobility& agent = level_.agents.front().mobility;
        std::size_t size = 0;
        std::vector<std::pair<Cell, int>> open{{start, startFloor}};
        for (partAt(start, startFloor) = ++count_; !open.empty(); ++size) {
            const auto [cell, floor] = open.back();
            open.pop_back();
            if (++flooded_ % 65536 == 0) report(progress, flooded_, parts_.size());
            const Gap here = gapAbove(level_.columns.at(cell), floor);
            for (int side = 0; side < level_.grid.sideCount(); ++side) {
                const Cell next = level_.grid.neighbour(cell, side);
                const ColumnView column = level_.columns.at(next);
                for (int other = 0; other < std::ssize(column); ++other) {
                    if (partAt(next, other) != 0 || !stands(column, other) ||
                        !classifyMove(agent, here, gapAbove(column, other)).onFoot())
                        continue;
                    partAt(next, other) = count_;
                    open.emplace_back(next, other);
                }
            }
        }
        if (size > largestSize_) std::tie(largest_, largestSize_) = std::pair(count_, size);
    }

    const Level& level_;
    CellRect box_;
    LayerMask blocked_ = 0;
    std::vector<std::uint32_t> first_; ///< by cell: where its surfaces begin in `parts_`
    std::vector<std::uint32_t> parts_; ///< 0 where the agent cannot stand
    std::uint32_t count_ = 0;
    std::uint32_t largest_ = 0;
    std::size_t largestSize_ = 0;
    std::size_t flooded_ = 0;
};

/// Islets sink, and caves fill up. Gives the surface of the mainland that suits a spawn best.
std::optional<Spot> keepMainland(Level& level, LandStyle style, const Progress& progress) {
    WalkableParts parts(level, progress);
    const Grid& grid = level.grid;
    const Point middle = grid.centre({grid.width / 2, grid.height / 2});
    std::optional<std::pair<double, Spot>> spawn;
    CellSet cutOff;
    grid.bounds().forEach([&](Cell cell) {
        const ColumnView column = level.columns.at(cell);
        for (int floor = 0; floor < std::ssize(column); ++floor) {
            if (parts.isCutOff(cell, floor)) cutOff.insert(cell);
            if (!parts.isMainland(cell, floor)) continue;
            const bool isFit = (column[floor].layers & (layerMask(GrassKey) | layerMask(SandKey))) != 0 &&
                               floor + 1 == std::ssize(column);
            const double harm = distance(grid.centre(cell), middle) + (isFit ? 0 : maxGridSide);
            if (!spawn || harm < spawn->first) spawn = {harm, {cell.x, cell.y, column[floor].top}};
        }
    });
    level.columns.edit(cutOff, [&](Cell cell, Column& column) {
        for (int floor = static_cast<int>(column.size()) - 1; floor >= 0; --floor) {
            if (!parts.isCutOff(cell, floor)) continue;
            if (style != LandStyle::Caves) {
                column[floor] =
                    groundSpan(style == LandStyle::Island && column[floor].top < 4 ? 0 : column[floor].top - 1,
                               layerMask(WaterKey));
            } else if (floor + 1 == std::ssize(column)) {
                column[floor] = {column[floor].bottom, caveRoof, layerMask(WallKey)};
            } else {
                column[floor + 1].bottom = column[floor].bottom;
                column.erase(column.begin() + floor);
            }
        }
    });
    return spawn ? std::optional(spawn->second) : std::nullopt;
}

} // namespace

Level generateLand(const Grid& grid, const LandSettings& settings, const Progress& progress) {
    for (const auto& [name, amount] : {std::pair("height", settings.height),
                                       {"water", settings.water},
                                       {"plants", settings.plants},
                                       {"roughness", settings.roughness}})
        if (amount < 0 || amount > 100)
            throw std::invalid_argument(std::string(name) + " must be 0 to 100, but is " + std::to_string(amount));
    Level level;
    level.grid = grid;
    level.layers = landLayers(settings.style);
    level.blur.radius = 1;
    level.columns =
        (settings.style == LandStyle::Caves ? caveLand : openLand)(grid, settings, stage(progress, 0, 0.75));
    std::optional<Spot> spawn = keepMainland(level, settings.style, stage(progress, 0.75, 1));
    if (!spawn) {
        spawn = {grid.width / 2, grid.height / 2, 0};
        level.columns.set(spawn->cell(), {groundSpan(0, layerMask(SandKey))});
    }
    level.markers.push_back({"spawn", "spawn", placeOf(*spawn)});
    giveIds(level);
    return level;
}

} // namespace cairn
