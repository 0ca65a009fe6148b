#include "engine/authoring/scene/SceneLayout.h"

#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/scene/Footprints.h"
#include "engine/runtime/support/Text.h"

namespace cairn {

void SceneBounds::add(const std::array<double, 3>& point) {
    for (std::size_t axis = 0; axis < point.size(); ++axis) {
        least[axis] = std::min(least[axis], point[axis]);
        most[axis] = std::max(most[axis], point[axis]);
    }
}

SceneLayout layOutScene(const SceneBounds& bounds, const SceneSettings& settings) {
    const double across = bounds.across();
    double cell = (across < 40 * settings.metre ? 0.25 : 0.5) * settings.metre;
    while (across / cell > 1024)
        cell *= 2;
    Grid grid{.shape = settings.shape,
              .cellSize = settings.cell.value_or(cell),
              .heightUnit = settings.heightUnit.value_or(0.1 * settings.metre)};
    const Point spacing = spacingOf(grid);
    // An odd shift would change which hexes touch.
    const auto firstAt = [&](double least, double apart) {
        return 2 * std::floor((least / grid.cellSize / apart - 1.5) / 2);
    };
    const Point first{firstAt(bounds.least[0], spacing.x), firstAt(bounds.least[1], spacing.y)};
    const double width = std::ceil(bounds.most[0] / grid.cellSize / spacing.x) + 1 - first.x,
                 height = std::ceil(bounds.most[1] / grid.cellSize / spacing.y) + 1 - first.y;
    if (std::max(width, height) > maxGridSide || grid.cellSize > largestWorldScale)
        throw std::length_error("it is " + numberText(across, 1) + " units across, which is too many cells of " +
                                numberText(grid.cellSize, 4) +
                                ", since a level has at most 4096 each way; choose a larger cell");
    if (std::max(std::abs(first.x), std::abs(first.y)) > 1e7 ||
        std::max(std::abs(bounds.least[0]), std::abs(bounds.least[1])) > 1e8)
        throw std::length_error("it lies too far from the origin; move it nearer");
    if (std::max(-bounds.least[2], bounds.most[2]) / grid.heightUnit > maxHeight - 2)
        throw std::length_error("it reaches more than " + std::to_string(maxHeight) + " steps of " +
                                numberText(grid.heightUnit, 4) + " up or down; choose a larger height unit");
    std::tie(grid.width, grid.height) = std::pair(static_cast<int>(width), static_cast<int>(height));
    return {grid,
            {static_cast<int>(first.x), static_cast<int>(first.y)},
            Point{first.x * spacing.x + 0.5, first.y * spacing.y + 0.5} * grid.cellSize};
}

Mobility personOn(const Grid& grid, const SceneSettings& settings) {
    const double metre = settings.metre;
    const auto steps = [&](double units) {
        return static_cast<int>(std::clamp(std::ceil(units / grid.heightUnit - 1e-6), 1.0, 1000.0));
    };
    const double riseOfACell = grid.cellSize * std::tan(settings.slope * std::numbers::pi / 180);
    Mobility person{.height = steps(settings.agentHeight * metre)};
    person.step = std::min(person.height, steps(std::max(settings.agentStep * metre, riseOfACell)));
    person.jump = person.drop = std::max(person.step, steps(settings.agentJump * metre));
    person.bodyRadius = std::min(0.5, 0.25 * metre / grid.cellSize);
    person.speed = std::clamp(3 * metre / grid.cellSize, 0.01, 100.0);
    return person;
}

VoxelRules voxelRulesFor(Level& level, const SceneSettings& settings) {
    const auto blockedLayer = [&](const char* name, const char* color, bool low) {
        if (const Layer* known = findNamed(level.layers, name); known && known->blocked) return known->key;
        Layer* layer = addLayer(level, name);
        if (!layer) throw std::length_error("it would need more than 52 layers; join some");
        std::tie(layer->blocked, layer->color, layer->low) = std::tuple(true, color, low);
        return layer->key;
    };
    const double stepsAMetre = settings.metre / level.grid.heightUnit;
    VoxelRules rules{
        {}, settings.slope, settings.agentStep * stepsAMetre + 0.5, (settings.agentHeight - 0.5) * stepsAMetre};
    rules.chest = std::max(rules.chest, settings.agentHeight / 2 * stepsAMetre);
    rules.steep = blockedLayer("no footing", "#7b7570", true);
    rules.rail = blockedLayer("railing", "#8a6b4a", true);
    rules.wall = blockedLayer("thin wall", "#4b4f5a", false);
    return rules;
}

bool hasFloor(const ColumnMap& columns, const VoxelRules& rules) {
    const LayerMask obstacles = layerMask(rules.steep) | layerMask(rules.rail) | layerMask(rules.wall);
    const auto isFloor = [&](const Span& span) { return (span.layers & obstacles) == 0; };
    return std::ranges::any_of(columns.chunks(),
                               [&](const auto& chunk) { return std::ranges::any_of(chunk->spans, isFloor); });
}

} // namespace cairn
