#include "engine/navfile/NavJson.h"

#include "engine/io/Text.h"
#include "engine/navfile/SampleQueries.h"

namespace cairn {
namespace {

using Layout = JsonWriter::Layout;

/// x, y and z as in the level, in world units.
std::array<double, 3> worldPosition(const Grid& grid, Spot spot) {
    const Point centre = grid.centre(spot.cell()) * grid.cellSize;
    return {centre.x, centre.y, spot.z * grid.heightUnit};
}

/// Six parallel arrays: the cells, and their world positions.
template <class Items, class SpotOf>
void writePositions(JsonWriter& out, const Grid& grid, const Items& items, SpotOf spotOf) {
    for (const auto& [name, field] : {std::pair{"x", &Spot::x}, {"y", &Spot::y}, {"z", &Spot::z}})
        out.list(
            name, items, [&, member = field](const auto& item) { out.value(spotOf(item).*member); }, Layout::Packed);
    std::size_t axis = 0;
    for (const char* name : {"worldX", "worldY", "worldZ"}) {
        const auto write = [&](const auto& item) { out.raw(numberText(worldPosition(grid, spotOf(item))[axis], 5)); };
        out.list(name, items, write, Layout::Packed);
        ++axis;
    }
}

class GraphWriter {
public:
    GraphWriter(JsonWriter& out, const NavGraph& graph, Progress progress)
        : out_(out), graph_(graph), progress_(std::move(progress)) {
        // Row by row, then upwards, so that a loader can find a cell by bisection.
        graph.grid().bounds().forEach([&](Cell cell) {
            for (int floor = 0, count = graph.floorCount(cell); floor < count; ++floor) {
                if (!graph.stands(nodeId(cell, floor))) continue;
                indexOf_[nodeId(cell, floor)] = static_cast<std::uint32_t>(nodes_.size());
                nodes_.push_back(nodeId(cell, floor));
            }
        });
    }

    void write() {
        out_.beginObject(Layout::Lines).member("agent", graph_.agent());
        writeMobility();
        out_.member("heuristicScale", safeHeuristicScale(graph_));
        writePositions(out_, graph_.grid(), nodes_, [&](NodeId node) { return graph_.spot(tick(node)); });
        perNode("penalty", [&](NodeId node) { out_.value(penaltyValue(graph_.surface(node).penalty)); });
        writeLayers();
        starts("edgeStart", [&](NodeId node) { return graph_.edges(node).size(); });
        perEdge("edgeTo", [&](const Edge& edge) { return indexOf_.get(edge.target()); });
        perEdge("edgeCost", [](const Edge& edge) { return edge.cost(); });
        perEdge("edgeKind", [](const Edge& edge) { return static_cast<int>(edge.kind()); });
        const auto writeSample = [&](const SampleQuery& sample) {
            out_.beginObject().member("from", indexOf_.get(sample.from)).member("to", indexOf_.get(sample.to));
            out_.member("cost", sample.cost).end();
        };
        out_.list("samples", sampleQueries(graph_), writeSample, Layout::Lines).end();
    }

private:
    NodeId tick(NodeId node) {
        constexpr std::size_t arrays = 13;
        if (++written_ % 65536 == 0) report(progress_, written_, arrays * nodes_.size());
        return node;
    }

    template <class Write>
    void perNode(std::string_view name, Write write) {
        out_.list(
            name, nodes_, [&](NodeId node) { write(tick(node)); }, Layout::Packed);
    }

    template <class ValueOf>
    void perEdge(std::string_view name, ValueOf valueOf) {
        perNode(name, [&](NodeId node) {
            for (const Edge& edge : graph_.edges(node))
                out_.value(valueOf(edge));
        });
    }

    template <class CountOf>
    void starts(std::string_view name, CountOf countOf) {
        std::size_t total = 0;
        out_.key(name).beginArray(Layout::Packed).value(total);
        for (const NodeId node : nodes_)
            out_.value(total += countOf(tick(node)));
        out_.end();
    }

    void writeMobility() {
        const Mobility& body = graph_.mobility();
        out_.key("mobility").beginObject().member("height", body.height).member("radius", body.radius);
        out_.member("step", body.step).member("jump", body.jump).member("drop", body.drop);
        out_.member("stepCost", toCost(body.stepCost)).member("jumpCost", toCost(body.jumpCost));
        out_.member("dropCost", toCost(body.dropCost)).end();
    }

    void writeLayers() {
        const auto& layers = graph_.parts().layers;
        starts("layerStart", [&](NodeId node) { return static_cast<std::size_t>(std::popcount(graph_.layers(node))); });
        perNode("layerIndex", [&](NodeId node) {
            for (std::size_t index = 0; index < layers.size(); ++index)
                if ((graph_.layers(node) & layerMask(layers[index].key)) != 0) out_.value(index);
        });
    }

    JsonWriter& out_;
    const NavGraph& graph_;
    Progress progress_;
    std::vector<NodeId> nodes_;
    NodeTable<std::uint32_t> indexOf_;
    std::size_t written_ = 0;
};

void writeNavGrid(JsonWriter& out, const Grid& grid) {
    out.key("grid").beginObject().member("shape", nameIn(shapeNames, grid.shape));
    out.member("width", grid.width).member("height", grid.height).member("corners", nameIn(cornersNames, grid.corners));
    out.member("diagonalCost", costValue(toCost(grid.diagonalCost)));
    out.member("cellSize", grid.cellSize).member("heightUnit", grid.heightUnit).end();
}

void writeCurve(JsonWriter& out, const Grid& grid, const std::vector<CurvePoint>& curve) {
    const auto axis = [&](const char* name, auto valueOf) {
        out.list(
            name, curve, [&](const CurvePoint& point) { out.raw(numberText(valueOf(point), 5)); }, Layout::Packed);
    };
    axis("curveX", [&](const CurvePoint& at) { return at.point.x * grid.cellSize; });
    axis("curveY", [&](const CurvePoint& at) { return at.point.y * grid.cellSize; });
    axis("curveZ", [&](const CurvePoint& at) { return at.z * grid.heightUnit; });
    out.list(
        "curveMoves", std::span(curve).subspan(1),
        [&](const CurvePoint& at) { out.value(static_cast<int>(at.arrival)); }, Layout::Packed);
}

void writeNavRoute(JsonWriter& out, const Grid& grid, const NavRoute& route) {
    out.beginObject().member("name", route.name).member("agent", route.agent);
    out.member("status", nameIn(routeStatusNames, route.status)).member("loop", route.loop);
    out.member("cost", route.smooth.cost);
    writePositions(out, grid, route.smooth.points, std::identity());
    if (!route.curve.empty()) writeCurve(out, grid, route.curve);
    out.list(
        "moves", route.smooth.moves, [&](MoveKind kind) { out.value(static_cast<int>(kind)); }, Layout::Packed);
    out.end();
}

void writeNavLink(JsonWriter& out, const Grid& grid, const NavNamedLink& link) {
    out.beginObject().member("name", link.name).member("cost", link.cost).member("oneWay", link.oneWay);
    out.list("agents", link.agents, [&](const std::string& agent) { out.value(agent); });
    writePositions(out, grid, std::array{link.from, link.to}, std::identity());
    out.end();
}

void writeNavMarker(JsonWriter& out, const Grid& grid, const NavMarker& marker) {
    const auto [x, y, z] = worldPosition(grid, marker.spot);
    out.beginObject().member("name", marker.name).member("kind", marker.kind);
    out.member("x", marker.spot.x).member("y", marker.spot.y).member("z", marker.spot.z);
    out.key("worldX").raw(numberText(x, 5)).key("worldY").raw(numberText(y, 5)).key("worldZ").raw(numberText(z, 5));
    out.end();
}

} // namespace

void writeNavJson(const NavSet& set, const JsonWriter::Sink& sink, const Progress& progress) {
    const NavGraph::Parts& shared = set.graphs.front()->parts();
    JsonWriter out(sink);
    out.beginObject(Layout::Lines).member("format", "cairn-nav").member("version", navJsonVersion);
    writeNavGrid(out, shared.grid);
    out.member("costScale", costScale);
    out.list("kinds", moveKindNames, [&](std::string_view name) { out.value(name); });
    out.list("layers", shared.layers, [&](const NavLayer& layer) { out.value(layer.name); });
    const double share = 1.0 / static_cast<double>(set.graphs.size());
    double done = 0;
    const auto writeGraph = [&](const NavGraphPtr& graph) {
        GraphWriter(out, *graph, stage(progress, done, done + share)).write();
        done += share;
    };
    out.list("graphs", set.graphs, writeGraph, Layout::Lines);
    out.list(
        "routes", set.routes, [&](const NavRoute& route) { writeNavRoute(out, shared.grid, route); }, Layout::Lines);
    out.list(
        "links", set.links, [&](const NavNamedLink& link) { writeNavLink(out, shared.grid, link); }, Layout::Lines);
    out.list(
        "markers", set.markers, [&](const NavMarker& marker) { writeNavMarker(out, shared.grid, marker); },
        Layout::Lines);
    out.end();
}

} // namespace cairn
