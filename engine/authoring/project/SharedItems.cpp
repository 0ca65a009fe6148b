#include "engine/authoring/project/SharedItems.h"

#include "engine/authoring/level/Identity.h"

#include <algorithm>
#include <bit>

namespace cairn {

Layer adopted(const Layer& own, const Layer& theirs, const Level& /*source*/) {
    Layer layer = theirs;
    layer.id = own.id;
    layer.key = own.key;
    layer.hidden = own.hidden;
    layer.locked = own.locked;
    layer.unknown = own.unknown;
    if (layer.color.empty()) layer.color = own.color;
    return layer;
}

Agent adopted(const Agent& own, const Agent& theirs, const Level& source) {
    Agent agent = theirs;
    agent.id = own.id;
    agent.unknown = own.unknown;
    for (const auto& entry : own.layers)
        if (!findNamed(source.layers, entry.first)) agent.layers.insert(entry);
    return agent;
}

Kind adopted(const Kind& own, const Kind& theirs, const Level& /*source*/) {
    Kind kind = theirs;
    kind.id = own.id;
    kind.unknown = own.unknown;
    for (KindField& field : kind.fields)
        if (const KindField* before = findNamed(own.fields, field.name)) field.unknown = before->unknown;
    return kind;
}

Prefab adopted(const Prefab& own, const Prefab& theirs, const Level& /*source*/) {
    Prefab prefab = own;
    prefab.piece = theirs.piece;
    return prefab;
}

SharedExportOptions adopted(const Level& level, const SharedExportOptions& theirs) {
    ExportOptions options = level.exportOptions;
    applyOptions(options, theirs);
    if (theirs.axes && !whyNotTheseAxes(level, *theirs.axes).empty()) options.world = level.exportOptions.world;
    return shareableOptions(options);
}

SharedExportOptions shareableOptions(const ExportOptions& options) {
    return {options.world.axes, options.world.scale, options.onSave};
}

void applyOptions(ExportOptions& options, const SharedExportOptions& shared) {
    options.world.axes = shared.axes.value_or(options.world.axes);
    options.world.scale = shared.scale.value_or(options.world.scale);
    options.onSave = shared.onSave.value_or(options.onSave);
}

bool insertLayer(Level& target, Layer layer, const Level& source) {
    std::vector<Layer>& layers = target.layers;
    if (layers.size() >= maxLayers) return false;
    if (const LayerMask taken = target.allLayers(); (taken & layerMask(layer.key)) != 0) {
        const int spare = std::countr_one(taken | source.allLayers()); // leaves the source's other layers their keys
        layer.key = layerKey(spare < maxLayers ? spare : std::countr_one(taken));
    }
    layer.hidden = layer.locked = false;

    const Layer* itself = findNamed(source.layers, layer.name);
    auto lowest = layers.begin();
    for (auto each = layers.begin(); each != layers.end(); ++each)
        if (const Layer* known = findNamed(source.layers, each->name); known && known < itself) lowest = each + 1;
    const auto mustCover = [&](const Layer& other) {
        return findNamed(source.layers, other.name) || (other.blocked && !layer.blocked);
    };
    const auto place = std::find_if(lowest, layers.end(), mustCover);
    layers.insert(place, withFreeId(layers, std::move(layer)));
    return true;
}

void orderLayersLike(std::vector<Layer>& layers, const std::vector<Layer>& source) {
    std::vector<Layer> ordered;
    for (const Layer& theirs : source)
        if (const Layer* own = findNamed(layers, theirs.name)) ordered.push_back(*own);
    auto next = ordered.begin();
    for (Layer& layer : layers)
        if (findNamed(source, layer.name)) layer = *next++;
}

} // namespace cairn
