// Levels from a game's own scene.

#include "engine/bindings/c/Inputs.h"

using namespace cairn;
using namespace cairn::c;

namespace {

WorldPoint worldPointOf(const cairn_vector& vector) {
    return {vector.x, vector.y, vector.z};
}

std::vector<ScenePart> partsOf(const cairn_part* parts, std::int32_t count) {
    return listOf("the list of parts", parts, count, [](const cairn_part& part) {
        return ScenePart{choiceOf("a part's kind", part.kind, PartKind::Line),
                         listOf("a part's list of points", part.points, part.point_count, worldPointOf),
                         listOf("a part's list of indices", part.indices, part.index_count,
                                [](std::int32_t index) { return static_cast<std::uint32_t>(index); }),
                         listOf("a part's list of copies", part.copies, part.copy_count, worldPointOf),
                         textOrEmpty(part.layer),
                         part.penalty,
                         part.blocked != 0};
    });
}

SceneSettings sceneSettingsOf(const cairn_scene_settings* settings) {
    const auto given = settingsOf<cairn_scene_settings>(settings, CAIRN_SCENE_SETTINGS_INIT);
    const SceneTiles tiles{worldPointOf(given.centre), worldPointOf(given.right), worldPointOf(given.down),
                           given.hex_slope};
    return {choiceOf("the shape", given.shape, Shape::HexEvenQ),
            choiceOf("axes", given.axes, Axes::Blender),
            numberOrNone(given.cell),
            numberOrNone(given.height_unit),
            given.metre,
            given.slope,
            given.agent_height,
            given.agent_step,
            given.agent_jump,
            given.flat ? std::optional(tiles) : std::nullopt};
}

} // namespace

cairn_error cairn_level_from_scene(const cairn_part* parts, int32_t count, const cairn_scene_settings* settings,
                                   cairn_level** out) {
    return makeHandle(out, [&] { return LevelBuilder::fromScene(partsOf(parts, count), sceneSettingsOf(settings)); });
}

cairn_error cairn_level_is_from_scene(const cairn_level* level, cairn_bool* out) {
    return giveValue(out, [&] { return behind(level).isFromScene(); });
}

cairn_error cairn_level_update_scene(cairn_level* level, const cairn_part* parts, int32_t count,
                                     const cairn_scene_settings* settings, const cairn_box* changed,
                                     int32_t* conflicts) {
    return guarded([&] {
        std::optional<WorldBox> box;
        if (changed) box = {worldPointOf(changed->from), worldPointOf(changed->to)};
        offer(conflicts, countOf(behind(level).updateScene(partsOf(parts, count), sceneSettingsOf(settings), box)));
    });
}
