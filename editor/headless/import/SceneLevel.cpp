#include "editor/headless/import/SceneLevel.h"

#include "engine/authoring/scene/SceneLayout.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {

void buildScene(Level& level, const LoadedSource& source, const Mapping& mapping, const Progress& progress) {
    const SceneGeometry& scene = *source.scene;
    const auto refuse = [&](const std::string& cause) { throw FileError(pathText(source.file), "", cause); };
    const SceneSettings settings{.metre = scene.metre, .slope = mapping.options.slope.value_or(45)};
    std::vector<std::optional<LayerMask>> meanings;
    std::vector<bool> defers;
    for (const SourceValue& value : source.values) {
        const ValueRule& rule = mapping.ruleFor(value);
        if (rule.height) refuse("the mapping gives " + excerpt(value.id) + " a height, but a 3D scene has its own");
        const Layer* layer = findNamed(level.layers, rule.layer);
        defers.push_back(value.isNode && rule == ValueRule{});
        meanings.push_back(rule.empty ? std::nullopt : std::optional(layer ? layerMask(layer->key) : 0));
    }
    try {
        VoxelRules rules = voxelRulesFor(level, settings);
        for (const std::vector<std::uint32_t>& values : scene.parts) {
            const auto decides = std::ranges::find_if(values, [&](std::uint32_t value) { return !defers[value]; });
            rules.materials.push_back(decides == values.end() ? std::nullopt : meanings[*decides]);
        }
        level.columns = voxelise(level.grid, scene.triangles, rules, progress);
        if (!hasFloor(level.columns, rules)) refuse(std::string(noFloorText));
    } catch (const std::length_error& error) {
        refuse(error.what());
    }
    level.agents.front().mobility = personOn(level.grid, settings);
    level.exportOptions.world = scene.frame();
}

} // namespace cairn
