#include "tests/resources/loaders/LevelQuestions.h"

#include "engine/authoring/export/Export.h"
#include "engine/runtime/grid/WorldMapping.h"
#include "engine/runtime/navfile/NavJson.h"
#include "engine/runtime/search/PathSearch.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"

#include <cmath>

namespace cairn::test {
namespace {

/// One agent's graph as the file numbers it.
struct NumberedGraph {
    NavGraphPtr graph;
    WorldMapping world;
    double tolerance;
    std::vector<NodeId> nodes = {};

    Words describe(NodeId node) const {
        if (node == noNode || !graph->stands(node)) return Words("none");
        return Words(graph->spot(node), world.toWorld(graph->spot(node)));
    }

    /// Paths of equal cost are all right, so this follows the answer's own nodes.
    QString judgePath(const QStringList& answer, const PathQuery& query, const PathResult& right) const {
        Words expected(nameIn(pathStatusNames, right.status), right.path.cost);
        if (right.status != PathStatus::Ok) return differences(answer, expected, tolerance);
        const OpenGraph view(*graph, query.closed);
        NodeId last = noNode;
        Cost total = 0;
        // Each node is three words: the move that reaches it, its number and its position.
        for (qsizetype i = 2; i + 2 < answer.size(); i += 3) {
            const std::size_t number = answer[i + 1].toULongLong();
            if (number >= nodes.size()) return "there is no node " + answer[i + 1];
            const NodeId node = nodes[number];
            if (last == noNode) {
                if (node != graph->nodeAt(query.from)) return "it starts elsewhere";
                expected.add("start");
            } else {
                const Edge* edge = view.edgeBetween(last, node);
                if (!edge) return "no open edge leads to node " + answer[i + 1];
                total += edge->cost();
                const auto isAsGood = [&](const Edge& other) {
                    return other.target() == node && other.cost() == edge->cost() && view.allows(last, other) &&
                           Words(other.kind()).first() == answer[i];
                };
                expected.append(std::ranges::any_of(graph->edges(last), isAsGood) ? answer[i]
                                                                                  : Words(edge->kind()).first());
            }
            expected.append(Words(number, world.toWorld(graph->spot(node))));
            last = node;
        }
        if (last != graph->nodeAt(query.to) || total != right.path.cost)
            return QString("expected edges that reach the goal for %1").arg(right.path.cost);
        return differences(answer, expected, tolerance);
    }
};

class GraphExaminer {
public:
    GraphExaminer(Exam& exam, NumberedGraph numbered, Coverage& coverage)
        : exam_(exam), graph_(*numbered.graph), coverage_(coverage), random_(static_cast<int>(graph_.nodeCount())) {
        graph_.grid().bounds().forEach([&](Cell cell) {
            for (int floor = 0; floor < graph_.floorCount(cell); ++floor)
                if (graph_.stands(nodeId(cell, floor))) numbered.nodes.push_back(nodeId(cell, floor));
            if (graph_.floorCount(cell) > 1) stacks_.push_back(cell);
        });
        numbered_ = std::make_shared<const NumberedGraph>(std::move(numbered));
        exam_.ask(Words("agent", graph_.agent()), Words(graph_.nodeCount()));
    }

    void askForPlace() {
        const Cell cell = someCell();
        const int floors = graph_.floorCount(cell);
        bool standsOnAll = true;
        for (int floor = 0; floor < floors; ++floor)
            standsOnAll = standsOnAll && graph_.stands(nodeId(cell, floor));
        // The file lacks the heights of the floors that the agent cannot stand on, so there only exact ones are asked.
        Place place{cell.x, cell.y};
        if (random_.chance(70))
            place.z =
                standsOnAll ? random_.between(-6, 14) : graph_.spot(nodeId(cell, random_.between(0, floors - 1))).z;
        Words question("place");
        question.add(place);
        exam_.ask(question, numbered_->describe(graph_.nodeAt(place)), numbered_->tolerance);
    }

    void askForPosition() {
        const WorldMapping& world = numbered_->world;
        const Cell near = someCell();
        // Where the frame's numbers are exact in binary, a position can lie right on a border or a ceiling.
        const bool exact = world.origin() == WorldPoint{} && world.strides()[0].x == 1 && random_.chance(50);
        const auto offset = [&](int reach) {
            return exact ? random_.between(-reach, reach) / 2.0 : random_.between(-500 * reach, 500 * reach) / 1001.3;
        };
        Point point = graph_.grid().centre(near);
        if (!exact || !graph_.grid().isHex()) point = point + Point{offset(1), offset(1)} * (exact ? 1 : 1.4);
        const WorldPoint precise = world.toWorld(point, 3 + offset(14) + (exact ? 0 : 0.0123));
        // As Godot's Vector3 holds it.
        const auto narrow = [](double value) { return static_cast<double>(static_cast<float>(value)); };
        const WorldPoint position{narrow(precise.x), narrow(precise.y), narrow(precise.z)};
        const Cell cell = world.cellAt(position);
        const NodeId node = graph_.surfaceHolding(cell, world.heightAt(position));
        if (cell != near) ++coverage_["position in the next cell"];
        if (graph_.floorCount(cell) > 1)
            ++coverage_[graph_.stands(node) ? "position in a stack" : "blocked in a stack"];
        exam_.ask(Words("world", position.x, position.y, position.z), numbered_->describe(node), numbered_->tolerance);
    }

    void askForPath() {
        PathQuery query{.from = someEnd(), .to = someEnd(), .smooth = false};
        if (random_.chance(3)) query.to = query.from;
        Words question("path");
        question.add(query.from);
        question.add(query.to);
        if (graph_.mobility().turnCost > 0) {
            ++coverage_["refused for turning"];
            exam_.ask(question, Words("not-supported", false));
            return;
        }
        const PathResult open = findPath(graph_, query, scratch_);
        for (int doors = graph_.parts().layers.empty() ? 0 : random_.between(-1, 2); doors > 0; --doors) {
            const NavLayer& layer =
                random_.chance(50) ? graph_.parts().layers.back() : random_.pick(graph_.parts().layers);
            query.closed |= layerMask(layer.key);
            question.add(layer.name);
        }
        const PathResult right = findPath(graph_, query, scratch_);
        ++coverage_[std::string(nameIn(pathStatusNames, right.status))];
        for (const MoveKind move : right.path.moves)
            ++coverage_[std::string(nameIn(moveKindNames, move))];
        if (right.path.cost > open.path.cost) {
            ++coverage_["detour round a door"];
            if (graph_.mobility().size > 1) ++coverage_["door for a large agent"];
            if (graph_.mobility().radius > 0) ++coverage_["door for a wide agent"];
            if (graph_.grid().shape == Shape::Square8)
                ++coverage_["door with corners " + std::string(nameIn(cornersNames, graph_.grid().corners))];
        }
        exam_.ask(question, [numbered = numbered_, query, right](const QStringList& answer) {
            return numbered->judgePath(answer, query, right);
        });
    }

private:
    /// Often one with several floors, and now and then one off the map.
    Cell someCell() {
        if (!stacks_.empty() && random_.chance(50)) return random_.pick(stacks_);
        return {random_.between(-1, graph_.grid().width), random_.between(-1, graph_.grid().height)};
    }

    Place someEnd() {
        if (!numbered_->nodes.empty() && random_.chance(93))
            return placeOf(graph_.spot(random_.pick(numbered_->nodes)));
        const Cell cell = someCell();
        return {cell.x, cell.y};
    }

    Exam& exam_;
    const NavGraph& graph_;
    Coverage& coverage_;
    Random random_;
    std::shared_ptr<const NumberedGraph> numbered_;
    std::vector<Cell> stacks_;
    AStar scratch_;
};

Words describeRoute(const NavRoute& route) {
    std::vector<Spot> spots;
    std::vector<MoveKind> moves;
    for (const Waypoint& point : route.points) {
        if (!spots.empty()) moves.push_back(point.arrival);
        spots.push_back(point.spot);
    }
    Words words(route.agent, nameIn(routeStatusNames, route.status), route.loop, toCost(route.cost), spots);
    for (const Waypoint& point : route.points)
        words.add(point.position);
    words.add(moves);
    for (const Waypoint& point : route.curve)
        words.add(point.position);
    for (std::size_t i = 1; i < route.curve.size(); ++i)
        words.add(route.curve[i].arrival);
    return words;
}

} // namespace

NavSet navSetOf(const Level& level) {
    const BakedLevel baked = bakeAll(shared(level));
    return cairn::navSetOf(baked, checkLevel(baked));
}

std::string navJsonOf(const NavSet& set) {
    std::string text;
    writeNavJson(set, [&](std::string_view piece) { text += piece; });
    return text;
}

void askAboutLevel(Exam& exam, const Level& level, int pathCount, Coverage& coverage) {
    const NavSet set = navSetOf(level);
    const WorldMapping world = set.mapping();
    const double tolerance = std::pow(10.0, -world.decimals());
    Words contents("ok", set.levelHash, costScale, set.graphs.size(), set.routes.size(), set.markers.size(),
                   set.links.size());
    for (const NavLayer& layer : set.layers())
        contents.add(layer.name);
    exam.ask(exam.load(navJsonOf(set)), contents);
    exam.ask(Words("self-test"), Words(0));
    for (const NavRoute& route : set.routes) {
        ++coverage[route.status == RouteStatus::Broken ? "broken route" : route.curve.empty() ? "route" : "curve"];
        exam.ask(Words("route", route.name), describeRoute(route), tolerance);
    }
    for (const NavMarker& marker : set.markers)
        exam.ask(Words("marker", marker.name), Words(marker.kind, marker.spot, world.toWorld(marker.spot)), tolerance);
    for (const PlacedLink& link : set.links) {
        const Words expected(toCost(link.cost), link.oneWay, link.from.spot, link.to.spot, link.from.position,
                             link.to.position, link.agents);
        exam.ask(Words("link", link.name), expected, tolerance);
    }
    for (const NavGraphPtr& graph : set.graphs) {
        GraphExaminer examiner(exam, {graph, world, tolerance}, coverage);
        for (int i = 0; i < pathCount; ++i) {
            examiner.askForPath();
            examiner.askForPlace();
            examiner.askForPosition();
        }
    }
}

} // namespace cairn::test
