// The calls of `LevelBuilder` that follow a game's own scene.

#include "engine/authoring/api/Arguments.h"
#include "engine/authoring/api/BuilderState.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/merge/SourceMerge.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

void checkPositions(const ArgumentCheck& check, std::span<const WorldPoint> positions) {
    for (const auto& [x, y, z] : positions)
        if (!(std::abs(x) + std::abs(y) + std::abs(z) <= farthestWorldOrigin))
            check.fail("a coordinate is not a number, or is more than 1000000000");
}

void checkScene(const ArgumentCheck& check, std::span<const ScenePart> parts, const SceneSettings& settings) {
    check.choice("shape", settings.shape, shapeNames);
    check.choice("axes", settings.axes, axesNames);
    if (!settings.tiles && followsPixels(settings.axes)) check.fail("meshes need axes for 3D");
    check.number("cell", settings.cell.value_or(1), smallestWorldScale, largestWorldScale);
    check.number("heightUnit", settings.heightUnit.value_or(1), smallestWorldScale, largestWorldScale);
    check.number("metre", settings.metre, 0.001, 100000);
    check.number("slope", settings.slope, 0, 89);
    check.number("agentHeight", settings.agentHeight, 0.01, 1000);
    check.number("agentStep", settings.agentStep, 0, 1000);
    check.number("agentJump", settings.agentJump, 0, 1000);
    for (const ScenePart& part : parts) {
        check.choice("a part's kind", part.kind, partKindNames);
        if ((part.kind == PartKind::Mesh) == settings.tiles.has_value())
            check.fail(settings.tiles ? "a scene with tiles cannot have a mesh"
                                      : "a flat part needs a layout of tiles");
        checkPositions(check, part.points);
        checkPositions(check, part.copies);
        if (part.kind == PartKind::Mesh && (part.indices.empty() ? part.points.size() : part.indices.size()) % 3 != 0)
            check.fail("a mesh needs three corners for each triangle");
        if (!part.indices.empty() && std::ranges::max(part.indices) >= part.points.size())
            check.fail("a mesh has an index beyond its " + counted(part.points.size(), "point"));
        if (!part.layer.empty()) check.fields(Layer{'a', part.layer, part.penalty});
    }
}

/// Turns a scene that is too much for a level into a bad argument.
template <class Work>
auto withinLimits(const ArgumentCheck& check, Work work) {
    try {
        return work();
    } catch (const std::length_error& error) {
        check.fail(std::string("the scene cannot be a level: ") + error.what());
    }
}

/// Reads what `State::whole` wrote.
std::optional<SceneBase> recordedScene(const Level& level) {
    if (!level.source || !level.source->file.empty()) return std::nullopt;
    const std::string_view record = level.source->base;
    const std::size_t text = std::min(record.find('{'), record.size());
    const auto first = splitWords(record.substr(0, text), ",");
    const auto part = [&](std::size_t index) {
        return index < first.size() ? std::clamp(parseInt(first[index]).value_or(0), -farthestPlace, farthestPlace) : 0;
    };
    return SceneBase{parseLevel(record.substr(text), "the level's record of its scene"), {part(0), part(1)}};
}

bool hasTheSameCells(const Level& level, const SceneSettings& settings) {
    const Grid& grid = level.grid;
    const std::optional<PixelMap> was = level.pixelsFor(Axes::Source);
    if (settings.shape != grid.shape || settings.tiles.has_value() != was.has_value()) return false;
    if (!settings.tiles || !was)
        return settings.cell.value_or(grid.cellSize) == grid.cellSize &&
               settings.heightUnit.value_or(grid.heightUnit) == grid.heightUnit;
    const PixelMap now = pixelsOfTiles(*settings.tiles, settings.shape);
    return distance(now.right, was->right) + distance(now.down, was->down) <= 1e-5 * distance(was->right, {});
}

/// Where the level lies is its own affair, and follows its cells when it grows.
Level withoutItsPlace(Level level) {
    level.source.reset();
    level.exportOptions = {};
    return level;
}

} // namespace

LevelBuilder LevelBuilder::fromScene(std::span<const ScenePart> parts, const SceneSettings& settings) {
    const Level none;
    const ArgumentCheck check("fromScene", none);
    checkScene(check, parts, settings);
    SceneBase base = withinLimits(check, [&] { return levelOfParts(parts, settings); });
    auto state = std::make_unique<State>(base.level);
    state->scene = std::move(base);
    return LevelBuilder(std::move(state));
}

bool LevelBuilder::isFromScene() const {
    return state_->level.source && state_->level.source->file.empty();
}

std::vector<std::string> LevelBuilder::updateScene(std::span<const ScenePart> parts, const SceneSettings& settings,
                                                   const std::optional<WorldBox>& changed) {
    State& state = *state_;
    const ArgumentCheck check("updateScene", state.level);
    checkScene(check, parts, settings);
    if (changed) checkPositions(check, std::array{changed->from, changed->to});
    state.pending.moveInto(state.level.columns);
    Level level = state.level;
    if (!state.scene) state.scene = recordedScene(level);
    if (!state.scene) {
        if (!changed) check.fail("the level was not made by fromScene, so give the box to replace");
        withinLimits(check, [&] { return layParts(level, parts, settings, *changed); });
        state.level = std::move(level);
        return {};
    }
    const SceneBase& before = *state.scene;
    if (!before.level.source) throw FileError("the level", "importedFrom", "its record of the scene is damaged");
    const Grid& was = before.level.grid;
    if (!hasTheSameCells(before.level, settings))
        check.fail("the level has cells of another shape, size or height unit; make a new one");
    SceneSettings kept = settings;
    std::tie(kept.cell, kept.heightUnit) = std::tie(was.cellSize, was.heightUnit);
    SceneBase now = withinLimits(check, [&] {
        SceneBase patched = before;
        return changed && layParts(patched.level, parts, kept, *changed) ? patched : levelOfParts(parts, kept);
    });
    const MergeReport merged = bringInSource(level, withoutItsPlace(before.level), withoutItsPlace(now.level),
                                             {before.first.x - now.first.x, before.first.y - now.first.y});
    level.source.value().pixels = now.level.source.value().pixels;
    state.level = std::move(level);
    state.scene = std::move(now);
    std::vector<std::string> conflicts;
    std::ranges::transform(merged.conflicts, std::back_inserter(conflicts), &Conflict::text);
    return conflicts;
}

} // namespace cairn
