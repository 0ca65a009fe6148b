#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/levelfile/Limits.h"
#include "engine/authoring/levelfile/RowText.h"
#include "engine/runtime/support/JsonField.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {
namespace {

template <class Item>
void readNumbers(const JsonField& field, Item& item) {
    forEachLimited(item, [&](const char* key, auto& number, auto... limits) { field.read(key, number, limits...); });
}

void checkFormat(const JsonField& root) {
    const JsonField format = root.require("format");
    if (format.text() == "cairn-nav")
        root.fail("this is an exported navigation file; open the level that it came from");
    if (format.text() != "cairn-level") format.fail("expected \"cairn-level\", but found " + excerpt(format.text()));
    const JsonField version = root.require("version");
    if (const int number = version.whole(1, std::numeric_limits<int>::max()); number > levelFileVersion)
        version.fail("the file has version " + std::to_string(number) + ", but this Cairn reads up to " +
                     std::to_string(levelFileVersion) + "; get a newer Cairn");
}

Grid readGrid(const JsonField& field) {
    Grid grid{field.require("shape").choice<Shape>(shapeNames), field.require("width").whole(1, maxGridSide),
              field.require("height").whole(1, maxGridSide)};
    if (const auto corners = field.find("corners")) grid.corners = corners->choice<Corners>(cornersNames);
    readNumbers(field, grid);
    return grid;
}

Place readPlace(const JsonField& field) {
    const auto parts = field.items();
    if (parts.size() != 2 && parts.size() != 3) field.fail("a place is [x, y] or [x, y, z]");
    Place place{parts[0].whole(-farthestPlace, farthestPlace), parts[1].whole(-farthestPlace, farthestPlace)};
    if (parts.size() == 3) place.z = parts[2].whole(-farthestPlace, farthestPlace);
    return place;
}

std::string readAgentName(const JsonField& field, const Level& level) {
    if (!findNamed(level.agents, field.text())) field.fail("there is no agent named " + excerpt(field.text()));
    return field.text();
}

void readItem(const JsonField& field, const Level& level, Layer& layer) {
    if (level.layers.size() == maxLayers) field.fail("a level may have at most 52 layers");
    const JsonField key = field.require("key");
    if (key.text().size() != 1 || layerBit(key.text()[0]) < 0)
        key.fail("a key is one ASCII letter, but found " + excerpt(key.text()));
    layer.key = key.text()[0];
    if (level.terrainOf(layerMask(layer.key))) key.fail("the key " + excerpt(key.text()) + " is used twice");
    readNumbers(field, layer);
    field.read("blocked", layer.blocked);
    field.read("blur", layer.blur);
    field.read("color", layer.color);
    field.read("hidden", layer.hidden);
    field.read("locked", layer.locked);
}

void readItem(const JsonField& field, const Level& level, Agent& agent) {
    readNumbers(field, agent.mobility);
    if (const auto cause = contradictionIn(agent.mobility)) field.fail(*cause);
    field.read("exported", agent.exported);
    const auto layers = field.find("layers");
    if (!layers) return;
    for (const auto& [name, value] : layers->members()) {
        if (!findNamed(level.layers, name)) value.fail("there is no layer named " + excerpt(name));
        if (value.json().is_string() && value.text() != "blocked")
            value.fail("expected a penalty or \"blocked\", but found " + excerpt(value.text()));
        agent.layers[name] =
            value.json().is_string() ? std::nullopt : std::optional(value.number(lowestPenalty, highestPenalty));
    }
}

void readItem(const JsonField& field, const Level& level, Route& route) {
    if (const auto agent = field.find("agent")) route.agent = readAgentName(*agent, level);
    const JsonField points = field.require("points");
    for (const JsonField& point : points.items())
        route.line.points.push_back(readPlace(point));
    if (route.line.points.empty()) points.fail("a route needs at least one point");
    field.read("loop", route.line.loop);
    field.read("rounded", route.line.rounded);
    readNumbers(field, route.line);
}

void readItem(const JsonField& field, const Level& /*level*/, Marker& marker) {
    field.read("kind", marker.kind);
    marker.place = readPlace(field.require("place"));
}

void readItem(const JsonField& field, const Level& level, Link& link) {
    link.from = readPlace(field.require("from"));
    link.to = readPlace(field.require("to"));
    link.cost = field.require("cost").number(0, highestLinkCost);
    field.read("oneWay", link.oneWay);
    if (const auto agents = field.find("agents")) {
        std::vector<std::string>& names = link.agents.emplace();
        for (const JsonField& agent : agents->items())
            names.push_back(readAgentName(agent, level));
    }
}

void readItem(const JsonField& field, const Level& level, Check& check) {
    constexpr std::array<std::string_view, 2> expectations{"unreachable", "reachable"};
    if (const auto agent = field.find("agent")) check.agent = readAgentName(*agent, level);
    check.from = readPlace(field.require("from"));
    check.to = readPlace(field.require("to"));
    if (const auto expect = field.find("expect")) check.reachable = expect->choice<bool>(expectations);
    if (const auto maxCost = field.find("maxCost")) check.maxCost = maxCost->number(0, 1e14);
}

template <class Item>
void readNamedList(const JsonField& root, const std::string& key, Level& level, std::vector<Item> Level::*list) {
    std::set<std::string> names;
    const std::vector<JsonField> fields = root.list(key);
    if (!fields.empty()) (level.*list).clear();
    for (const JsonField& field : fields) {
        Item item;
        const JsonField name = field.require("name");
        item.name = name.text();
        if (item.name.empty()) name.fail("a name cannot be empty");
        if (!names.insert(item.name).second) name.fail("the name " + excerpt(item.name) + " is used twice");
        readItem(field, level, item);
        item.unknown = field.unread();
        (level.*list).push_back(std::move(item));
    }
}

void readProvenance(const JsonField& root, Level& level) {
    for (const JsonField& field : root.list("conflicts")) {
        Conflict& conflict = level.conflicts.emplace_back(Conflict{field.require("message").text()});
        if (const auto place = field.find("place")) conflict.place = readPlace(*place);
        field.read("theirs", conflict.theirs);
        conflict.unknown = field.unread();
    }
    if (const auto field = root.find("importedFrom")) {
        SourceRecord& source = level.source.emplace(SourceRecord{field->require("file").text()});
        if (const auto mapping = field->find("mapping")) source.mapping = mapping->json().dump();
        if (const auto origin = field->find("origin")) source.origin = readPlace(*origin).cell();
        field->read("base", source.base);
        field->read("digest", source.digest);
        source.unknown = field->unread();
    }
    if (const auto field = root.find("backdrop")) {
        Backdrop& backdrop = level.backdrop.emplace(Backdrop{});
        field->read("file", backdrop.file);
        field->read("strength", backdrop.strength, 0, 1);
        backdrop.unknown = field->unread();
    }
}

ExportOptions readExportOptions(const JsonField& field) {
    ExportOptions options;
    field.read("file", options.file);
    if (const auto axes = field.find("axes")) options.world.axes = axes->choice<Axes>(axesNames);
    readNumbers(field, options.world);
    if (const auto origin = field.find("origin")) {
        const auto parts = origin->items();
        if (parts.size() != 3) origin->fail("an origin is [x, y, z]");
        const auto part = [&](std::size_t i) { return parts[i].number(-farthestWorldOrigin, farthestWorldOrigin); };
        options.world.origin = {part(0), part(1), part(2)};
    }
    field.read("searchTables", options.searchTables);
    field.read("onSave", options.onSave);
    options.unknown = field.unread();
    return options;
}

ColumnMap readRows(const JsonField& field, const Level& level, const std::string& fileName, const Progress& progress) {
    const Grid& grid = level.grid;
    if (field.json().is_array() && std::ssize(field.json()) != grid.height)
        field.fail("there are " + counted(field.json().size(), "row") + ", but the grid is " +
                   std::to_string(grid.height) + " high");
    LayerMask known = 0;
    for (const Layer& layer : level.layers)
        known |= layerMask(layer.key);
    ColumnMapBuilder builder(grid.width, grid.height);
    int y = 0;
    for (const JsonField& row : field.items()) {
        report(progress, y, grid.height);
        try {
            parseRow(row.text(), grid.width, known, builder);
        } catch (const RowError& error) {
            throw FileError(fileName, "row y = " + std::to_string(y), error.what());
        }
        ++y;
    }
    return builder.finish();
}

} // namespace

Level parseLevel(std::string_view text, const std::string& fileName, const Progress& progress) {
    const nlohmann::json document = parseJson(text, fileName);
    const JsonField root(document, fileName);
    checkFormat(root);
    const JsonField grid = root.require("grid");
    Level level(readGrid(grid));
    level.unknownInGrid = grid.unread();
    readNamedList(root, "layers", level, &Level::layers);
    if (const auto blur = root.find("blur")) {
        readNumbers(*blur, level.blur);
        level.blur.unknown = blur->unread();
    }
    readNamedList(root, "agents", level, &Level::agents);
    readNamedList(root, "routes", level, &Level::routes);
    readNamedList(root, "markers", level, &Level::markers);
    readNamedList(root, "links", level, &Level::links);
    readNamedList(root, "checks", level, &Level::checks);
    for (const JsonField& field : root.list("intended")) {
        Intended& mark = level.intended.emplace_back(
            Intended{field.require("kind").text(), {}, {}, readPlace(field.require("place"))});
        field.read("agent", mark.agent);
        field.read("subject", mark.subject);
        mark.unknown = field.unread();
    }
    readProvenance(root, level);
    if (const auto options = root.find("exportOptions")) level.exportOptions = readExportOptions(*options);
    level.columns = readRows(root.require("rows"), level, fileName, progress);
    level.unknown = root.unread();
    return level;
}

void resolveReferences(Level& level, const std::filesystem::path& file) {
    const auto resolve = [&](std::string& reference) {
        std::ranges::replace(reference, '\\', '/');
        if (!reference.empty())
            reference = genericPathText((absolute(file).parent_path() / pathFromUtf8(reference)).lexically_normal());
    };
    if (level.source) resolve(level.source->file);
    if (level.backdrop) resolve(level.backdrop->file);
    resolve(level.exportOptions.file);
}

Level loadLevel(const std::filesystem::path& file, const Progress& progress) {
    Level level = parseLevel(readText(file), pathText(file), progress);
    resolveReferences(level, file);
    return level;
}

} // namespace cairn
