#pragma once

#include "engine/authoring/level/ColumnMap.h"
#include "engine/authoring/level/Kinds.h"
#include "engine/authoring/level/Objects.h"
#include "engine/authoring/level/Prefabs.h"
#include "engine/authoring/level/Records.h"
#include "engine/authoring/level/Rules.h"

namespace cairn {

/// All that a level file holds. Copies share their cells, and a shared level is never changed.
struct Level {
    // Not inline, since nearly every unit would compile them again.
    Level();
    explicit Level(const Grid& shape, const Column& fill = {});
    Level(const Level& other);
    Level(Level&& other) noexcept;
    Level& operator=(const Level& other);
    Level& operator=(Level&& other) noexcept;
    ~Level();

    Grid grid;
    ColumnMap columns;         ///< as large as the grid
    std::vector<Layer> layers; ///< the last that a surface carries is its terrain
    Blur blur;
    std::vector<Agent> agents{{"agent"}}; ///< never empty
    std::vector<Kind> kinds;
    std::vector<Route> routes;
    std::vector<Marker> markers;
    std::vector<Link> links;
    std::vector<Check> checks;
    std::vector<Area> areas;
    std::vector<Prefab> prefabs;
    std::vector<PrefabCopy> copies;
    Properties properties;
    std::vector<StrayBarrier> strayBarriers;
    std::vector<Intended> intended;
    std::vector<Conflict> conflicts;
    std::optional<SourceRecord> source;
    std::optional<Backdrop> backdrop;
    ExportOptions exportOptions;
    Margins resized; ///< all its resizes together, so that a merge can line two versions up
    std::vector<EarlierMaster> earlierMasters;
    std::vector<SyncRecord> synced; ///< one for each project
    UnknownKeys unknownInGrid;
    UnknownKeys unknown;

    /// The position of an agent in `agents`; 0 for an empty name or one that is not there.
    std::size_t agentIndex(const std::string& name) const;
    /// The layer that decides the terrain of a surface, or null for plain ground.
    const Layer* terrainOf(LayerMask mask) const;
    LayerMask allLayers() const;
    /// The surface that a place names. Where there is none, the place itself, with 0 for a missing height.
    Spot spotOf(const Place& place) const;
    /// Where the grid lies among the source's pixels, if it has any and these axes follow them.
    std::optional<PixelMap> pixelsFor(Axes axes) const;
    /// As the export options place the level.
    WorldMapping world() const { return {grid, exportOptions.world, pixelsFor(exportOptions.world.axes)}; }

    bool operator==(const Level& other) const;
};

constexpr FieldInfo recordField(const char* key) {
    return {.key = key, .label = key, .editorOnly = true, .bookkeeping = true};
}

/// What is referred to comes before what refers to it.
void describe(Of<Level> /*tag*/, auto&& field) {
    describePart(&Level::grid, field, "grid");
    field(&Level::unknownInGrid, {.label = "key", .editorOnly = true, .section = "grid"});
    field(&Level::resized, recordField("resized"));
    field(&Level::properties, propertiesField);
    field(&Level::layers, {"layers"});
    describePart(&Level::blur, field, "blur");
    field(&Level::agents, {.key = "agents", .presence = Presence::AlwaysWritten});
    field(&Level::columns, requiredField("rows"));
    field(&Level::strayBarriers, {.key = "strayBarriers", .label = "stray barriers", .editorOnly = true});
    field(&Level::columns, {.key = "barriers", .role = Role::Barriers});
    field(&Level::kinds, {"kinds"});
    field(&Level::routes, {"routes"});
    field(&Level::markers, {"markers"});
    field(&Level::links, {"links"});
    field(&Level::checks, {"checks"});
    field(&Level::areas, {"areas"});
    field(&Level::prefabs, {.key = "prefabs", .editorOnly = true});
    field(&Level::copies, {.key = "prefabCopies", .editorOnly = true});
    field(&Level::earlierMasters, recordField("earlierMasters"));
    field(&Level::intended, {.key = "intended", .label = "intended problems", .editorOnly = true});
    describePart(&Level::exportOptions, field, "exportOptions");
    field(&Level::conflicts, {.key = "conflicts", .label = "merge conflicts", .editorOnly = true});
    field(&Level::backdrop, {.key = "backdrop", .label = "backdrop", .editorOnly = true});
    field(&Level::source, {.key = "importedFrom", .label = "source", .editorOnly = true});
    field(&Level::synced, recordField("synced"));
    field(&Level::unknown, unknownField);
}

/// A map from another program can say how far and wide its guards see only in properties, named as those fields are.
void takeSightFromProperties(Level& level);

/// Empty if the level can be placed with them.
std::string whyNotTheseAxes(const Level& level, Axes axes);

using LevelPtr = std::shared_ptr<const Level>;

template <class List>
using ItemOf = typename std::remove_cvref_t<List>::value_type;

template <class List>
concept ObjectList = isList<std::remove_cvref_t<List>> && std::derived_from<ItemOf<List>, Object>;

/// Calls `visit(list...)` with the routes, the markers and every other list of objects, of all the levels at once.
template <class Visit, class... Levels>
void forEachObjectList(Visit&& visit, Levels&... levels) {
    visit(levels.routes...);
    visit(levels.markers...);
    visit(levels.links...);
    visit(levels.checks...);
    visit(levels.areas...);
    visit(levels.copies...);
}

/// The same for the definitions: what cells and objects refer to by name, and a project shares. Layers come first, as
/// agents refer to them.
template <class Visit, class... Levels>
void forEachDefinitionList(Visit&& visit, Levels&... levels) {
    visit(levels.layers...);
    visit(levels.agents...);
    visit(levels.kinds...);
    visit(levels.prefabs...);
}

/// Visits each of those, and each field of a kind.
template <class AnyLevel, class Visit>
void forEachDefinition(AnyLevel& level, Visit&& visit) {
    forEachDefinitionList([&](auto& items) { std::ranges::for_each(items, visit); }, level);
    for (auto& kind : level.kinds)
        std::ranges::for_each(kind.fields, visit);
}

/// Visits every place within a level or an object, such as a route's points and a link's ends.
template <class Value, class Visit>
void forEachPlace(Value& value, Visit&& visit) {
    forEachValue<Place>(value, [&](auto& place, const FieldInfo& /*info*/) { visit(place); });
}

/// The item of a list with this name, or null.
template <class Items>
auto findNamed(Items& items, std::string_view name) -> decltype(items.data()) {
    for (auto& item : items)
        if (item.name == name) return &item;
    return nullptr;
}

/// The same by id.
template <class Items>
auto findById(Items& items, std::string_view id) -> decltype(items.data()) {
    for (auto& item : items)
        if (item.id == id) return &item;
    return nullptr;
}

template <class Item>
concept HasProperties = requires(Item item) { item.properties; };

/// Calls `visit` with the layer, agent or object that has this noun and this name. False if there is none.
template <class AnyLevel, class Visit>
bool visitNamed(AnyLevel& level, std::string_view noun, std::string_view name, Visit&& visit) {
    bool found = false;
    const auto look = [&]<class Value>(const FieldInfo& /*info*/, Value& list) {
        if constexpr (NamedList<std::remove_const_t<Value>>) {
            if constexpr (HasProperties<ItemOf<Value>>) {
                auto* item = ItemOf<Value>::noun == noun ? findNamed(list, name) : nullptr;
                if (item) visit(*item);
                found = found || item;
            }
        }
    };
    forEachField(look, level);
    return found;
}

} // namespace cairn
