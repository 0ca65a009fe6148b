#include "editor/headless/import/tiled/Objects.h"

#include "editor/headless/import/AreaShapes.h"
#include "editor/headless/import/tiled/LayerData.h"
#include "engine/authoring/level/Identity.h"
#include "engine/runtime/support/Text.h"

#include <QLineF>

#include <set>

namespace cairn::tiled {
namespace {

using Form = MapObject::Form;

/// The point of a tile object's box that its position names, from (0, 0) at the top left to (1, 1).
QPointF anchorOf(const Tile& tile, bool isometric) {
    const std::string name =
        tile.set->element ? tile.set->element->text("objectalignment", "unspecified") : "unspecified";
    if (name == "unspecified") return {isometric ? 0.5 : 0, 1};
    return {name.ends_with("left")    ? 0
            : name.ends_with("right") ? 1
                                      : 0.5,
            name.starts_with("top")      ? 0
            : name.starts_with("bottom") ? 1
                                         : 0.5};
}

/// A name without its number.
std::string stemOf(const std::string& name) {
    return name.substr(0, name.find_last_not_of("0123456789 _-") + 1);
}

/// Whether a layer has shapes that are called walls, and one for the player too. Its game then goes by their names.
bool mixesWallsWithActors(const Element& layer) {
    std::set<std::string> names;
    for (const Element& entry : layer.children)
        if (entry.tag == "object")
            for (const char* key : {"name", "type", "class"})
                if (entry.has(key) && entry.number("width") > 0) names.insert(stemOf(entry.text(key)));
    Source unheard;
    WallNames sounds({}, unheard);
    bool hasWalls = false, hasPlayer = false;
    for (const std::string& name : names) {
        if (sounds.ofName("name", name) == true)
            hasWalls = true;
        else if (isSpawnName(name))
            hasPlayer = true;
    }
    return hasWalls && hasPlayer;
}

class ObjectReader {
public:
    ObjectReader(const MapParts& map, Source& source)
        : map_(map), source_(source), areas_(source), toGrid_(source.toPixels.value_or(QTransform()).inverted()) {}

    void read(const MapLayer& layer) {
        layer_ = &layer;
        toScreen_ = map_.projection.toScreen() * QTransform::fromTranslate(layer.offset.x(), layer.offset.y());
        isMixed_ = layer.meaning.blocked() && mixesWallsWithActors(*layer.element);
        if (isMixed_)
            addNote(source_,
                    "The layer " + excerpt(layer.name) +
                        " holds a player or spawn beside its walls, so each named object is judged by its name.");
        std::size_t leftOut = 0;
        for (const Element& entry : layer.element->children)
            if (entry.tag == "object" && !readObject(entry)) ++leftOut;
        if (leftOut > 0)
            addNote(source_, "Left out of the layer " + excerpt(layer.name) + ": " + counted(leftOut, "object") +
                                 " other than shapes, points and tiles.");
    }

    /// Tiles are named after all points, so that a point has the name that it has without them.
    void finish() {
        for (auto& [marker, pixel, entry, isSolid] : tileMarkers_) {
            addMarker(std::move(marker), pixel, *entry);
            if (isSolid) map_.evidence.solidMarkers.insert(source_.markers.back().name);
        }
        std::map<std::string, KindOf> used;
        for (const Marker& marker : source_.markers)
            used.emplace(marker.kind, KindOf::Marker);
        for (const Area& area : source_.areas)
            used.emplace(area.kind, KindOf::Area);
        for (const auto& [name, of] : used)
            if (const Kind* kind = map_.meanings.classes().asKind(name)) source_.kinds.emplace_back(*kind).of = of;
        for (const Marker& marker : source_.markers)
            if (marker.kind != "spawn") declareReferences(marker, marker.kind, KindOf::Marker);
        for (const Area& area : source_.areas)
            declareReferences(area, area.kind, KindOf::Area);
    }

private:
    struct TileMarker {
        Marker marker;
        QPointF pixel;
        const Element* entry;
        bool isSolid;
    };

    /// The editor follows a reference only in a field of that type, and a class need not be defined to have one.
    void declareReferences(const Object& object, const std::string& kindName, KindOf of) {
        for (const auto& [name, value] : object.properties) {
            if (kindName.empty() || !isPendingReference(value)) continue;
            Kind* kind = findNamed(source_.kinds, kindName);
            if (!kind) kind = &source_.kinds.emplace_back(Kind{kindName, of});
            if (!findNamed(kind->fields, name)) kind->fields.push_back({name, FieldType::Reference});
        }
    }

    void addKey(std::string_view noun, const std::string& name, const Element& entry) {
        map_.keys.add(noun, name, entry.sourceKey("object"));
    }

    bool readObject(const Element& entry) {
        const Element* file = entry.has("template") ? map_.references.load(entry, "template", "template") : nullptr;
        const MapObject object(entry, file ? file->child("object") : nullptr);
        const Form form = object.form();
        if (form == Form::Text || (entry.has("template") && !file && form == Form::Point && !entry.child("point")))
            return false;
        if (form == Form::Tile) {
            readTile(object, entry.has("gid") || !file
                                 ? map_.tilesets
                                 : ofTemplates_.try_emplace(file, *file, map_.references).first->second);
            return true;
        }
        Properties properties;
        object.addProperties(properties, map_.meanings.classes());
        const QTransform placement = object.placement(toScreen_);
        if (form == Form::Point) {
            const QPointF pixel = placement.map(QPointF());
            addMarker(markerOf(object, object.className(), pixel, std::move(properties)), pixel, entry);
            return true;
        }
        WallShape shape = object.outline();
        if (shape.points.empty()) return false;
        // A wall uses up a name too, so that the routes and areas keep theirs whatever is taken as a wall.
        const std::string name = form == Form::Polyline ? routeNames_.name(object.text("name", "route"))
                                                        : areaNames_.name(areaNameOf(object));
        if (const Meaning meaning = meaningOf(object, properties, layer_->meaning); meaning.blocked())
            map_.walls.addShape(std::move(shape), placement, wallValue(object.className(), meaning), entry);
        else if (form == Form::Polyline)
            addRoute(name, placement.map(shape.points), std::move(properties), entry);
        else
            addArea(name, object, placement.map(shape.points), std::move(properties));
        return true;
    }

    std::uint32_t wallValue(const std::string& className, const Meaning& meaning) {
        return map_.meanings.wallValue(layer_->name, className, {meaning.cause.name, WallCause::By::Drawing});
    }

    /// One with no name goes by its id, so that a re-import still knows it when another is deleted.
    static std::string areaNameOf(const MapObject& object) {
        if (std::string name = object.text("name"); !name.empty()) return name;
        const std::string stem = object.className().empty() ? "area" : object.className(),
                          id = object.element().text("id");
        return id.empty() ? stem : stem + " " + id;
    }

    void addArea(const std::string& name, const MapObject& object, const QPolygonF& pixels, Properties properties) {
        Area area{name, object.className(), {}};
        area.properties = std::move(properties);
        if (areas_.add(std::move(area), {toGrid_.map(pixels)})) addKey(Area::noun, name, object.element());
    }

    /// An object turns on the screen, where the grid may lie askew.
    std::optional<double> facingOf(const MapObject& object) const {
        const double rotation = object.number("rotation");
        if (rotation == 0) return std::nullopt;
        const double clockwise = 360 - toGrid_.map(QLineF::fromPolar(1000, -rotation)).angle();
        return std::isfinite(clockwise) ? std::optional(std::fmod(std::round(clockwise * 1e6) / 1e6, 360))
                                        : std::nullopt;
    }

    Meaning meaningOf(const MapObject& object, const Properties& properties, Meaning meaning) {
        const std::string stem = stemOf(object.text("name"));
        WallNames& names = map_.meanings.names();
        if (isMixed_) {
            const auto judge = [&](std::string_view what, const std::string& name) {
                const auto wall = names.ofName(what, name, isHazard(name) ? std::optional(true) : std::nullopt);
                if (wall == true) meaning.cause = {name};
                return wall;
            };
            const auto byName = judge("name among walls", stem),
                       byClass = judge("class among walls", object.className());
            if (!stem.empty() || !object.className().empty())
                meaning.wall = (byName || byClass) && byName != false && byClass != false;
        } else if (layer_->meaning.blocked()) {
            // A layer of walls may hold other things too, so each name in it can be excepted.
            if (names.ofName("name among walls", stem, true) == false) meaning.wall = false;
            if (names.ofName("class among walls", object.className(), true) == false) meaning.wall = false;
        } else {
            // Longer names, such as "door in the wall", mostly tell where a thing is.
            if (!stem.empty() && wordsOfName(stem).size() == 1) map_.meanings.readName(meaning, "object name", stem);
            map_.meanings.readName(meaning, "class", object.className());
        }
        map_.meanings.readProperties(meaning, properties, object.element());
        return meaning;
    }

    void readTile(const MapObject& object, const Tilesets& tilesets) {
        const auto gid = static_cast<std::uint32_t>(std::clamp<double>(object.number("gid"), 0, UINT32_MAX));
        const Tile tile = tilesets.find(gid & gidMask);
        const QSizeF picture = tile.size().isEmpty() ? QSizeF(map_.projection.tileSize()) : tile.size();
        const auto side = [&](const char* key, double otherwise) {
            return object.number(key) > 0 ? object.number(key) : otherwise;
        };
        const QSizeF size(side("width", picture.width()), side("height", picture.height()));
        const QPointF pixel = object.placement(toScreen_).map(QPointF());
        const QPointF anchor = anchorOf(tile, map_.projection.isIsometric()),
                      scale(size.width() / picture.width(), size.height() / picture.height());
        const QRectF box({tile.offset().x() * scale.x() - anchor.x() * size.width(),
                          tile.offset().y() * scale.y() - anchor.y() * size.height()},
                         size);
        const QTransform toScreen = tileTurn(box, gid, false)
                                        .scale(scale.x(), scale.y())
                                        .translate(-picture.width() / 2, -picture.height() / 2) *
                                    QTransform::fromTranslate(pixel.x(), pixel.y()).rotate(object.number("rotation"));
        Properties own;
        object.addProperties(own, map_.meanings.classes());
        const Meaning meaning = meaningOf(object, own, map_.meanings.ofTile(tile, layer_->meaning));
        // On a slanted map, a picture stands up from the cell at its foot.
        const QSizeF cell = map_.projection.tileSize();
        const QPointF foot(picture.width() / 2, map_.projection.isFromAbove()
                                                    ? picture.height() / 2
                                                    : picture.height() - cell.height() / scale.y() / 2);
        std::vector<WallShape> shapes = map_.walls.shapesIn(tile, meaning);
        for (WallShape& shape : shapes)
            map_.walls.addShape(std::move(shape), toScreen, map_.walls.valueOfShapesIn(tile), object.element());
        const std::string kind = object.className().empty() ? tile.className() : object.className();
        if (shapes.empty() && meaning.blocked())
            map_.walls.addShape(groundOf(picture, foot), toScreen, wallValue(kind, meaning), object.element());

        // A wall that has nothing of its own to say is no marker, which would only be reported as standing in a wall.
        const std::string name = object.text("name");
        const bool isSolid = meaning.blocked() || !shapes.empty();
        if (isSolid && own.empty() && object.className().empty() &&
            (name.empty() || map_.meanings.names().isAboutWalls(name)))
            return;
        Properties properties;
        for (const Element* element : tile.elements)
            properties.merge(map_.meanings.classes().propertiesOf(*element));
        object.addProperties(properties, map_.meanings.classes());
        tileMarkers_.push_back(
            {markerOf(object, kind, toScreen.map(foot), std::move(properties)), pixel, &object.element(), isSolid});
        if (name.empty()) tileMarkers_.back().marker.name = kind.empty() ? "tile" : kind;
    }

    WallShape groundOf(QSizeF picture, QPointF foot) const {
        if (map_.projection.isFromAbove()) return {QRectF({}, picture)};
        const QPointF across(foot.x(), 0), down(0, picture.height() - foot.y());
        return {QPolygonF({foot - across, foot - down, foot + across, foot + down})};
    }

    Place placeAt(QPointF pixel) const {
        const Cell cell = map_.projection.cellAt(pixel);
        return {cell.x - source_.origin.x, cell.y - source_.origin.y};
    }

    Marker markerOf(const MapObject& object, const std::string& kind, QPointF pixel, Properties properties) const {
        const bool isSpawn = isSpawnName(kind.empty() ? object.text("name") : kind);
        Marker marker{object.text("name", "marker"), isSpawn ? "spawn" : kind, placeAt(pixel)};
        marker.properties = std::move(properties);
        marker.facing = facingOf(object);
        if (!kind.empty() && marker.kind != kind) marker.properties.emplace("class", kind);
        return marker;
    }

    void addMarker(Marker marker, QPointF pixel, const Element& entry) {
        marker.name = markerNames_.name(marker.name);
        addKey(Marker::noun, marker.name, entry);
        source_.markers.push_back(std::move(marker));
        source_.markerPixels.push_back(pixel);
    }

    void addRoute(const std::string& name, const QPolygonF& pixels, Properties properties, const Element& entry) {
        addKey(Route::noun, name, entry);
        Route route;
        route.name = name;
        route.properties = std::move(properties);
        for (const QPointF pixel : pixels)
            if (const Place place = placeAt(pixel); route.line.points.empty() || route.line.points.back() != place)
                route.line.points.push_back(place);
        source_.routes.push_back(std::move(route));
    }

    const MapParts& map_;
    Source& source_;
    AreaShapes areas_;
    QTransform toGrid_;
    const MapLayer* layer_ = nullptr;
    bool isMixed_ = false;
    QTransform toScreen_;
    Unused routeNames_;
    Unused markerNames_;
    Unused areaNames_;
    std::map<const Element*, Tilesets> ofTemplates_;
    std::vector<TileMarker> tileMarkers_;
};

} // namespace

void readObjects(const MapParts& map, Source& source) {
    ObjectReader reader(map, source);
    for (const MapLayer& layer : map.layers)
        reader.read(layer);
    reader.finish();
}

} // namespace cairn::tiled
