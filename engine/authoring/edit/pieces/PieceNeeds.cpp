#include "engine/authoring/edit/pieces/PieceNeeds.h"

#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/edit/masters/PrefabMaster.h"

#include <set>
#include <stdexcept>

namespace cairn {
namespace {

using NeededNames = std::set<std::string>;

NeededNames namedByObjects(const Level& piece, Role role) {
    NeededNames names;
    const auto note = [&](const std::string& name) { names.insert(name); };
    forEachText(piece.routes, role, note);
    forEachText(piece.markers, role, note);
    forEachText(piece.links, role, note);
    forEachText(piece.checks, role, note);
    return names;
}

NeededNames layersNeededBy(const Level& piece, const std::vector<Layer>& layers) {
    NeededNames names = namedByObjects(piece, Role::LayerName);
    const LayerMask used = piece.columns.layersUsed();
    for (const Layer& layer : layers)
        if ((used & layerMask(layer.key)) != 0) names.insert(layer.name);
    return names;
}

template <class Item>
std::vector<Item> thoseNamed(std::vector<Item> items, const NeededNames& names) {
    std::erase_if(items, [&](const Item& item) { return !names.contains(item.name); });
    return items;
}

void insertLayer(Level& level, Layer layer, std::ptrdiff_t position) {
    const Layer* added = addLayer(level, layer.name);
    if (!added) throw std::invalid_argument("the level would have more than 52 layers");
    const char freeKey = added->key;
    std::erase_if(level.layers, [&](const Layer& other) { return other.key == freeKey; });
    if (level.terrainOf(layerMask(layer.key))) layer.key = freeKey;
    layer.hidden = layer.locked = false;
    level.layers.insert(level.layers.begin() + position, withFreeId(level.layers, std::move(layer)));
}

/// An agent that both have treats a new layer as it did where that came from.
void adoptOwnPenalties(Level& level, const Level& piece, const std::string& layer) {
    for (const Agent& agent : piece.agents)
        if (Agent* own = findNamed(level.agents, agent.name); own && agent.layers.contains(layer))
            own->layers[layer] = agent.layers.at(layer);
}

LayerMapping adoptLayers(Level& level, const Level& piece) {
    const std::vector<Layer> needed = thoseNamed(piece.layers, layersNeededBy(piece, piece.layers));
    LayerMapping mapping{};
    // From the top down, so that a new layer can go under the one that covered it in the piece.
    auto above = std::ssize(level.layers);
    for (std::size_t index = needed.size(); index-- > 0;) {
        const Layer& layer = needed[index];
        if (!findNamed(level.layers, layer.name)) {
            insertLayer(level, layer, above);
            adoptOwnPenalties(level, piece, layer.name);
        }
        const Layer* own = findNamed(level.layers, layer.name);
        above = own - level.layers.data();
        mapping[layerBit(layer.key)] = layerMask(own->key);
    }
    return mapping;
}

} // namespace

void packNeeds(Level& piece, const Level& source) {
    // Another level may have another first agent.
    const auto spellOut = [&](std::string& agent) { agent = source.agents[source.agentIndex(agent)].name; };
    forEachText(piece.routes, Role::AgentName, spellOut);
    forEachText(piece.checks, Role::AgentName, spellOut);
    if (auto agents = thoseNamed(source.agents, namedByObjects(piece, Role::AgentName)); !agents.empty())
        piece.agents = std::move(agents);

    NeededNames layers = layersNeededBy(piece, source.layers), kinds, prefabs;
    for (Agent& agent : piece.agents) {
        agent.exported = true;
        for (const auto& own : agent.layers)
            layers.insert(own.first);
    }
    for (const Marker& marker : piece.markers)
        kinds.insert(marker.kind);
    for (const Area& area : piece.areas)
        kinds.insert(area.kind);
    for (const PrefabCopy& copy : piece.copies)
        prefabs.insert(copy.prefab);
    piece.layers = thoseNamed(source.layers, layers);
    for (Layer& layer : piece.layers)
        layer.hidden = layer.locked = false;
    piece.kinds = thoseNamed(source.kinds, kinds);
    piece.prefabs = thoseNamed(source.prefabs, prefabs);
    keepEarlierMasters(piece, {&source});
    giveIds(piece);
}

LayerMapping adoptNeeds(Level& level, const Level& piece) {
    const LayerMapping mapping = adoptLayers(level, piece);
    for (Agent& agent : thoseNamed(piece.agents, namedByObjects(piece, Role::AgentName))) {
        if (findNamed(level.agents, agent.name)) continue;
        std::erase_if(agent.layers, [&](const auto& own) { return !findNamed(level.layers, own.first); });
        level.agents.push_back(withFreeId(level.agents, std::move(agent)));
    }
    for (const Kind& kind : piece.kinds)
        if (!findNamed(level.kinds, kind.name)) level.kinds.push_back(withFreeId(level.kinds, kind));
    return mapping;
}

} // namespace cairn
