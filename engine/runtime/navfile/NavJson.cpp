#include "engine/runtime/navfile/NavJson.h"

#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/navfile/ObjectFields.h"
#include "engine/runtime/navfile/SampleQueries.h"
#include "engine/runtime/search/Heuristic.h"
#include "engine/runtime/support/PropertyText.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

using Layout = JsonWriter::Layout;

constexpr std::array<std::pair<char, double WorldPoint::*>, 3> worldAxes{
    {{'X', &WorldPoint::x}, {'Y', &WorldPoint::y}, {'Z', &WorldPoint::z}}};

/// Three parallel arrays, named `stem` and an axis.
template <class Items, class PositionOf>
void writeWorldArrays(JsonWriter& out, const WorldMapping& world, const std::string& stem, const Items& items,
                      PositionOf positionOf) {
    for (const auto& axis : worldAxes) {
        const auto write = [&](const auto& item) {
            out.raw(numberText(positionOf(item).*axis.second, world.decimals()));
        };
        out.list(stem + axis.first, items, write, Layout::Packed);
    }
}

/// Six parallel arrays: the cells, and their world positions.
template <class Items, class SpotOf>
void writePositions(JsonWriter& out, const WorldMapping& world, const Items& items, SpotOf spotOf) {
    for (const auto& [name, field] : {std::pair{"x", &Spot::x}, {"y", &Spot::y}, {"z", &Spot::z}})
        out.list(
            name, items, [&, member = field](const auto& item) { out.value(spotOf(item).*member); }, Layout::Packed);
    writeWorldArrays(out, world, "world", items, [&](const auto& item) { return world.toWorld(spotOf(item)); });
}

/// A list and not an object, and every value a text, so that Unity's JsonUtility can read them.
void writeProperties(JsonWriter& out, const Properties& properties) {
    out.list("properties", properties, [&](const auto& entry) {
        out.beginObject().member("name", entry.first).member("type", propertyTypeNames[entry.second.index()]);
        out.member("value", propertyText(entry.second)).end();
    });
}

/// The heights that belong to each of these surfaces which shares its column, as `NavGraph::surfaceHolding` deals them
/// out. `key` lists their positions among the surfaces.
void writeStacks(JsonWriter& out, const NavGraph& graph, std::string_view key, const std::vector<NodeId>& surfaces) {
    std::vector<std::size_t> stacked;
    for (std::size_t index = 0; index < surfaces.size(); ++index)
        if (surfaces[index] != noNode && graph.floorCount(cellOf(surfaces[index])) > 1) stacked.push_back(index);
    const auto array = [&](std::string_view name, auto valueOf) {
        out.list(
            name, stacked, [&](std::size_t index) { out.value(valueOf(index)); }, Layout::Packed);
    };
    array(key, [](std::size_t index) { return index; });
    array("stackedFrom", [&](std::size_t index) {
        const NodeId node = surfaces[index];
        return floorOf(node) == 0 ? -sky : graph.surface(nodeId(cellOf(node), floorOf(node) - 1)).gap.ceiling;
    });
    array("stackedTo", [&](std::size_t index) { return graph.surface(surfaces[index]).gap.ceiling; });
}

/// Whether a loader of version 1 would find wrong paths on it.
bool usesNewerRules(const NavGraphPtr& graph) {
    const auto hasBarriers = [](const auto& chunk) {
        return std::ranges::any_of(chunk->floors, [](const NavPage& page) { return !page.barriers.empty(); });
    };
    const Mobility& body = graph->mobility();
    return graph->grid().costs != Costs::Mean || body.size > 1 || body.leap > 0 || body.turnCost > 0 ||
           std::ranges::any_of(graph->parts().chunks, hasBarriers);
}

/// The oldest whose loaders, which games have copied, find the right paths and the right cell for a position.
int jsonVersionOf(const NavSet& set, const WorldMapping& world) {
    return world.isSkewed() || world.hexSlope() != 1 || std::ranges::any_of(set.graphs, usesNewerRules) ? 2 : 1;
}

/// The file's list of kinds: the first five, and the others where a graph has them.
class KindList {
public:
    explicit KindList(const NavSet& set) {
        unsigned used = (1U << static_cast<int>(MoveKind::Cross)) - 1;
        for (const NavGraphPtr& graph : set.graphs)
            if (usesNewerRules(graph))
                graph->forEachNode([&](NodeId node) {
                    for (const Edge& edge : graph->edges(node))
                        used |= 1U << static_cast<int>(edge.kind());
                });
        for (std::size_t kind = 0; kind < moveKindNames.size(); ++kind) {
            indices_[kind] = names_.size();
            if ((used >> kind & 1) != 0) names_.push_back(moveKindNames[kind]);
        }
    }

    const std::vector<std::string_view>& names() const { return names_; }
    std::size_t indexOf(MoveKind kind) const { return indices_[static_cast<std::size_t>(kind)]; }

private:
    std::vector<std::string_view> names_;
    std::array<std::size_t, moveKindNames.size()> indices_{};
};

class GraphWriter {
public:
    GraphWriter(JsonWriter& out, const NavGraph& graph, const WorldMapping& world, const KindList& kinds,
                Progress progress)
        : out_(out), graph_(graph), world_(world), kinds_(kinds), progress_(std::move(progress)) {
        // Row by row, then upwards, so that a loader can find a cell by bisection.
        graph.grid().bounds().forEach([&](Cell cell) {
            for (int floor = 0, count = graph.floorCount(cell); floor < count; ++floor) {
                if (!graph.stands(nodeId(cell, floor))) continue;
                indexOf_[nodeId(cell, floor)] = static_cast<std::uint32_t>(nodes_.size());
                nodes_.push_back(nodeId(cell, floor));
            }
        });
    }

    void write(const Properties& properties) {
        writeProperties(out_.beginObject(Layout::Lines).member("agent", graph_.agent()), properties);
        writeMobility();
        out_.member("heuristicScale", safeHeuristicScale(graph_));
        writePositions(out_, world_, nodes_, [&](NodeId node) { return graph_.spot(tick(node)); });
        writeStacks(out_, graph_, "stackedNode", nodes_);
        perNode("penalty", [&](NodeId node) { out_.value(penaltyValue(graph_.surface(node).penalty)); });
        writeLayers();
        starts("edgeStart", [&](NodeId node) { return graph_.edges(node).size(); });
        perEdge("edgeTo", [&](const Edge& edge) { return indexOf_.get(edge.target()); });
        perEdge("edgeCost", [](const Edge& edge) { return edge.cost(); });
        perEdge("edgeKind", [&](const Edge& edge) { return kinds_.indexOf(edge.kind()); });
        writeDoors();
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
        out_.member("dropCost", toCost(body.dropCost)).member("size", body.size).member("leap", body.leap);
        out_.member("leapCost", toCost(body.leapCost)).member("turnCost", toCost(body.turnCost));
        out_.member("bodyRadius", body.bodyRadius).member("speed", body.speed).end();
    }

    /// What closing a set of layers takes away, besides the nodes that carry them.
    void writeDoors() {
        struct Lost {
            std::vector<std::size_t> nodes;
            std::vector<std::size_t> edges;
        };
        std::map<LayerMask, Lost> doors;
        const auto note = [&](const LayerMask* closers, std::vector<std::size_t> Lost::*list, std::size_t index) {
            if (closers) Closers::forEachSet(closers, [&](LayerMask set) { (doors[set].*list).push_back(index); });
        };
        for (std::size_t index = 0, edgeIndex = 0; index < nodes_.size(); ++index) {
            note(graph_.closersOf(nodes_[index]), &Lost::nodes, index);
            for (const Edge& edge : graph_.edges(nodes_[index]))
                note(graph_.closersOf(nodes_[index], edge), &Lost::edges, edgeIndex++);
        }
        const auto write = [&](const auto& door) {
            const auto number = [&](std::size_t index) { out_.value(index); };
            out_.beginObject().key("layers").beginArray(Layout::Packed);
            writeLayerIndices(door.first);
            out_.end().list("nodes", door.second.nodes, number, Layout::Packed);
            out_.list("edges", door.second.edges, number, Layout::Packed).end();
        };
        out_.list("doors", doors, write, Layout::Lines);
    }

    void writeLayerIndices(LayerMask mask) {
        const auto& layers = graph_.parts().layers;
        for (std::size_t index = 0; index < layers.size(); ++index)
            if ((mask & layerMask(layers[index].key)) != 0) out_.value(index);
    }

    void writeLayers() {
        starts("layerStart", [&](NodeId node) { return static_cast<std::size_t>(std::popcount(graph_.layers(node))); });
        perNode("layerIndex", [&](NodeId node) { writeLayerIndices(graph_.layers(node)); });
    }

    JsonWriter& out_;
    const NavGraph& graph_;
    const WorldMapping& world_;
    const KindList& kinds_;
    Progress progress_;
    std::vector<NodeId> nodes_;
    NodeTable<std::uint32_t> indexOf_;
    std::size_t written_ = 0;
};

void writeNavGrid(JsonWriter& out, const Grid& grid) {
    out.key("grid").beginObject().member("shape", nameIn(shapeNames, grid.shape));
    out.member("width", grid.width).member("height", grid.height).member("corners", nameIn(cornersNames, grid.corners));
    out.member("diagonalCost", costValue(toCost(grid.diagonalCost)));
    out.member("costs", nameIn(costsNames, grid.costs));
    out.member("cellSize", grid.cellSize).member("heightUnit", grid.heightUnit).end();
}

void writeWorld(JsonWriter& out, const WorldFrame& frame, const WorldMapping& world) {
    const auto vector = [&](std::string_view name, WorldPoint value) {
        out.key(name).beginArray().value(value.x).value(value.y).value(value.z).end();
    };
    out.key("world").beginObject().member("axes", nameIn(axesNames, frame.axes)).member("scale", frame.scale);
    vector("origin", world.origin());
    vector("right", world.strides()[0]);
    vector("down", world.strides()[1]);
    vector("up", world.strides()[2]);
    if (world.hexSlope() != 1) out.member("hexSlope", world.hexSlope());
    out.end();
}

/// Writes what the objects' descriptions list.
struct JsonFields {
    JsonWriter& out;
    const WorldMapping& world;
    const KindList& kinds;
    const NavGraph& graph; ///< any, since each has all the surfaces

    void operator()(const ExportedField& field, const auto& value) { out.member(field.key, value); }
    void operator()(const ExportedField& field, RouteStatus status) {
        out.member(field.key, nameIn(routeStatusNames, status));
    }
    void operator()(const ExportedField& /*field*/, const Properties& properties) { writeProperties(out, properties); }
    void operator()(const ExportedField& field, const std::string& text) {
        if (!field.leavesOut(text)) out.member(field.key, text);
    }
    void operator()(const ExportedField& field, const std::vector<std::string>& names) {
        if (!field.leavesOut(names)) out.list(field.key, names, [&](const std::string& name) { out.value(name); });
    }
    void operator()(const ExportedField& field, const std::optional<PlacedFacing>& facing) {
        if (!facing) return;
        out.member(field.key, facing->degrees);
        for (const auto& [name, axis] : worldAxes)
            out.member(std::string("direction") + name, facing->direction.*axis);
    }
    void cost(const ExportedField& field, double value) { out.member(field.key, toCost(value)); }
    void index(const ExportedField& field, std::size_t value, std::size_t /*count*/) { out.member(field.key, value); }

    void list(const ExportedField& field, const auto& items, auto describeItem, Layout layout = Layout::Spaced) {
        const auto write = [&](const auto& item) {
            out.beginObject();
            describeItem(*this, item);
            out.end();
        };
        if (!field.leavesOut(items)) out.list(field.key, items, write, layout);
    }

    void path(const NavRoute& route) {
        const auto writeMoves = [&](std::string_view key, const std::vector<Waypoint>& points) {
            const auto write = [&](const Waypoint& point) { out.value(kinds.indexOf(point.arrival)); };
            out.list(key, std::span(points).subspan(points.empty() ? 0 : 1), write, Layout::Packed);
        };
        writePositions(out, world, route.points, [](const Waypoint& point) { return point.spot; });
        if (!route.curve.empty()) {
            writeWorldArrays(out, world, "curve", route.curve, [](const Waypoint& point) { return point.position; });
            writeMoves("curveMoves", route.curve);
        }
        writeMoves("moves", route.points);
    }

    void position(const NavMarker& marker) {
        out.member("x", marker.spot.x).member("y", marker.spot.y).member("z", marker.spot.z);
        for (const auto& [name, axis] : worldAxes)
            out.key(std::string("world") + name).raw(numberText(marker.position.*axis, world.decimals()));
    }

    void surfaces(const NavArea& area) {
        const std::vector<Spot> spots = area.spots();
        writePositions(out, world, spots, std::identity());
        std::vector<NodeId> nodes;
        nodes.reserve(spots.size());
        for (const Spot spot : spots)
            nodes.push_back(graph.surfaceAt(placeOf(spot)));
        writeStacks(out, graph, "stackedSurface", nodes);
    }

    void ends(int /*fromSlot*/, int /*toSlot*/, const auto& object, MoveKind /*arrival*/) {
        writePositions(out, world, std::array{object.from.spot, object.to.spot}, std::identity());
    }
};

} // namespace

void writeNavJson(const NavSet& set, const JsonWriter::Sink& sink, const Progress& progress) {
    const WorldMapping world = set.mapping();
    JsonWriter out(sink);
    out.beginObject(Layout::Lines).member("format", "cairn-nav").member("version", jsonVersionOf(set, world));
    out.member("levelHash", set.levelHash);
    writeNavGrid(out, set.grid());
    writeWorld(out, set.world, world);
    out.member("costScale", costScale);
    const KindList kinds(set);
    out.list("kinds", kinds.names(), [&](std::string_view name) { out.value(name); });
    out.list("layers", set.layers(), [&](const NavLayer& layer) { out.value(layer.name); });
    writeProperties(out, set.properties);
    out.key("layerProperties").beginArray(Layout::Lines);
    for (std::size_t layer = 0; layer < set.terrain.size(); ++layer) {
        writeProperties(out.beginObject().member("name", set.layers()[layer].name), set.terrain[layer].properties);
        out.end();
    }
    out.end();
    const double share = 1.0 / static_cast<double>(set.graphs.size());
    double done = 0;
    const auto writeGraph = [&](const NavGraphPtr& graph) {
        GraphWriter(out, *graph, world, kinds, stage(progress, done, done + share))
            .write(set.propertiesOf(static_cast<std::size_t>(&graph - set.graphs.data())));
        done += share;
    };
    out.list("graphs", set.graphs, writeGraph, Layout::Lines);
    JsonFields fields{out, world, kinds, *set.graphs.front()};
    forEachExportedList(set, [&](const ExportedField& field, const auto& objects) {
        fields.list(field, objects, describeAnyExported, Layout::Lines);
    });
    out.end();
}

} // namespace cairn
