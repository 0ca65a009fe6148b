#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/levelfile/RowText.h"
#include "engine/runtime/support/AtomicFile.h"
#include "engine/runtime/support/JsonWriter.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

/// Defaults are left out, which keeps files short and their diffs quiet.
template <class Value>
void unlessDefault(JsonWriter& out, std::string_view key, const Value& value, const Value& usual = {}) {
    if (value != usual) out.member(key, value);
}

void endWithUnknown(JsonWriter& out, const UnknownKeys& unknown) {
    for (const auto& [key, json] : unknown)
        out.key(key).raw(json);
    out.end();
}

void writePlace(JsonWriter& out, const Place& place) {
    out.beginArray().value(place.x).value(place.y);
    if (place.z) out.value(*place.z);
    out.end();
}

void writeItem(JsonWriter& out, const Layer& layer) {
    out.member("key", std::string(1, layer.key));
    unlessDefault(out, "penalty", layer.penalty);
    unlessDefault(out, "blocked", layer.blocked);
    unlessDefault(out, "blur", layer.blur, true);
    unlessDefault(out, "color", layer.color);
    unlessDefault(out, "hidden", layer.hidden);
    unlessDefault(out, "locked", layer.locked);
}

void writeItem(JsonWriter& out, const Agent& agent) {
    const Mobility &body = agent.mobility, usual;
    unlessDefault(out, "height", body.height, usual.height);
    unlessDefault(out, "step", body.step, usual.step);
    unlessDefault(out, "jump", body.jump, usual.jump);
    unlessDefault(out, "drop", body.drop, usual.drop);
    unlessDefault(out, "radius", body.radius, usual.radius);
    unlessDefault(out, "stepCost", body.stepCost, usual.stepCost);
    unlessDefault(out, "jumpCost", body.jumpCost, usual.jumpCost);
    unlessDefault(out, "dropCost", body.dropCost, usual.dropCost);
    unlessDefault(out, "exported", agent.exported, true);
    if (agent.layers.empty()) return;
    out.key("layers").beginObject();
    for (const auto& [name, penalty] : agent.layers) {
        if (penalty)
            out.member(name, *penalty);
        else
            out.member(name, "blocked");
    }
    out.end();
}

void writeItem(JsonWriter& out, const Route& route) {
    const DrawnLine &line = route.line, usual;
    unlessDefault(out, "agent", route.agent);
    unlessDefault(out, "loop", line.loop);
    unlessDefault(out, "rounded", line.rounded);
    unlessDefault(out, "tolerance", line.tolerance, usual.tolerance);
    unlessDefault(out, "heightTolerance", line.heightTolerance, usual.heightTolerance);
    out.list("points", line.points, [&](const Place& point) { writePlace(out, point); });
}

void writeItem(JsonWriter& out, const Marker& marker) {
    unlessDefault(out, "kind", marker.kind);
    writePlace(out.key("place"), marker.place);
}

void writeItem(JsonWriter& out, const Link& link) {
    writePlace(out.key("from"), link.from);
    writePlace(out.key("to"), link.to);
    out.member("cost", link.cost);
    unlessDefault(out, "oneWay", link.oneWay);
    if (link.agents) out.list("agents", *link.agents, [&](const std::string& agent) { out.value(agent); });
}

void writeItem(JsonWriter& out, const Check& check) {
    unlessDefault(out, "agent", check.agent);
    writePlace(out.key("from"), check.from);
    writePlace(out.key("to"), check.to);
    if (!check.reachable) out.member("expect", "unreachable");
    if (check.maxCost) out.member("maxCost", *check.maxCost);
}

template <class Item>
void writeNamedList(JsonWriter& out, std::string_view key, const std::vector<Item>& items) {
    const auto write = [&](const Item& item) {
        writeItem(out.beginObject().member("name", item.name), item);
        endWithUnknown(out, item.unknown);
    };
    if (!items.empty()) out.list(key, items, write, JsonWriter::Layout::Lines);
}

void writeGrid(JsonWriter& out, const Level& level) {
    const Grid &grid = level.grid, usual;
    out.key("grid").beginObject().member("shape", nameIn(shapeNames, grid.shape));
    out.member("width", grid.width).member("height", grid.height);
    unlessDefault(out, "corners", nameIn(cornersNames, grid.corners), nameIn(cornersNames, usual.corners));
    unlessDefault(out, "diagonalCost", grid.diagonalCost, usual.diagonalCost);
    unlessDefault(out, "cellSize", grid.cellSize, usual.cellSize);
    unlessDefault(out, "heightUnit", grid.heightUnit, usual.heightUnit);
    endWithUnknown(out, level.unknownInGrid);
}

void writeExportOptions(JsonWriter& out, const ExportOptions& options) {
    if (options == ExportOptions{}) return;
    const WorldFrame &world = options.world, usual;
    unlessDefault(out.key("exportOptions").beginObject(), "file", options.file);
    unlessDefault(out, "axes", nameIn(axesNames, world.axes), nameIn(axesNames, usual.axes));
    unlessDefault(out, "scale", world.scale, usual.scale);
    if (world.origin != usual.origin)
        out.key("origin").beginArray().value(world.origin.x).value(world.origin.y).value(world.origin.z).end();
    unlessDefault(out, "searchTables", options.searchTables);
    unlessDefault(out, "onSave", options.onSave);
    endWithUnknown(out, options.unknown);
}

void writeProvenance(JsonWriter& out, const Level& level) {
    const auto writeConflict = [&](const Conflict& conflict) {
        out.beginObject().member("message", conflict.message);
        if (conflict.place) writePlace(out.key("place"), *conflict.place);
        unlessDefault(out, "theirs", conflict.theirs);
        endWithUnknown(out, conflict.unknown);
    };
    if (!level.conflicts.empty()) out.list("conflicts", level.conflicts, writeConflict, JsonWriter::Layout::Lines);
    if (const auto& backdrop = level.backdrop) {
        unlessDefault(out.key("backdrop").beginObject(), "file", backdrop->file);
        endWithUnknown(out.member("strength", backdrop->strength), backdrop->unknown);
    }
    if (const auto& source = level.source) {
        out.key("importedFrom").beginObject(JsonWriter::Layout::Lines).member("file", source->file);
        out.key("mapping").raw(source->mapping);
        writePlace(out.key("origin"), {source->origin.x, source->origin.y});
        endWithUnknown(out.member("digest", source->digest).member("base", source->base), source->unknown);
    }
}

/// So that a level and its source can move to another machine together.
Level withRelativeReferences(Level level, const std::filesystem::path& file) {
    const auto shorten = [&](std::string& reference) {
        if (pathFromUtf8(reference).is_absolute())
            reference = genericPathText(
                pathFromUtf8(reference).lexically_proximate(absolute(file).lexically_normal().parent_path()));
    };
    if (level.source) shorten(level.source->file);
    if (level.backdrop) shorten(level.backdrop->file);
    shorten(level.exportOptions.file);
    return level;
}

void writeLevel(const Level& level, const JsonWriter::Sink& sink, const Progress& progress) {
    JsonWriter out(sink);
    out.beginObject(JsonWriter::Layout::Lines).member("format", "cairn-level").member("version", levelFileVersion);
    writeGrid(out, level);
    writeNamedList(out, "layers", level.layers);
    if (level.blur != Blur{}) {
        out.key("blur").beginObject().member("radius", level.blur.radius);
        unlessDefault(out, "edgePenalty", level.blur.edgePenalty);
        endWithUnknown(out, level.blur.unknown);
    }
    writeNamedList(out, "agents", level.agents);
    out.key("rows").beginArray(JsonWriter::Layout::Lines);
    for (int y = 0; y < level.grid.height; ++y) {
        report(progress, y, level.grid.height);
        out.value(rowText(level.columns, y));
    }
    out.end();
    writeNamedList(out, "routes", level.routes);
    writeNamedList(out, "markers", level.markers);
    writeNamedList(out, "links", level.links);
    writeNamedList(out, "checks", level.checks);
    const auto writeMark = [&](const Intended& mark) {
        out.beginObject().member("kind", mark.kind);
        unlessDefault(out, "agent", mark.agent);
        unlessDefault(out, "subject", mark.subject);
        writePlace(out.key("place"), mark.place);
        endWithUnknown(out, mark.unknown);
    };
    if (!level.intended.empty()) out.list("intended", level.intended, writeMark, JsonWriter::Layout::Lines);
    writeExportOptions(out, level.exportOptions);
    writeProvenance(out, level);
    endWithUnknown(out, level.unknown);
}

} // namespace

std::string levelText(const Level& level) {
    std::string text;
    writeLevel(level, [&](std::string_view piece) { text += piece; }, {});
    return text;
}

void saveLevel(const Level& level, const std::filesystem::path& file, const Progress& progress) {
    AtomicFile target(file);
    writeLevel(
        withRelativeReferences(level, file), [&](std::string_view piece) { target.write(piece); }, progress);
    target.commit();
}

} // namespace cairn
