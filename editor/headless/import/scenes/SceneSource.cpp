#include "editor/headless/import/scenes/SceneValues.h"
#include "editor/headless/import/scenes/Upright.h"
#include "engine/authoring/edit/definitions/NewLayers.h"
#include "engine/authoring/level/Identity.h"
#include "engine/authoring/scene/SceneLayout.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {
namespace {

/// Only if they stand for the whole scene. A crate's own must not take the floor away.
void preferCollision(SceneFile& scene) {
    std::array<double, 2> areas{};
    for (std::size_t index = 0; index < scene.triangles.size(); ++index)
        areas[scene.isCollision[index] ? 1 : 0] += std::max(0.0, upwardArea(scene.triangles[index]));
    if (areas[0] == 0 || areas[1] == 0) return;
    if (areas[1] < areas[0] / 3) {
        scene.notes.emplace_back(
            "Its collision meshes cover too little of it to stand alone, so all meshes were used.");
        return;
    }
    std::vector<SceneTriangle> kept;
    for (std::size_t index = 0; index < scene.triangles.size(); ++index)
        if (scene.isCollision[index]) kept.push_back(scene.triangles[index]);
    scene.triangles = std::move(kept);
    scene.notes.emplace_back("Only the meshes that are named as collision were used.");
}

void layOutSceneGrid(const SourceRequest& request, const SceneBounds& bounds, Source& source, SceneGeometry& geometry) {
    const SourceOptions& options = request.options;
    try {
        const SceneLayout layout = layOutScene(bounds, {.shape = options.shape.value_or(Shape::Square8),
                                                        .cell = options.cell,
                                                        .heightUnit = options.heightUnit,
                                                        .metre = geometry.metre});
        std::tie(source.grid, source.origin, geometry.origin) = std::tie(layout.grid, layout.first, layout.origin);
    } catch (const std::length_error& error) {
        const std::string cause = error.what();
        const char* flag = cause.ends_with("cell") ? " (--cell)" : cause.ends_with("unit") ? " (--height-unit)" : "";
        throw FileError(pathText(request.file), "", cause + flag);
    }
    source.isEndless = true;
}

std::string kindOfSceneNode(const std::string& name) {
    const std::vector<std::string> words = wordsOfLayerName(name);
    for (const char* kind : {"spawn", "goal"})
        if (std::ranges::any_of(
                words, [&](const std::string& word) { return word.starts_with(kind) || word.ends_with(kind); }))
            return kind;
    return {};
}

} // namespace

Source readScene(const SourceRequest& request) {
    SceneFile scene = readSceneFile({request.file, request.bytes, {}, false, stage(request.progress, 0, 0.9)});
    const auto geometry = std::make_shared<SceneGeometry>();
    geometry->up = standUpright(scene, request.options.up);
    preferCollision(scene);
    Source source;
    geometry->parts = addSceneValues(scene, source);
    if (source.layers.empty()) throw FileError(pathText(request.file), "", std::string(noFloorText));
    SceneBounds bounds;
    for (const SceneTriangle& triangle : scene.triangles)
        for (const auto [x, y, z] : triangle.corners)
            bounds.add({x, y, z});
    geometry->metre = request.options.metre.value_or(!scene.statesUnit && bounds.across() > 2000 ? 100 : 1);
    layOutSceneGrid(request, bounds, source, *geometry);
    if (!request.options.metre && geometry->metre != 1)
        scene.notes.emplace_back("By its size it was taken to be in centimetres; --metre 1 says that it is in metres.");
    const Grid& grid = source.grid;
    const auto onGrid = [&](SceneCorner at) {
        return SceneCorner{static_cast<float>((at.x - geometry->origin.x) / grid.cellSize),
                           static_cast<float>((at.y - geometry->origin.y) / grid.cellSize),
                           static_cast<float>(at.z / grid.heightUnit)};
    };
    for (SceneTriangle& triangle : scene.triangles)
        std::ranges::transform(triangle.corners, triangle.corners.begin(), onGrid);
    for (Unused names; const auto& [name, at] : scene.emptyNodes) {
        const auto [x, y, z] = onGrid(at);
        const Cell cell =
            std::max({std::abs(x), std::abs(y), std::abs(z)}) < maxHeight ? grid.cellAt({x, y}) : Cell{-1, -1};
        if (grid.contains(cell))
            source.markers.push_back(
                {names.name(name), kindOfSceneNode(name), {cell.x, cell.y, static_cast<int>(std::lround(z))}});
        else
            scene.notes.push_back("The empty node " + excerpt(name) + " lies outside the meshes, and was left out.");
    }
    geometry->triangles = std::move(scene.triangles);
    source.scene = geometry;
    source.notes = std::move(scene.notes);
    source.alsoRead = std::move(scene.alsoRead);
    return source;
}

} // namespace cairn
