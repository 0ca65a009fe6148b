#include "engine/authoring/levelfile/LevelHash.h"

#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/Hash.h"

namespace cairn {
namespace {

template <class Item>
std::vector<Item> withoutUnknownKeys(std::vector<Item> items) {
    for (Item& item : items)
        item.unknown.clear();
    return items;
}

} // namespace

std::string levelHash(const Level& level) {
    Level bare;
    bare.grid = level.grid;
    bare.columns = level.columns;
    for (const Layer& layer : level.layers)
        bare.layers.push_back({layer.key, layer.name, layer.penalty, layer.blocked, layer.blur});
    bare.blur = {level.blur.radius, level.blur.edgePenalty};
    bare.agents = withoutUnknownKeys(level.agents);
    bare.routes = withoutUnknownKeys(level.routes);
    bare.markers = withoutUnknownKeys(level.markers);
    bare.links = withoutUnknownKeys(level.links);
    bare.checks = withoutUnknownKeys(level.checks);
    bare.exportOptions.world = level.exportOptions.world;
    return digestOf(levelText(bare));
}

} // namespace cairn
