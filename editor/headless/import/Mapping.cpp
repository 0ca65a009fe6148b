#include "editor/headless/import/Mapping.h"

#include "editor/headless/import/MappingNames.h"
#include "engine/runtime/support/JsonField.h"
#include "engine/runtime/support/JsonWriter.h"

namespace cairn {
namespace {

constexpr std::array<std::string_view, 3> readingNames{"auto", "terrain", "heights"};

SourceOptions readOptions(const JsonField& root) {
    SourceOptions options;
    root.read("level", options.level);
    if (const auto reading = root.find("as")) options.reading = reading->choice<SourceOptions::Reading>(readingNames);
    if (const auto scale = root.find("heightScale")) options.heightScale = scale->number(-maxHeight, maxHeight);
    if (const auto shape = root.find("shape")) options.shape = shape->choice<Shape>(shapeNames);
    if (const auto size = root.find("size")) {
        const auto sides = size->items();
        if (sides.size() != 2) size->fail("a size is [width, height]");
        options.size = {sides[0].whole(1, maxGridSide), sides[1].whole(1, maxGridSide)};
    }
    if (const auto offset = root.find("offset")) {
        const auto pair = offset->items();
        if (pair.size() != 2) offset->fail("an offset is [x, y]");
        options.offset = {pair[0].number(-farthestOffset, farthestOffset),
                          pair[1].number(-farthestOffset, farthestOffset)};
    }
    for (const SceneSetting& setting : sceneSettings)
        if (const auto value = root.find(setting.key))
            options.*setting.member = value->number(setting.lowest, setting.highest);
    if (const auto up = root.find("up")) options.up = up->choice<UpAxis>(upAxisNames);
    if (const auto walls = root.find("walls"))
        for (const auto& [name, field] : walls->members())
            options.walls[name] = field.flag();
    return options;
}

/// A mapping is written by hand, where a misspelt key would otherwise do nothing in silence.
void refuseUnknownKeys(const JsonField& field) {
    if (const auto rest = field.unread(); !rest.empty()) field.fail("unknown key \"" + rest.begin()->first + "\"");
}

} // namespace

const ValueRule& Mapping::ruleFor(const SourceValue& value) const {
    auto found = values.find(value.id);
    if (found == values.end() && !value.group.empty()) found = values.find(value.group);
    return found == values.end() ? value.rule : found->second;
}

Layer Mapping::layerNamed(const Source& source, const std::string& name) const {
    const Layer* own = findNamed(layers, name);
    const Layer* known = own ? own : findNamed(source.layers, name);
    return known ? *known : Layer{.name = name};
}

Mapping parseMapping(std::string_view text, const std::string& fileName) {
    const nlohmann::json document = parseJson(text, fileName);
    const JsonField root(document, fileName);
    Mapping mapping{readOptions(root), {}, {}};
    for (const JsonField& field : root.list("layers")) {
        Layer layer{.name = field.require("name").text()};
        if (layer.name.empty() || findNamed(mapping.layers, layer.name)) field.fail("a layer needs a name of its own");
        field.read("penalty", layer.penalty, lowestPenalty, highestPenalty);
        field.read("blocked", layer.blocked);
        field.read("blur", layer.blur);
        field.read("color", layer.color);
        refuseUnknownKeys(field);
        mapping.layers.push_back(layer);
    }
    if (const auto values = root.find("values")) {
        for (const auto& [id, field] : values->members()) {
            ValueRule& rule = mapping.values[id];
            field.read("layer", rule.layer);
            field.read("empty", rule.empty);
            if (const auto height = field.find("height")) rule.height = height->whole(-maxHeight, maxHeight);
            refuseUnknownKeys(field);
        }
    }
    refuseUnknownKeys(root);
    return mapping;
}

std::string mappingText(const Mapping& mapping) {
    using Layout = JsonWriter::Layout;
    std::string text;
    JsonWriter out([&](std::string_view piece) { text += piece; });
    const SourceOptions& options = mapping.options;
    out.beginObject(Layout::Lines);
    if (!options.level.empty()) out.member("level", options.level);
    if (options.reading != SourceOptions::Reading::Auto) out.member("as", nameIn(readingNames, options.reading));
    if (options.heightScale) out.member("heightScale", *options.heightScale);
    if (options.shape) out.member("shape", nameIn(shapeNames, *options.shape));
    if (options.size) out.key("size").beginArray().value(options.size->first).value(options.size->second).end();
    if (!options.offset.isNull())
        out.key("offset").beginArray().value(options.offset.x()).value(options.offset.y()).end();
    for (const SceneSetting& setting : sceneSettings)
        if (const std::optional<double> value = options.*setting.member) out.member(setting.key, *value);
    if (options.up) out.member("up", nameIn(upAxisNames, *options.up));
    if (!options.walls.empty()) {
        out.key("walls").beginObject(Layout::Lines);
        for (const auto& [name, isWall] : options.walls)
            out.member(name, isWall);
        out.end();
    }
    const auto writeLayer = [&](const Layer& layer) {
        out.beginObject().member("name", layer.name).member("penalty", layer.penalty).member("blocked", layer.blocked);
        if (!layer.blur) out.member("blur", false);
        if (!layer.color.empty()) out.member("color", layer.color);
        out.end();
    };
    out.list("layers", mapping.layers, writeLayer, Layout::Lines).key("values").beginObject(Layout::Lines);
    for (const auto& [id, rule] : mapping.values) {
        out.key(id).beginObject().member("layer", rule.layer);
        if (rule.height) out.member("height", *rule.height);
        if (rule.empty) out.member("empty", true);
        out.end();
    }
    out.end().end();
    return text;
}

Mapping spelledOut(const Mapping& mapping, const Source& source) {
    std::vector<std::string> notes;
    const Mapping meant = withNamesMatched(mapping, source, notes);
    Mapping full{mapping.options, {}, {}};
    for (const SourceValue& value : source.values) {
        const ValueRule& rule = full.values[value.id] = meant.ruleFor(value);
        if (!rule.layer.empty() && !findNamed(full.layers, rule.layer))
            full.layers.push_back(meant.layerNamed(source, rule.layer));
    }
    return full;
}

} // namespace cairn
