#include "engine/runtime/navfile/binary/NavBinary.h"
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

schema::Spot storedSpot(Spot spot) {
    return {spot.x, spot.y, spot.z};
}

auto storeAgent(PartBuilder& builder, const NavGraph& graph, bool hasTables) {
    const Mobility& body = graph.mobility();
    return schema::CreateAgent(builder, builder.CreateString(graph.agent()), body.height, body.step, body.jump,
                               body.drop, body.radius, body.stepCost, body.jumpCost, body.dropCost, hasTables);
}

auto storeRoute(PartBuilder& builder, const NavRoute& route) {
    std::vector<schema::CurvePoint> curvePoints;
    curvePoints.reserve(route.curve.size());
    for (const CurvePoint& at : route.curve)
        curvePoints.emplace_back(at.point.x, at.point.y, at.z, static_cast<schema::Move>(at.arrival));
    const auto name = builder.CreateString(route.name);
    const auto agent = builder.CreateString(route.agent);
    const auto points = storeArray<schema::Spot>(builder, route.smooth.points);
    const auto moves = storeArray<schema::Move>(builder, route.smooth.moves);
    const auto curve = storeArray<schema::CurvePoint>(builder, curvePoints);
    return schema::CreateRoute(builder, name, agent, static_cast<schema::RouteStatus>(route.status), route.loop,
                               route.smooth.cost, points, moves, curve);
}

auto storeMarker(PartBuilder& builder, const NavMarker& marker) {
    const auto name = builder.CreateString(marker.name);
    const auto kind = builder.CreateString(marker.kind);
    const schema::Spot spot = storedSpot(marker.spot);
    return schema::CreateMarker(builder, name, kind, &spot);
}

auto storeLink(PartBuilder& builder, const NavNamedLink& link) {
    const auto name = builder.CreateString(link.name);
    const auto agents =
        storeEach(builder, link.agents, [&](const std::string& agent) { return builder.CreateString(agent); });
    const schema::Spot from = storedSpot(link.from), to = storedSpot(link.to);
    return schema::CreateLink(builder, name, &from, &to, link.cost, link.oneWay, agents);
}

} // namespace

void writeOverviewPart(const NavSet& set, const JsonWriter::Sink& sink) {
    PartBuilder builder;
    const auto hash = builder.CreateString(set.levelHash);
    const Grid& cells = set.grid();
    const auto grid = schema::CreateGrid(builder, static_cast<schema::Shape>(cells.shape), cells.width, cells.height,
                                         static_cast<schema::Corners>(cells.corners), cells.diagonalCost,
                                         cells.cellSize, cells.heightUnit);
    const schema::WorldPoint origin(set.world.origin.x, set.world.origin.y, set.world.origin.z);
    const auto world =
        schema::CreateWorld(builder, static_cast<schema::Axes>(set.world.axes), set.world.scale, &origin);
    const auto layers = storeEach(builder, set.layers(), [&](const NavLayer& layer) {
        const NavTerrain& terrain = set.terrain.at(static_cast<std::size_t>(&layer - set.layers().data()));
        return schema::CreateLayer(builder, builder.CreateString(layer.name),
                                   static_cast<std::uint8_t>(layerBit(layer.key)), terrain.penalty, terrain.blocked);
    });
    const auto agents = storeEach(builder, set.graphs, [&](const NavGraphPtr& graph) {
        return storeAgent(builder, *graph,
                          set.tablesOf(static_cast<std::size_t>(&graph - set.graphs.data())) != nullptr);
    });
    const auto routes =
        storeEach(builder, set.routes, [&](const NavRoute& route) { return storeRoute(builder, route); });
    const auto markers =
        storeEach(builder, set.markers, [&](const NavMarker& marker) { return storeMarker(builder, marker); });
    const auto links =
        storeEach(builder, set.links, [&](const NavNamedLink& link) { return storeLink(builder, link); });
    writePart(builder,
              schema::CreateOverview(builder, navBinaryVersion, hash, grid, world, layers, agents, routes, markers,
                                     links, static_cast<std::uint32_t>(set.checkCount)),
              sink);
}

} // namespace cairn
