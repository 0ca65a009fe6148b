#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/search/PathSearch.h"
#include "tests/engine/oracles/Model.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

/// The oracle is the model of one cell of the body.
class LargeAgentsTest : public QObject {
    Q_OBJECT

    static Level squareLevel(int seed) {
        Level level = randomTacticsLevel(seed / 2 * 6 + seed % 2, 20, 18);
        level.links.clear();
        level.blur = {};
        level.agents[1].mobility.leap = level.agents[1].mobility.radius = 0;
        return level;
    }

    static std::optional<Spot> joined(const oracle::Model& model, Spot from, Cell into) {
        const auto isLevel = [](const auto& move) { return isOnFoot(move.kind) || move.kind == MoveKind::Cross; };
        for (const auto& out : model.moves(from))
            if (out.to.cell() == into && isLevel(out))
                for (const auto& back : model.moves(out.to))
                    if (back.to == from && isLevel(back)) return out.to;
        return std::nullopt;
    }

    /// Row by row; empty if it does not fit.
    static std::vector<Spot> bodyAt(const oracle::Model& model, Spot place, int size) {
        std::vector<Spot> body{place};
        for (int i = 1; i < size * size; ++i) {
            const Cell cell{place.x + i % size, place.y + i / size};
            const auto fromLeft = joined(model, body[i % size > 0 ? i - 1 : i - size], cell);
            if (!fromLeft || (i >= size && joined(model, body[i - size], cell) != fromLeft)) return {};
            body.push_back(*fromLeft);
        }
        return body;
    }

    using Move = std::tuple<Spot, Spot, MoveKind>;

    /// A place to stand counts as a walk to itself.
    static auto openMoves(const NavGraph& graph, LayerMask closed) {
        std::set<Move> moves;
        const OpenGraph view(graph, closed);
        graph.forEachNode([&](NodeId node) {
            if (!view.isOpen(node)) return;
            moves.emplace(graph.spot(node), graph.spot(node), MoveKind::Walk);
            for (const Edge& edge : graph.edges(node))
                if (view.edgeBetween(node, edge.target(), edge.kind()))
                    moves.emplace(graph.spot(node), graph.spot(edge.target()), edge.kind());
        });
        return moves;
    }

private slots:
    void standsAndMovesAsAllItsCellsCan_data() { addSeeds(24); }
    void standsAndMovesAsAllItsCellsCan() {
        QFETCH(int, seed);
        const Level level = squareLevel(seed);
        Agent agent = level.agents[1];
        const oracle::Model model(level, agent);
        const int size = agent.mobility.size = 2 + seed % 3;
        const NavGraphPtr graph = bake(level, agent);
        for (const Spot place : model.spots()) {
            const std::vector<Spot> body = bodyAt(model, place, size);
            const NodeId node = graph->nodeAt(placeOf(place));
            QCOMPARE(node != noNode, !body.empty());
            if (body.empty()) continue;
            const Spot costliest = std::ranges::max(body, {}, [&](Spot spot) { return model.penalty(spot); });
            QCOMPARE(graph->surface(node).penalty, toPenalty(model.penalty(costliest)));
            for (const Cell side : oracle::sidesOf(level.grid.shape, place.cell()))
                if (const auto next = joined(model, place, side); next && !bodyAt(model, *next, size).empty())
                    QVERIFY(OpenGraph(*graph, 0).edgeBetween(node, graph->nodeAt(placeOf(*next))));
            for (const Edge& edge : graph->edges(node)) {
                const std::vector<Spot> after = bodyAt(model, graph->spot(edge.target()), size);
                const Cell way{after.at(0).x - place.x, after.at(0).y - place.y};
                if (std::abs(way.x) + std::abs(way.y) != 1) continue;
                for (std::size_t i = 0; i < body.size(); ++i)
                    QVERIFY(joined(model, body[i], after[i].cell()) == after[i]);
            }
        }
    }

    void closingActsAsBlocking_data() { addSeeds(72); }
    void closingActsAsBlocking() {
        QFETCH(int, seed);
        const Level level = squareLevel(seed);
        Agent agent = level.agents[1];
        agent.mobility.size = 2 + seed / 2 % 2;
        agent.mobility.radius = seed % 3 == 0 ? 1 : 0;
        const NavGraphPtr open = bake(level, agent);
        agent.layers["door"] = std::nullopt;
        QVERIFY(openMoves(*open, layerMask('d')) == openMoves(*bake(level, agent), 0));
    }

    void fitsAGapOfItsOwnWidth() {
        const std::string open = "6*0";
        const Level level = levelFromRows({open, open, open, "2*0w 2*0 2*0w", open, open, open});
        const auto statusOf = [&](int size) {
            return findPath(*bake(level, {"ogre", {.size = size}}), {{0, 0}, {0, 4}}).status;
        };
        QCOMPARE(statusOf(2), PathStatus::Ok);
        QCOMPARE(statusOf(3), PathStatus::Unreachable);
    }

    void clearsALedgeInOneMove() {
        const Level level = levelFromRows({"2*3 2*0", "2*3 2*0"});
        const NavGraphPtr graph = bake(level, {"ogre", {.size = 2}});
        const Path down = findPath(*graph, {{0, 0}, {2, 0}}).path;
        QVERIFY(down.moves == std::vector{MoveKind::Drop});
        QCOMPARE(down.cost, toCost(25));
        QCOMPARE(findPath(*graph, {{2, 0}, {0, 0}}).status, PathStatus::Unreachable);
    }
};

CAIRN_TEST(LargeAgentsTest);

} // namespace cairn::test

#include "LargeAgentsTest.moc"
