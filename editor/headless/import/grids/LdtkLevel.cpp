#include "editor/headless/import/AreaShapes.h"
#include "editor/headless/import/WallDoubts.h"
#include "editor/headless/import/grids/LdtkKinds.h"
#include "editor/headless/import/grids/LdtkWalls.h"
#include "editor/headless/import/grids/Raster.h"
#include "engine/authoring/level/Identity.h"
#include "engine/runtime/support/Text.h"

#include <set>

namespace cairn {
namespace {

constexpr std::size_t maxIntGridValues = 4096;

/// A layer's values row by row, with 0 for none.
std::vector<int> intGridValues(const JsonField& layer, std::size_t count) {
    std::vector<int> values;
    if (const auto flat = layer.find("intGridCsv")) {
        if (!flat->json().is_array() || flat->json().size() != count)
            flat->fail("expected a list of " + counted(count, "value") + ", one for each cell");
        for (const auto& value : flat->json()) {
            if (!value.is_number_unsigned() || value > ldtkLargest)
                flat->fail("value " + std::to_string(values.size() + 1) + " is not a whole number from 0 up");
            values.push_back(value.get<int>());
        }
        return values;
    }
    values.resize(count);
    for (const JsonField& cell : layer.list("intGrid"))
        values[cell.require("coordId").whole(0, static_cast<int>(count) - 1)] =
            cell.require("v").whole(-1, ldtkLargest) + 1;
    return values;
}

std::map<int, LdtkValue> definedValues(const std::optional<JsonField>& layer) {
    std::map<int, LdtkValue> values;
    if (!layer) return values;
    const std::vector<JsonField> groups = layer->list("intGridValuesGroups");
    int position = 0;
    for (const JsonField& item : layer->list("intGridValues")) {
        int number = ++position; // old files number them by their order
        item.read("value", number, 0, ldtkLargest);
        LdtkValue& value = values[number];
        item.read("identifier", value.label);
        item.read("color", value.colour);
        if (const auto group = ldtkDefinition(groups, item.find("groupUid"))) group->read("identifier", value.group);
    }
    return values;
}

bool isPlatformerName(const std::string& name) {
    const std::vector<std::string> words = wordsOfName(name);
    return std::ranges::any_of(words, [](const std::string& word) {
        return word == "ladder" || word == "ladders" || word == "platformer" || word == "platforms" ||
               word == "gravity";
    });
}

class LdtkLevelReader {
public:
    LdtkLevelReader(const SourceRequest& request, const JsonField& project, QPointF corner)
        : request_(request), corner_(corner), definitions_(project.find("defs")) {
        if (const auto& definitions = definitions_) {
            layerDefinitions_ = definitions->list("layers");
            tilesets_ = definitions->list("tilesets");
            entityDefinitions_ = definitions->list("entities");
            for (const JsonField& entity : entityDefinitions_)
                for (const JsonField& field : entity.list("fieldDefs"))
                    fieldDefinitions_.push_back(field);
        } else {
            source_.notes.emplace_back(
                "Names, colours, paths and tile tags are defined in the project. Import the .ldtk file to get them.");
        }
    }

    Source read(const JsonField& level) {
        std::vector<LdtkLayer> layers;
        for (const JsonField& instance : level.require("layerInstances").items())
            if (LdtkLayer layer(instance); !isScenery(layer)) layers.push_back(std::move(layer));
        std::ranges::reverse(layers);
        chooseGrid(level, layers);
        source_.planes.emplace_back(source_.grid.bounds().area(),
                                    addTerrainValue(source_, {"0", "plain ground"}, {}, false));
        source_.toPixels =
            QTransform(cellSize_, 0, 0, cellSize_, corner_.x() + cellSize_ / 2.0, corner_.y() + cellSize_ / 2.0);
        LdtkWalls walls(wallNames_, source_, keys_, cellSize_);
        for (const LdtkLayer& layer : layers) {
            report(request_.progress, &layer - layers.data(), 2 * std::ssize(layers));
            if (layer.type == "IntGrid") readIntGrid(layer, walls);
        }
        if (!floors_.empty() && walls.blocksOutsideFloor(actorsAreOnFloor(layers))) blockOutsideFloor();
        for (const LdtkLayer& layer : layers) {
            report(request_.progress, std::ssize(layers) + (&layer - layers.data()), 2 * std::ssize(layers));
            const bool hasWalls = walls.addTiles(layer, ldtkDefinition(tilesets_, layer.field.find("__tilesetDefUid")));
            if (!hasWalls && layer.type != "IntGrid" && layer.type != "Entities")
                source_.notes.push_back("Left out the layer " + excerpt(layer.name) + ", which holds only art.");
            for (const JsonField& entity : layer.field.list("entityInstances"))
                readEntity(layer, entity, walls);
        }
        std::ranges::stable_sort(source_.layers, {}, &Layer::blocked);
        walls.addNotes();
        doubtWalls(source_, wallNames_, evidence_);
        source_.properties = ldtkFields(level);
        resolveSourceReferences(source_);
        if (definitions_) source_.kinds = ldtkKinds(*definitions_, source_, keys_);
        if (level.find("bgRelPath")) source_.notes.emplace_back("Left out the level's background picture.");
        noteSideView();
        if (request_.wantsPictures) paintLdtkArt(source_, request_, level, layers, cellSize_);
        return std::move(source_);
    }

private:
    /// One with parallax is, unless its name means walls.
    bool isScenery(const LdtkLayer& layer) {
        Point parallax;
        if (const auto definition = ldtkDefinition(layerDefinitions_, layer.field.find("layerDefUid"))) {
            definition->read("parallaxFactorX", parallax.x, -ldtkLargest, ldtkLargest);
            definition->read("parallaxFactorY", parallax.y, -ldtkLargest, ldtkLargest);
        }
        if (parallax == Point{}) return false;
        const bool meansWalls = wallNames_.ofName("layer", layer.name) == true;
        if (!meansWalls)
            source_.notes.push_back(parallaxNote(layer.name));
        else
            evidence_.parallaxLayers.emplace(layer.name, layer.name);
        return !meansWalls;
    }

    /// The finest IntGrid layer decides, or without one the finest of any kind.
    void chooseGrid(const JsonField& level, const std::vector<LdtkLayer>& layers) {
        const auto finest = std::ranges::min_element(
            layers, {}, [](const LdtkLayer& layer) { return std::pair(layer.type != "IntGrid", layer.cellSize); });
        if (finest != layers.end()) cellSize_ = finest->cellSize;
        const auto cells = [&](const std::string& key) {
            const JsonField pixels = level.require(key);
            const int count = (pixels.whole(1, ldtkLargest) + cellSize_ - 1) / cellSize_;
            if (count > maxImportedSide) pixels.fail(std::to_string(count) + " cells are more than the limit of 4096");
            return count;
        };
        source_.grid.width = cells("pxWid");
        source_.grid.height = cells("pxHei");
    }

    void readIntGrid(const LdtkLayer& layer, LdtkWalls& walls) {
        const CellRect own{0, 0, layer.field.require("__cWid").whole(1, maxImportedSide),
                           layer.field.require("__cHei").whole(1, maxImportedSide)};
        cellsRead_ += std::max(own.area(), source_.grid.bounds().area());
        if (cellsRead_ > ldtkMostCells) layer.field.fail("there are too many IntGrid layers of this size");
        const std::vector<int> values = intGridValues(layer.field, own.area());
        std::map<int, std::uint32_t> numbers{{0, 0}};
        for (const int value : values)
            numbers.try_emplace(value);
        if (numbers.size() + source_.values.size() > maxIntGridValues)
            layer.field.fail("there are too many different values");
        if (numbers.size() == 1) return;
        const auto defined = definedValues(ldtkDefinition(layerDefinitions_, layer.field.find("layerDefUid")));
        for (auto& [value, number] : numbers) {
            if (value == 0) continue;
            const LdtkValue meaning = defined.contains(value) ? defined.at(value) : LdtkValue();
            const LdtkJudgement judged = walls.judge(layer, value, defined);
            number = addValue(layer, value, meaning, judged);
            if (!judged.blocks && walls.isFloor(layer, meaning)) floors_.insert(number);
        }
        if (layer.cellSize != cellSize_)
            source_.notes.push_back("The layer " + excerpt(layer.name) + " was sampled onto the finest grid, of " +
                                    std::to_string(cellSize_) + " pixels.");
        auto& plane = source_.planes.emplace_back();
        source_.grid.bounds().forEach([&](Cell cell) {
            const Cell under = cellUnder(Point{cell.x + 0.5, cell.y + 0.5} * cellSize_ - layer.offset, layer.cellSize);
            plane.push_back(own.contains(under) ? numbers[values[own.indexOf(under)]] : 0);
        });
    }

    /// Seen from the side, a floor is solid and they stand above it. The spawns decide, if there are any.
    bool actorsAreOnFloor(const std::vector<LdtkLayer>& layers) const {
        const CellRect bounds = source_.grid.bounds();
        std::ptrdiff_t ofAll = 0;
        std::optional<bool> ofSpawns;
        for (const LdtkLayer& layer : layers)
            for (const JsonField& instance : layer.field.list("entityInstances")) {
                const LdtkEntity entity(instance, layer, entityDefinitions_);
                const Cell cell = cellUnder({entity.box.center().x(), entity.box.center().y()}, cellSize_);
                if (!bounds.contains(cell)) continue;
                const bool onFloor = std::ranges::any_of(
                    source_.planes, [&](const auto& plane) { return floors_.contains(plane[bounds.indexOf(cell)]); });
                ofAll += onFloor ? 1 : -1;
                if (isSpawnName(entity.kind)) ofSpawns = ofSpawns.value_or(true) && onFloor;
            }
        return ofSpawns.value_or(ofAll > 0);
    }

    void blockOutsideFloor() {
        const std::span painted = std::span(source_.planes).subspan(1);
        std::uint32_t outside = 0;
        for (std::size_t index = 0; index < source_.grid.bounds().area(); ++index) {
            if (std::ranges::any_of(painted, [index](const auto& plane) { return plane[index] != 0; })) continue;
            if (outside == 0)
                outside =
                    addTerrainValue(source_, {.id = "outside", .label = ldtkOutsideRule, .cause = {ldtkOutsideRule}},
                                    {.name = unusedName(source_.layers, "Outside"), .blocked = true}, false);
            source_.planes[0][index] = outside;
        }
        if (outside != 0)
            source_.notes.emplace_back("The level paints its floor, so the cells with no value were taken as walls.");
    }

    std::uint32_t addValue(const LdtkLayer& layer, int value, const LdtkValue& defined, const LdtkJudgement& judged) {
        const std::string& label = defined.label;
        const QColor parsed(QString::fromStdString(defined.colour));
        std::string name = label.empty() ? layer.name + " " + std::to_string(value) : label;
        const WallCause cause{name, WallCause::By::Drawing};
        if (findNamed(source_.layers, name)) name = unusedName(source_.layers, layer.name + " " + name);
        keys_.add(sourceGroupNoun, layer.name, layer.key);
        if (!layer.key.empty()) keys_.add(Layer::noun, name, layer.key + " value " + std::to_string(value));
        if (judged.isInDoubt) {
            const std::string what =
                excerpt(label) + " was left open, as other values of " + excerpt(layer.name) + " are called walls";
            source_.doubts.push_back({withSettlingFlags(what, label), name, false});
        }
        const Layer terrain{.name = name,
                            .blocked = judged.blocks,
                            .color = parsed.isValid() ? parsed.name().toStdString() : "",
                            .low = judged.isLow};
        return addTerrainValue(
            source_,
            {.id = layer.name + "/" + std::to_string(value), .label = label, .group = layer.name, .cause = cause},
            terrain, request_.wantsPictures);
    }

    static Cell cellUnder(Point pixel, int size) {
        const auto along = [&](double at) { return static_cast<int>(std::clamp(std::floor(at / size), -1e5, 1e5)); };
        return {along(pixel.x), along(pixel.y)};
    }

    Place placeIn(const LdtkLayer& layer, Point own) const {
        const Cell cell = cellUnder((own + Point{0.5, 0.5}) * layer.cellSize + layer.offset, cellSize_);
        return {cell.x, cell.y};
    }

    /// Gives the name of the first route, if there is one.
    std::string readPaths(const LdtkLayer& layer, const JsonField& instance, const LdtkEntity& entity, Place start) {
        std::string first;
        for (const JsonField& field : instance.list("fieldInstances")) {
            std::string type, mode;
            field.read("__type", type);
            if (type == "Array<Point>")
                if (const auto definition = ldtkDefinition(fieldDefinitions_, field.find("defUid")))
                    definition->read("editorDisplayMode", mode);
            if (mode != "PointPath" && mode != "PointPathLoop") continue;
            Route route;
            route.line.points = {start};
            route.line.loop = mode == "PointPathLoop";
            for (const JsonField& point : field.list("__value"))
                if (!point.json().is_null())
                    route.line.points.push_back(
                        placeIn(layer, {point.require("cx").number(-ldtkLargest, ldtkLargest),
                                        point.require("cy").number(-ldtkLargest, ldtkLargest)}));
            if (route.line.points.size() < 2) continue;
            route.name = numbered(entity.kind + " " + field.require("__identifier").text());
            if (!entity.iid.empty())
                keys_.add(Route::noun, route.name, entity.iid + " " + ldtkKey("field", field.find("defUid")));
            if (first.empty()) first = route.name;
            source_.routes.push_back(std::move(route));
        }
        return first;
    }

    void readEntity(const LdtkLayer& layer, const JsonField& instance, LdtkWalls& walls) {
        const LdtkEntity entity(instance, layer, entityDefinitions_);
        const std::string& kind = entity.kind;
        const Place start = placeIn(layer, ldtkPair(instance.require("__grid")));
        const std::string route = readPaths(layer, instance, entity, start);
        const bool solid = walls.addEntity(layer, entity), spawn = isSpawnName(kind);
        if (!solid && entity.standsOnPivot)
            underfoot_.push_back(cellUnder({entity.pixel.x(), entity.pixel.y() + 1}, cellSize_));
        // Named after its route, it leaves the numbers of the other entities as levels already know them.
        const std::string name = numbered(route.empty() ? kind : route + " start");
        if (solid && walls.isOnlyWall(entity)) return;
        // A solid one's marker would stand in its own wall.
        const bool isArea = solid || entity.isResizable || entity.isResized;
        if (isArea) addArea(name, entity);
        if (!isArea || (spawn && !solid)) {
            Marker marker{name, spawn ? "spawn" : kind, start};
            marker.properties = entity.properties();
            if (marker.kind != kind) marker.properties.try_emplace("class", kind);
            source_.markers.push_back(std::move(marker));
            source_.markerPixels.push_back(corner_ + entity.pixel);
            keys_.add(Marker::noun, name, entity.iid);
        }
    }

    void addArea(const std::string& name, const LdtkEntity& entity) {
        Area area{name, entity.kind, {}};
        area.properties = entity.properties();
        const QRectF box(entity.box.topLeft() / cellSize_ - QPointF(0.5, 0.5), entity.box.size() / cellSize_);
        if (areas_.add(std::move(area), entity.isEllipse ? WallShape::ellipse(box) : WallShape{QPolygonF(box)}))
            keys_.add(Area::noun, name, entity.iid);
    }

    bool isBlocked(Cell cell) const {
        const CellRect bounds = source_.grid.bounds();
        return bounds.contains(cell) && std::ranges::any_of(source_.planes, [&](const auto& plane) {
                   const std::uint32_t value = plane[bounds.indexOf(cell)];
                   const Layer* layer =
                       value == 0 ? nullptr : findNamed(source_.layers, source_.values[value - 1].rule.layer);
                   return layer && layer->blocked;
               });
    }

    void noteSideView() {
        const auto standing = std::ranges::count_if(underfoot_, [&](Cell cell) { return isBlocked(cell); });
        std::string sign =
            standing >= 3 && 4 * standing >= 3 * std::ssize(underfoot_) ? "its entities stand on walls" : "";
        for (const SourceValue& value : source_.values)
            if (isPlatformerName(value.label) || isPlatformerName(value.group))
                sign = "it has " + excerpt(isPlatformerName(value.label) ? value.label : value.group);
        for (const Marker& marker : source_.markers)
            if (isPlatformerName(marker.kind)) sign = "it has " + excerpt(marker.kind);
        for (const Area& area : source_.areas)
            if (isPlatformerName(area.kind)) sign = "it has " + excerpt(area.kind);
        if (!sign.empty())
            source_.notes.push_back("This looks like a platformer seen from the side: " + sign +
                                    ". Cairn reads it as seen from above, so paths will cross the air.");
    }

    std::string numbered(const std::string& wanted) { return names_.name(wanted.empty() ? "entity" : wanted); }

    const SourceRequest& request_;
    QPointF corner_;
    std::optional<JsonField> definitions_;
    std::vector<JsonField> tilesets_;
    std::vector<JsonField> entityDefinitions_;
    std::vector<JsonField> layerDefinitions_;
    std::vector<JsonField> fieldDefinitions_;
    Unused names_;
    int cellSize_ = 16;
    std::size_t cellsRead_ = 0;
    std::set<std::uint32_t> floors_; ///< the numbers of the values that are named as floor
    std::vector<Cell> underfoot_;    ///< the cell below each entity whose pivot is at its feet
    WallEvidence evidence_;
    Source source_;
    WallNames wallNames_{request_.options, source_};
    SourceKeys keys_{source_};
    AreaShapes areas_{source_};
};

} // namespace

Source readLdtkLevel(const SourceRequest& request, const JsonField& project, const JsonField& level, QPointF corner) {
    return LdtkLevelReader(request, project, corner).read(level);
}

} // namespace cairn
