#include "editor/headless/import/tiled/Layers.h"
#include "engine/runtime/support/Text.h"

namespace cairn::tiled {
namespace {

/// The object with whatever it does not say itself taken from its template. Nothing if that is missing.
std::optional<Element> withTemplate(Element object, References& references) {
    if (!object.has("template")) return object;
    const Element* file = references.load(object, "template", "template");
    const Element* base = file ? file->child("object") : nullptr;
    if (!base) return object.child("polyline") || object.child("point") ? std::optional(object) : std::nullopt;
    object.attributes["class"] = object.className().empty() ? base->className() : object.className();
    object.attributes.insert(base->attributes.begin(), base->attributes.end());
    if (std::ranges::all_of(object.children, [](const Element& child) { return child.tag == "properties"; }))
        object.children.insert(object.children.end(), base->children.begin(), base->children.end());
    return object;
}

bool isPoint(const Element& object) {
    // Before Tiled 1.1, a rectangle of no size stood for a point.
    return object.child("point") ||
           (object.number("width") == 0 && object.number("height") == 0 && !object.has("gid") &&
            !object.child("polygon") && !object.child("ellipse") && !object.child("text"));
}

std::vector<QPointF> pointsOf(const Element& polyline) {
    std::vector<QPointF> points;
    const std::string text = polyline.text("points");
    for (const std::string_view pair : splitWords(text, " \t\r\n")) {
        const QList<QByteArray> parts = QByteArray(pair.data(), std::ssize(pair)).split(',');
        bool hasX = false, hasY = false;
        const QPointF point(parts.front().toDouble(&hasX), parts.back().toDouble(&hasY));
        if (parts.size() != 2 || !hasX || !hasY || !std::isfinite(point.x() + point.y()))
            polyline.fail("expected a point such as 16,32, but found " + excerpt(pair));
        points.push_back(point);
    }
    return points;
}

std::string markerKind(const Element& object) {
    const std::string kind = object.className();
    return lowerCase(kind.empty() ? object.text("name") : kind).find("spawn") != std::string::npos ? "spawn" : kind;
}

} // namespace

void readObjects(const std::vector<MapLayer>& layers, const TiledProjection& projection, References& references,
                 Source& source) {
    Unused routeNames, markerNames;
    for (const MapLayer& layer : layers) {
        std::size_t leftOut = 0;
        for (const Element& entry : layer.element->children) {
            if (entry.tag != "object") continue;
            const std::optional<Element> found = withTemplate(entry, references);
            if (!found) {
                ++leftOut;
                continue;
            }
            const Element& object = *found;
            const QPointF position = projection.toScreen({object.number("x"), object.number("y")}) + layer.offset;
            const QTransform turn = QTransform().rotate(object.number("rotation"));
            const auto placeAt = [&](QPointF point) {
                const Cell cell = projection.cellAt(position + turn.map(projection.toScreen(point)));
                return Place{cell.x - source.origin.x, cell.y - source.origin.y};
            };
            const Element* polyline = object.child("polyline");
            DrawnLine line;
            if (polyline)
                for (const QPointF point : pointsOf(*polyline))
                    if (const Place place = placeAt(point); line.points.empty() || line.points.back() != place)
                        line.points.push_back(place);
            if (!line.points.empty())
                source.routes.push_back({routeNames.name(object.text("name", "route")), "", std::move(line)});
            else if (!polyline && isPoint(object))
                source.markers.push_back(
                    {markerNames.name(object.text("name", "marker")), markerKind(object), placeAt({})});
            else
                ++leftOut;
        }
        if (leftOut > 0)
            addNote(source, "Left out of the layer " + excerpt(layer.name) + ": " + counted(leftOut, "object") +
                                " other than polylines and points.");
    }
}

} // namespace cairn::tiled
