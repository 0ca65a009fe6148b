#include "editor/headless/import/SceneLevel.h"

#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {
namespace {

/// `steepest` is in degrees.
Mobility personOn(const Grid& grid, double metre, double steepest) {
    const auto steps = [&](double units) {
        return static_cast<int>(std::clamp(std::ceil(units / grid.heightUnit - 1e-6), 1.0, 1000.0));
    };
    Mobility person{.height = steps(1.8 * metre)};
    person.step = std::min(person.height,
                           steps(std::max(0.4 * metre, grid.cellSize * std::tan(steepest * std::numbers::pi / 180))));
    person.jump = person.drop = std::max(person.step, steps(metre));
    person.bodyRadius = std::min(0.5, 0.25 * metre / grid.cellSize);
    person.speed = std::clamp(3 * metre / grid.cellSize, 0.01, 100.0);
    return person;
}

} // namespace

void buildScene(Level& level, const LoadedSource& source, const Mapping& mapping, const Progress& progress) {
    const SceneGeometry& scene = *source.scene;
    const auto refuse = [&](const std::string& cause) { throw FileError(pathText(source.file), "", cause); };
    const double stepsAMetre = scene.metre / level.grid.heightUnit;
    VoxelRules rules{{}, mapping.options.slope.value_or(45), 0.4 * stepsAMetre + 0.5, 1.3 * stepsAMetre};
    for (const SourceValue& value : source.values) {
        const ValueRule& rule = mapping.ruleFor(value);
        if (rule.height) refuse("the mapping gives " + excerpt(value.id) + " a height, but a 3D scene has its own");
        const Layer* layer = findNamed(level.layers, rule.layer);
        rules.materials.push_back(rule.empty ? std::nullopt : std::optional(layer ? layerMask(layer->key) : 0));
    }
    const auto addBlocked = [&](const char* name, const char* color, bool low) {
        Layer* layer = addLayer(level, name);
        if (!layer)
            throw FileError(pathText(source.file), "",
                            "it would need more than 52 layers; give it a mapping that joins some");
        std::tie(layer->blocked, layer->color, layer->low) = std::tuple(true, color, low);
        return layer->key;
    };
    rules.steep = addBlocked("no footing", "#7b7570", true);
    rules.rail = addBlocked("railing", "#8a6b4a", true);
    rules.wall = addBlocked("thin wall", "#4b4f5a", false);
    try {
        level.columns = voxelise(level.grid, scene.triangles, rules, progress);
    } catch (const std::length_error& error) {
        refuse(error.what());
    }
    const LayerMask obstacles = layerMask(rules.steep) | layerMask(rules.rail) | layerMask(rules.wall);
    const auto isFloor = [&](const Span& span) { return (span.layers & obstacles) == 0; };
    if (std::ranges::none_of(level.columns.chunks(),
                             [&](const auto& chunk) { return std::ranges::any_of(chunk->spans, isFloor); }))
        refuse(std::string(noFloorText));
    level.agents.front().mobility = personOn(level.grid, scene.metre, rules.steepest);
    level.exportOptions.world = {Axes::Godot, 1, {scene.origin.x, 0, scene.origin.y}};
}

} // namespace cairn
