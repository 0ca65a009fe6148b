#include "editor/headless/import/tiled/Floor.h"

#include "editor/headless/import/WallDoubts.h"
#include "engine/runtime/support/Text.h"

#include <set>

namespace cairn::tiled {

void blockUnmarkedTiles(std::span<const std::uint32_t> unmarked, WallNames& names, Source& source) {
    // Where there are walls, such a mark is more likely an exception to them, as on a bridge.
    const bool hasWalls = std::ranges::any_of(source.layers, &Layer::blocked);
    const std::string rule = "unmarked tiles";
    if (unmarked.empty() || names.ofName("rule", rule, !hasWalls) != true) return;
    std::set<std::string> terrains;
    for (const Layer& layer : source.layers)
        terrains.insert(layer.name);
    for (const std::uint32_t number : unmarked) {
        std::string& terrain = source.values[number - 1].rule.layer;
        terrain += " (blocked)";
        source.values[number - 1].cause = {rule};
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

} // namespace cairn::tiled
