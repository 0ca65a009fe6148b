#include "editor/headless/import/scenes/SceneFile.h"
#include "engine/authoring/edit/definitions/NewLayers.h"
#include "engine/authoring/level/Identity.h"
#include "engine/runtime/grid/WorldMapping.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {
namespace {

struct SceneBounds {
    std::array<double, 3> least{1e300, 1e300, 1e300};
    std::array<double, 3> most{-1e300, -1e300, -1e300};

    void add(const SceneTriangle& triangle) {
        for (const auto [x, y, z] : triangle.corners)
            for (std::size_t axis = 0; const double value : {x, y, z}) {
                least[axis] = std::min(least[axis], value);
                most[axis] = std::max(most[axis], value);
                ++axis;
            }
    }
    double extent(std::size_t axis) const { return std::max(0.0, most[axis] - least[axis]); }
};

/// Seen from above. It is negative if the triangle looks down.
double upwardArea(const SceneTriangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    return (static_cast<double>(b.y - a.y) * (c.x - a.x) - static_cast<double>(b.x - a.x) * (c.y - a.y)) / 2;
}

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

/// A value for each name, and a layer for those with the most floor.
void addSceneMaterials(SceneFile& scene, Source& source) {
    constexpr std::size_t mostMaterialLayers = 40;
    std::map<std::string, std::uint32_t> known;
    std::vector<std::optional<std::uint32_t>> valueOf(scene.materials.size());
    std::vector<std::pair<double, SceneFile::Material>> floors;
    for (SceneTriangle& triangle : scene.triangles) {
        std::optional<std::uint32_t>& value = valueOf[triangle.material];
        if (const SceneFile::Material& material = scene.materials[triangle.material]; !value) {
            value = known.try_emplace(material.name, floors.size()).first->second;
            if (value == floors.size()) floors.emplace_back(0, material);
        }
        triangle.material = *value;
        floors[*value].first += std::max(0.0, upwardArea(triangle));
    }
    for (const auto& [area, material] : floors)
        source.values.push_back({material.name});
    std::ranges::stable_sort(floors, std::greater(), [](const auto& floor) { return floor.first; });
    std::erase_if(floors, [](const auto& floor) { return floor.first == 0; });
    if (floors.size() > mostMaterialLayers)
        scene.notes.push_back("Only the 40 materials with the most floor became layers, of " +
                              std::to_string(floors.size()) + ". The others are plain ground.");
    Level palette;
    for (const auto& [area, material] : std::span(floors).first(std::min(floors.size(), mostMaterialLayers))) {
        source.values[known[material.name]].rule.layer = material.name;
        const std::string& usual = addPaintLayer(palette, material.name)->color;
        source.layers.push_back({.name = material.name, .color = material.color.empty() ? usual : material.color});
    }
}

/// The cells lie on whole multiples of their size, so they stay where they are when the scene grows.
void layOutSceneGrid(const SourceRequest& request, const SceneBounds& bounds, Source& source, SceneGeometry& geometry) {
    const SourceOptions& options = request.options;
    const double across = std::max(bounds.extent(0), bounds.extent(1));
    geometry.metre = options.metre.value_or(across > 2000 ? 100 : 1);
    double cell = (across < 40 * geometry.metre ? 0.25 : 0.5) * geometry.metre;
    while (across / cell > 1024)
        cell *= 2;
    Grid& grid = source.grid = {.shape = options.shape.value_or(Shape::Square8),
                                .cellSize = options.cell.value_or(cell),
                                .heightUnit = options.heightUnit.value_or(0.1 * geometry.metre)};
    const Point spacing{grid.shiftsColumns() ? hexRowSpacing : 1, grid.shiftsRows() ? hexRowSpacing : 1};
    // An odd shift would change which hexes touch.
    const auto firstAt = [&](double least, double apart) {
        return 2 * std::floor((least / grid.cellSize / apart - 1.5) / 2);
    };
    const Point first{firstAt(bounds.least[0], spacing.x), firstAt(bounds.least[1], spacing.y)};
    const double width = std::ceil(bounds.most[0] / grid.cellSize / spacing.x) + 1 - first.x,
                 height = std::ceil(bounds.most[1] / grid.cellSize / spacing.y) + 1 - first.y;
    const auto refuse = [&](const std::string& cause) { throw FileError(pathText(request.file), "", cause); };
    if (std::max(width, height) > maxGridSide || grid.cellSize > largestWorldScale)
        refuse("it is " + numberText(across, 1) + " units across, which is too many cells of " +
               numberText(grid.cellSize, 4) +
               ", since a level has at most 4096 each way; choose a larger cell (--cell)");
    if (std::max(std::abs(first.x), std::abs(first.y)) > 1e7 ||
        std::max(std::abs(bounds.least[0]), std::abs(bounds.least[1])) > 1e8)
        refuse("it lies too far from the origin; move it nearer");
    if (std::max(-bounds.least[2], bounds.most[2]) / grid.heightUnit > maxHeight - 2)
        refuse("it reaches more than " + std::to_string(maxHeight) + " steps of " + numberText(grid.heightUnit, 4) +
               " up or down; choose a larger height unit (--height-unit)");
    std::tie(grid.width, grid.height) = std::pair(static_cast<int>(width), static_cast<int>(height));
    source.origin = {static_cast<int>(first.x), static_cast<int>(first.y)};
    source.isEndless = true;
    geometry.origin = Point{first.x * spacing.x + 0.5, first.y * spacing.y + 0.5} * grid.cellSize;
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
    preferCollision(scene);
    Source source;
    addSceneMaterials(scene, source);
    if (source.layers.empty()) throw FileError(pathText(request.file), "", std::string(noFloorText));
    SceneBounds bounds;
    for (const SceneTriangle& triangle : scene.triangles)
        bounds.add(triangle);
    const auto geometry = std::make_shared<SceneGeometry>();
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
