#include "editor/headless/import/grids/Ldtk.h"
#include "editor/headless/import/grids/Raster.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {

namespace {

struct NamedLdtkLevel {
    std::string name;
    std::string world;
    JsonField field;
    QPointF corner; ///< in its world
};

/// Nothing for the -1, -1 of a level in a linear layout.
std::optional<QPointF> ldtkCorner(const JsonField& level) {
    QPointF corner;
    level.read("worldX", corner.rx(), -farthestOffset, farthestOffset);
    level.read("worldY", corner.ry(), -farthestOffset, farthestOffset);
    return corner == QPointF(-1, -1) ? std::nullopt : std::optional(corner);
}

std::vector<NamedLdtkLevel> ldtkLevels(const JsonField& project) {
    std::vector<NamedLdtkLevel> levels;
    std::map<std::string, int> uses;
    const auto collect = [&](const JsonField& owner, const std::string& world) {
        std::string layout;
        owner.read("worldLayout", layout);
        const bool isRow = layout == "LinearHorizontal", isColumn = layout == "LinearVertical";
        QPointF next;
        for (const JsonField& level : owner.list("levels")) {
            const QPointF corner = isRow || isColumn ? next : ldtkCorner(level).value_or(QPointF(-1, -1));
            levels.push_back({level.require("identifier").text(), world, level, corner});
            // A damaged size is that level's own error.
            if (const auto size = level.find(isRow ? "pxWid" : "pxHei"); size && size->json().is_number())
                (isRow ? next.rx() : next.ry()) += std::clamp<double>(size->json().get<double>(), 0, ldtkLargest);
            ++uses[levels.back().name];
        }
    };
    collect(project, "");
    for (const JsonField& world : project.list("worlds"))
        collect(world, world.require("identifier").text() + "/");
    for (NamedLdtkLevel& level : levels)
        if (uses[level.name] > 1) level.name = std::exchange(level.world, "") + level.name;
    return levels;
}

NamedLdtkLevel chosenLdtkLevel(const SourceRequest& request, const JsonField& project) {
    if (project.find("layerInstances")) // a level's own file
        return {"", "", project, ldtkCorner(project).value_or(QPointF())};
    const auto levels = ldtkLevels(project);
    if (levels.empty()) project.fail("there is no LDtk level in this file");
    const std::string& wanted = request.options.level;
    if (wanted.empty() && levels.size() == 1) return levels[0];
    std::vector<std::string> names;
    std::string listed;
    for (const NamedLdtkLevel& level : levels) {
        if (level.name == wanted || level.world + level.name == wanted) return level;
        names.push_back(level.name);
        listed += (listed.empty() ? "" : ", ") + printable(level.name);
    }
    const std::string cause =
        wanted.empty() ? "the project has " + counted(levels.size(), "level") : "there is no level " + excerpt(wanted);
    throw WhichLevel(pathText(request.file) + ": " + cause + "; choose one of: " + listed, std::move(names));
}

} // namespace

LdtkLayer::LdtkLayer(const JsonField& instance)
    : field(instance), name(instance.require("__identifier").text()), type(instance.require("__type").text()),
      key(ldtkKey("layer", instance.find("layerDefUid"))),
      cellSize(instance.require("__gridSize").whole(1, maxImportedSide)) {
    // The totals, which old files lack, include the offset of the layer's definition.
    for (const std::string& stem : {std::string("pxOffset"), std::string("__pxTotalOffset")}) {
        instance.read(stem + "X", offset.x, -ldtkLargest, ldtkLargest);
        instance.read(stem + "Y", offset.y, -ldtkLargest, ldtkLargest);
    }
}

std::string ldtkKey(const std::string& noun, const std::optional<JsonField>& uid) {
    return uid && uid->json().is_number_integer() ? noun + " " + uid->json().dump() : "";
}

Point ldtkPair(const JsonField& field) {
    const auto items = field.items();
    if (items.size() != 2) field.fail("expected two numbers");
    return {items[0].number(-ldtkLargest, ldtkLargest), items[1].number(-ldtkLargest, ldtkLargest)};
}

std::optional<JsonField> ldtkDefinition(const std::vector<JsonField>& definitions,
                                        const std::optional<JsonField>& uid) {
    for (const JsonField& definition : definitions)
        if (const auto own = definition.find("uid"); own && uid && own->json() == uid->json()) return definition;
    return std::nullopt;
}

std::filesystem::path ldtkReference(const std::filesystem::path& project, std::string relative) {
    std::ranges::replace(relative, '\\', '/');
    return project.parent_path() / pathFromUtf8(relative);
}

std::vector<std::string> ldtkLevelNames(const JsonField& project) {
    std::vector<std::string> names;
    for (const NamedLdtkLevel& level : ldtkLevels(project))
        names.push_back(level.name);
    return names;
}

Source readLdtk(const SourceRequest& request) {
    const std::string fileName = pathText(request.file);
    const nlohmann::json document = parseJson(decodeText(std::string(request.bytes)), fileName);
    return readLdtkProject(request, JsonField(document, fileName));
}

Source readLdtkProject(const SourceRequest& request, const JsonField& project) {
    const NamedLdtkLevel chosen = chosenLdtkLevel(request, project);
    const JsonField& level = chosen.field;
    const auto external = level.find("externalRelPath");
    if (level.find("layerInstances") || !external) return readLdtkLevel(request, project, level, chosen.corner);

    const auto file = ldtkReference(request.file, external->text());
    const std::string levelName = pathText(file);
    if (std::error_code error; !std::filesystem::is_regular_file(file, error))
        external->fail("the level's own file is missing: " + printable(levelName));
    const nlohmann::json own = parseJson(readText(file), levelName);
    Source source = readLdtkLevel(request, project, JsonField(own, levelName), chosen.corner);
    source.alsoRead.push_back(file);
    return source;
}

} // namespace cairn
