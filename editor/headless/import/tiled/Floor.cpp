#include "editor/headless/import/tiled/Floor.h"

#include "engine/runtime/support/Text.h"

#include <set>

namespace cairn::tiled {
namespace {

/// By a value's number in a plane.
std::vector<bool> blockedValues(const Source& source) {
    std::set<std::string_view> terrains;
    for (const Layer& layer : source.layers)
        if (layer.blocked) terrains.insert(layer.name);
    std::vector<bool> blocked(1);
    for (const SourceValue& value : source.values)
        blocked.push_back(terrains.contains(value.rule.layer));
    return blocked;
}

bool isCollisionLayer(const MapLayer& layer) {
    return layer.meaning.blocked() && std::ranges::any_of(wordsOfName(layer.name), [](const std::string& word) {
               return word.starts_with("colli") || word.starts_with("obstacle");
           });
}

} // namespace

void blockUnmarkedTiles(std::span<const std::uint32_t> unmarked, WallNames& names, Source& source) {
    // Where there are walls, such a mark is more likely an exception to them, as on a bridge.
    const bool hasWalls = std::ranges::any_of(source.layers, &Layer::blocked);
    if (unmarked.empty() || names.ofName("rule", "unmarked tiles", !hasWalls) != true) return;
    std::set<std::string> terrains;
    for (const Layer& layer : source.layers)
        terrains.insert(layer.name);
    for (const std::uint32_t number : unmarked) {
        std::string& terrain = source.values[number - 1].rule.layer;
        terrain += " (blocked)";
        if (terrains.insert(terrain).second) source.layers.push_back({.name = terrain, .blocked = true});
    }
    for (const SourceValue& value : source.values)
        terrains.erase(value.rule.layer);
    std::erase_if(source.layers, [&](const Layer& layer) { return terrains.contains(layer.name); });
    addNote(source, "Some tiles of the layer " + excerpt(source.values[unmarked.front() - 1].group) +
                        " are marked as walkable, so its unmarked tiles were taken as walls.");
}

bool holdsOnlyWalls(std::span<const MapLayer> tileLayers, const Source& source) {
    if (source.layers.empty()) return false;
    if (std::ranges::all_of(source.layers, &Layer::blocked)) return true;
    const std::vector<bool> blocked = blockedValues(source);
    std::uint32_t firstWall = 0;
    bool hasGaps = false, hasBareWalls = false, wallsDiffer = false;
    for (std::size_t index = 0; index < source.grid.bounds().area(); ++index) {
        bool isWall = false, isArt = false;
        for (const auto& plane : std::span(source.planes).first(tileLayers.size())) {
            const std::uint32_t value = plane[index];
            if (value == 0) continue;
            (blocked[value] ? isWall : isArt) = true;
            if (blocked[value] && firstWall == 0) firstWall = value;
            wallsDiffer = wallsDiffer || (blocked[value] && value != firstWall);
        }
        if (isArt && !isWall) return false;
        hasGaps = hasGaps || !isWall;
        hasBareWalls = hasBareWalls || (isWall && !isArt);
    }
    // Of several tiles that cover the ground exactly, one may well mean open.
    return firstWall != 0 && hasGaps && (hasBareWalls || !wallsDiffer);
}

void noteWallArt(std::span<const MapLayer> tileLayers, std::span<const MapLayer> layers, Source& source) {
    const auto collision = std::ranges::find_if(layers, isCollisionLayer);
    if (collision == layers.end()) return;
    const auto mayBeArt = [](const MapLayer& layer) { return layer.meaning.blocked() && !isCollisionLayer(layer); };
    if (std::ranges::none_of(tileLayers, mayBeArt)) return;
    const std::vector<bool> blocked = blockedValues(source);
    std::vector<bool> isSure(source.grid.bounds().area());
    for (std::size_t plane = 0; plane < source.planes.size(); ++plane)
        if (plane >= tileLayers.size() || !mayBeArt(tileLayers[plane]))
            for (std::size_t index = 0; index < isSure.size(); ++index)
                if (blocked[source.planes[plane][index]]) isSure[index] = true;
    for (std::size_t plane = 0; plane < tileLayers.size(); ++plane) {
        if (!mayBeArt(tileLayers[plane])) continue;
        std::size_t count = 0;
        for (std::size_t index = 0; index < isSure.size(); ++index)
            count += blocked[source.planes[plane][index]] && !isSure[index] ? 1 : 0;
        if (count > 0)
            addNote(source, "The layer " + excerpt(tileLayers[plane].name) + " blocks " + counted(count, "cell") +
                                " that " + excerpt(collision->name) +
                                " leaves open. If it is only art, say that it is no wall.");
    }
}

} // namespace cairn::tiled
