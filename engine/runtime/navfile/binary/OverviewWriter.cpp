#include "engine/runtime/navfile/binary/OverviewPart.h"

namespace cairn {
namespace {

// Strings and arrays are made in statements of their own, since the order of a call's arguments differs between
// compilers and would change the bytes.

template <class Items, class Store>
auto storeEach(PartBuilder& builder, const Items& items, Store store) {
    std::vector<decltype(store(*items.begin()))> offsets;
    offsets.reserve(items.size());
    for (const auto& item : items)
        offsets.push_back(store(item));
    return builder.CreateVector(offsets);
}

/// An empty list is left out, so that a level which does not use it gives the bytes that it always has.
template <class Items, class Store>
auto storeIfAny(PartBuilder& builder, const Items& items, Store store) {
    return items.empty() ? decltype(storeEach(builder, items, store))() : storeEach(builder, items, store);
}

flatbuffers::Optional<double> storedFacing(std::optional<double> facing) {
    if (!facing) return flatbuffers::nullopt;
    return *facing;
}

schema::Spot storedSpot(Spot spot) {
    return {spot.x, spot.y, spot.z};
}

schema::Point storedPoint(Point point) {
    return {point.x, point.y};
}

auto storeWorld(PartBuilder& builder, const NavSet& set) {
    const schema::WorldPoint origin(set.world.origin.x, set.world.origin.y, set.world.origin.z);
    const PixelMap map = set.pixels.value_or(PixelMap{});
    const schema::PixelMap pixels(storedPoint(map.origin), storedPoint(map.right), storedPoint(map.down), map.hexSlope);
    return schema::CreateWorld(builder, static_cast<schema::Axes>(set.world.axes), set.world.scale, &origin,
                               set.pixels ? &pixels : nullptr);
}

using StoredProperties = flatbuffers::Offset<flatbuffers::Vector<flatbuffers::Offset<schema::Property>>>;

StoredProperties storeProperties(PartBuilder& builder, const Properties& properties) {
    if (properties.empty()) return {};
    return storeEach(builder, properties, [&](const auto& entry) {
        const PropertyValue& value = entry.second;
        const auto name = builder.CreateString(entry.first);
        const auto* text = std::get_if<std::string>(&value);
        const auto* whole = std::get_if<std::int64_t>(&value);
        const auto* number = std::get_if<double>(&value);
        return schema::CreateProperty(builder, name, static_cast<schema::PropertyType>(value.index()),
                                      text ? builder.CreateString(*text) : 0,
                                      whole ? *whole : value == PropertyValue(true), number ? *number : 0);
    });
}

struct StoredObject {
    StoredObject(PartBuilder& builder, const NavObject& object)
        : name(builder.CreateString(object.name)), id(builder.CreateString(object.id)),
          properties(storeProperties(builder, object.properties)) {}

    flatbuffers::Offset<flatbuffers::String> name;
    flatbuffers::Offset<flatbuffers::String> id;
    StoredProperties properties;
};

auto storeAgent(PartBuilder& builder, const NavSet& set, std::size_t index) {
    const NavGraph& graph = *set.graphs[index];
    const StoredProperties properties = storeProperties(builder, set.propertiesOf(index));
    const Mobility& body = graph.mobility();
    return schema::CreateAgent(builder, builder.CreateString(graph.agent()), body.height, body.step, body.jump,
                               body.drop, body.radius, body.stepCost, body.jumpCost, body.dropCost,
                               set.tablesOf(index) != nullptr, properties, body.size, body.leap, body.leapCost,
                               body.turnCost);
}

auto storeRoute(PartBuilder& builder, const NavRoute& route) {
    std::vector<schema::CurvePoint> curvePoints;
    curvePoints.reserve(route.curve.size());
    for (const CurvePoint& at : route.curve)
        curvePoints.emplace_back(at.point.x, at.point.y, at.z, static_cast<schema::Move>(at.arrival));
    const StoredObject object(builder, route);
    const auto agent = builder.CreateString(route.agent);
    const auto points = storeArray<schema::Spot>(builder, route.smooth.points);
    const auto moves = storeArray<schema::Move>(builder, route.smooth.moves);
    const auto curve = storeArray<schema::CurvePoint>(builder, curvePoints);
    const auto stops = storeIfAny(builder, route.stops, [&](const NavStop& stop) {
        const StoredProperties properties = storeProperties(builder, stop.properties);
        return schema::CreateStop(builder, static_cast<std::uint32_t>(stop.point),
                                  static_cast<std::uint32_t>(stop.curvePoint), stop.wait, storedFacing(stop.facing),
                                  properties);
    });
    return schema::CreateRoute(builder, object.name, agent, static_cast<schema::RouteStatus>(route.status), route.loop,
                               route.smooth.cost, points, moves, curve, object.id, object.properties, stops);
}

auto storeMarker(PartBuilder& builder, const NavMarker& marker) {
    const StoredObject object(builder, marker);
    const auto kind = builder.CreateString(marker.kind);
    const schema::Spot spot = storedSpot(marker.spot);
    const schema::Point offset = storedPoint(marker.offset);
    return schema::CreateMarker(builder, object.name, kind, &spot, object.id, object.properties,
                                marker.offset == Point{} ? nullptr : &offset, storedFacing(marker.facing),
                                marker.opens.empty() ? 0 : builder.CreateString(marker.opens));
}

auto storeArea(PartBuilder& builder, const NavArea& area) {
    const StoredObject object(builder, area);
    const auto kind = builder.CreateString(area.kind);
    const auto runs = storeArray<schema::Run>(builder, area.runs);
    return schema::CreateArea(builder, object.name, kind, runs, object.id, object.properties);
}

auto storeLink(PartBuilder& builder, const NavNamedLink& link) {
    const StoredObject object(builder, link);
    const auto agents =
        storeEach(builder, link.agents, [&](const std::string& agent) { return builder.CreateString(agent); });
    const schema::Spot from = storedSpot(link.from), to = storedSpot(link.to);
    return schema::CreateLink(builder, object.name, &from, &to, link.cost, link.oneWay, agents, object.id,
                              object.properties);
}

auto storeCheck(PartBuilder& builder, const NavCheck& check) {
    const StoredObject object(builder, check);
    const schema::Spot from = storedSpot(check.from), to = storedSpot(check.to);
    const auto closed =
        storeIfAny(builder, check.closed, [&](const std::string& layer) { return builder.CreateString(layer); });
    return schema::CreateCheck(builder, object.name, builder.CreateString(check.agent), &from, &to, object.id,
                               object.properties, closed);
}

} // namespace

void writeOverviewPart(const NavSet& set, const JsonWriter::Sink& sink) {
    PartBuilder builder;
    const auto hash = builder.CreateString(set.levelHash);
    const Grid& cells = set.grid();
    const auto grid = schema::CreateGrid(builder, static_cast<schema::Shape>(cells.shape), cells.width, cells.height,
                                         static_cast<schema::Corners>(cells.corners), cells.diagonalCost,
                                         cells.cellSize, cells.heightUnit, static_cast<schema::Costs>(cells.costs));
    const auto world = storeWorld(builder, set);
    const auto layers = storeEach(builder, set.layers(), [&](const NavLayer& layer) {
        const NavTerrain& terrain = set.terrain.at(static_cast<std::size_t>(&layer - set.layers().data()));
        const StoredProperties properties = storeProperties(builder, terrain.properties);
        return schema::CreateLayer(builder, builder.CreateString(layer.name),
                                   static_cast<std::uint8_t>(layerBit(layer.key)), terrain.penalty, terrain.blocked,
                                   properties, terrain.blocked && !layer.solid);
    });
    const auto agents = storeEach(builder, set.graphs, [&](const NavGraphPtr& graph) {
        return storeAgent(builder, set, static_cast<std::size_t>(&graph - set.graphs.data()));
    });
    const auto routes =
        storeEach(builder, set.routes, [&](const NavRoute& route) { return storeRoute(builder, route); });
    const auto markers =
        storeEach(builder, set.markers, [&](const NavMarker& marker) { return storeMarker(builder, marker); });
    const auto links =
        storeEach(builder, set.links, [&](const NavNamedLink& link) { return storeLink(builder, link); });
    const auto checks =
        storeEach(builder, set.checks, [&](const NavCheck& check) { return storeCheck(builder, check); });
    const StoredProperties properties = storeProperties(builder, set.properties);
    const auto areas = storeIfAny(builder, set.areas, [&](const NavArea& area) { return storeArea(builder, area); });
    writePart(builder,
              schema::CreateOverview(builder, set.binaryVersion(), hash, grid, world, layers, agents, routes, markers,
                                     links, static_cast<std::uint32_t>(set.checkCount), checks, properties, areas),
              sink);
}

} // namespace cairn
