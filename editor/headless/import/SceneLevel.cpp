#include "editor/headless/import/SceneLevel.h"

#include "engine/authoring/scene/SceneLayout.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {

void buildScene(Level& level, const LoadedSource& source, const Mapping& mapping, const Progress& progress) {
    const SceneGeometry& scene = *source.scene;
    const auto refuse = [&](const std::string& cause) { throw FileError(pathText(source.file), "", cause); };
    const SceneSettings settings{.metre = scene.metre, .slope = mapping.options.slope.value_or(45)};
    std::vector<std::optional<LayerMask>> materials;
    for (const SourceValue& value : source.values) {
        const ValueRule& rule = mapping.ruleFor(value);
        if (rule.height) refuse("the mapping gives " + excerpt(value.id) + " a height, but a 3D scene has its own");
        const Layer* layer = findNamed(level.layers, rule.layer);
        materials.push_back(rule.empty ? std::nullopt : std::optional(layer ? layerMask(layer->key) : 0));
    }
    try {
        VoxelRules rules = voxelRulesFor(level, settings);
        rules.materials = std::move(materials);
        level.columns = voxelise(level.grid, scene.triangles, rules, progress);
        if (!hasFloor(level.columns, rules)) refuse(std::string(noFloorText));
    } catch (const std::length_error& error) {
        refuse(error.what());
    }
    level.agents.front().mobility = personOn(level.grid, settings);
    level.exportOptions.world = {Axes::Godot, 1, {scene.origin.x, 0, scene.origin.y}};
}

} // namespace cairn
