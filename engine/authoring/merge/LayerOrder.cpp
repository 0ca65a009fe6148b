#include "engine/authoring/merge/MergeSteps.h"
#include "engine/authoring/merge/ThreeWay.h"

namespace cairn {
namespace {

/// For each layer's bit, the layers that must lie under it.
using Underneath = std::array<LayerMask, maxLayers>;

/// An open layer of theirs goes under the blocked ones that only we have beside it, so that painting it opens no wall.
void sinkNewLayers(std::vector<Layer>& layers, LayerMask ours, LayerMask theirs) {
    for (auto layer = layers.begin(); layer != layers.end(); ++layer) {
        if (layer->blocked || (ours & layerMask(layer->key)) != 0) continue;
        auto first = layer;
        while (first != layers.begin() && (theirs & layerMask(std::prev(first)->key)) == 0)
            --first;
        std::rotate(std::ranges::find(first, layer, true, &Layer::blocked), layer, layer + 1);
    }
}

std::string keysAmong(const Level& level, LayerMask among) {
    std::string keys;
    for (const Layer& layer : level.layers)
        if ((among & layerMask(layer.key)) != 0) keys += layer.key;
    return keys;
}

/// Wherever one of a side's layers shows over another, and the other side has no say in that pair.
void addWhatShows(Underneath& under, const Level& side, const Level& merged, LayerMask shared) {
    if (keysAmong(side, merged.allLayers()) == keysAmong(merged, side.allLayers())) return;
    std::unordered_set<LayerMask> seen;
    for (const auto& chunk : side.columns.chunks())
        for (const Span& span : chunk->spans) {
            if (std::popcount(span.layers) < 2 || !seen.insert(span.layers).second) continue;
            const LayerMask top = layerMask(side.terrainOf(span.layers)->key);
            under[std::countr_zero(top)] |=
                span.layers & ~top & merged.allLayers() & ((top & shared) != 0 ? ~shared : ~LayerMask{0});
        }
}

/// As near to their order as that allows. Empty if there is no such order.
std::vector<Layer> stackedUp(std::vector<Layer> layers, const Underneath& under) {
    LayerMask placed = 0;
    for (auto slot = layers.begin(); slot != layers.end(); ++slot) {
        const auto next = std::find_if(slot, layers.end(),
                                       [&](const Layer& layer) { return (under[layerBit(layer.key)] & ~placed) == 0; });
        if (next == layers.end()) return {};
        placed |= layerMask(next->key);
        std::rotate(slot, next, next + 1);
    }
    return layers;
}

} // namespace

void keepLayersOnTop(MergeSides& sides, const Level& before) {
    std::vector<Layer>& layers = sides.ours.layers;
    const LayerMask ours = before.allLayers(), theirs = sides.theirs.allLayers();
    sinkNewLayers(layers, ours, theirs);
    Underneath under{};
    LayerMask lower = 0;
    for (const char key : keysAmong(sides.ours, ours & theirs))
        under[layerBit(key)] = std::exchange(lower, layerMask(key));
    addWhatShows(under, before, sides.ours, ours & theirs);
    addWhatShows(under, sides.theirs, sides.ours, ours & theirs);
    if (std::vector<Layer> stacked = stackedUp(layers, under); !stacked.empty() || layers.empty()) {
        layers = std::move(stacked);
        return;
    }
    sides.conflicts.push_back({.message = "the two sides' orders of the layers would bury what one of them painted",
                               .edits = {{{"layers"}, jsonOf(sharedIdentities(layers))}}});
    const std::vector<Layer> merged = layers;
    const std::vector<std::string> order = sharedIdentities(before.layers, ByIdentity(merged));
    auto next = order.begin();
    for (Layer& layer : layers)
        if (findById(before.layers, layer.id)) layer = *findById(merged, *next++);
}

} // namespace cairn
