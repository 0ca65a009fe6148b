#include "engine/runtime/queries/FlowField.h"

#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/queries/Connection.h"
#include "engine/runtime/queries/WaySearch.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class FlowFieldTest : public QObject {
    Q_OBJECT

    static std::vector<NodeId> nodesOf(const NavGraph& graph) {
        std::vector<NodeId> nodes;
        graph.forEachNode([&](NodeId node) { nodes.push_back(node); });
        return nodes;
    }

    static void changeConditions(Random& random, const std::vector<NodeId>& nodes, Conditions& conditions, int count) {
        for (; count > 0 && !nodes.empty(); --count) {
            conditions.setClosed(random.pick(nodes), random.chance(50));
            conditions.setHalt(random.pick(nodes), random.chance(50));
            conditions.setExtra(random.pick(nodes), toCost(40 * random.between(0, 3)));
        }
    }

    /// The model knows only doors, so each closed surface gets one that is no terrain's.
    static oracle::Model modelOf(Level level, const Agent& agent, const NavGraph& graph, const FieldQuery& query) {
        level.layers.insert(level.layers.begin(), Layer{'x', "unit"});
        graph.forEachNode([&](NodeId node) {
            if (query.conditions->isClosed(node))
                level.columns.edit(CellSet(CellRect::of(cellOf(node))),
                                   [&](Cell, Column& column) { column[floorOf(node)].layers |= layerMask('x'); });
        });
        return {level, agent, query.closed | layerMask('x')};
    }

    /// By Bellman and Ford.
    static std::map<Spot, double> costsTo(const oracle::Model& model, const NavGraph& graph, const FieldQuery& query) {
        std::map<Spot, double> costs;
        for (const Place& goal : query.goals)
            if (const auto spot = model.standing(goal)) costs[*spot] = 0;
        const std::map<Spot, double> goals = costs;
        std::vector<std::pair<Spot, oracle::Model::Move>> moves;
        for (const Spot from : model.spots()) {
            for (oracle::Model::Move move : model.moves(from)) {
                const NodeId to = graph.nodeAt(placeOf(move.to));
                move.cost += costValue(query.conditions->extra(to));
                if (!query.conditions->halts(to) || goals.contains(move.to)) moves.emplace_back(from, move);
            }
        }
        for (bool changed = true; std::exchange(changed, false);) {
            for (const auto& [from, move] : moves) {
                if (!costs.contains(move.to)) continue;
                const double cost = costs[move.to] + move.cost;
                if (costs.contains(from) && costs[from] <= cost) continue;
                costs[from] = cost;
                changed = true;
            }
        }
        return costs;
    }

    /// Whether each surface's move is open and costs the difference, and they all end at a goal.
    static bool leadsToGoals(const FlowField& field) {
        const OpenGraph view(*field.graph(), field.query().closed, field.query().conditions.get());
        std::set<NodeId> arrives(field.goals().begin(), field.goals().end());
        for (NodeId node : nodesOf(*field.graph())) {
            if (field.costAt(node) == noCost) continue;
            if ((field.next(node) == noNode) != std::ranges::binary_search(field.goals(), node)) return false;
            std::set<NodeId> way;
            for (; !arrives.contains(node); node = field.next(node)) {
                const Edge* edge = field.stepFrom(node).edge;
                if (!edge || !way.insert(node).second) return false;
                const NodeId next = edge->target();
                if (field.costAt(node) != edge->cost() + view.extraAt(next) + field.costAt(next)) return false;
            }
            arrives.merge(way);
        }
        return true;
    }

    static bool floodReaches(const OpenGraph& view, NodeId from, NodeId to) {
        if (!view.isOpen(from)) return false;
        std::set<NodeId> found{from};
        for (std::vector<NodeId> open{from}; !open.empty();) {
            const NodeId node = open.back();
            open.pop_back();
            for (const Edge& edge : view.graph().edges(node))
                if (view.allows(node, edge) && found.insert(edge.target()).second && !view.halts(edge.target()))
                    open.push_back(edge.target());
        }
        return found.contains(to);
    }

private slots:
    void agreesWithTheModel_data() { addSeeds(48); }
    void agreesWithTheModel() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevelOfEitherKind(seed);
        const Agent& agent = random.pick(level.agents);
        const NavGraphPtr graph = bake(level, agent);
        const auto conditions = std::make_shared<Conditions>();
        changeConditions(random, nodesOf(*graph), *conditions, random.chance(50) ? 8 : 0);
        FieldQuery query{{}, random.chance(40) ? layerMask('d') : 0, conditions};
        const oracle::Model model = modelOf(level, agent, *graph, query);
        for (int count = random.between(1, 3); count > 0; --count)
            query.goals.push_back(oracle::likelyPlace(random, model));

        const FlowField field = flowField(graph, query);
        const std::map<Spot, double> expected = costsTo(model, *graph, query);
        for (const NodeId node : nodesOf(*graph)) {
            const auto found = expected.find(graph->spot(node));
            QCOMPARE(field.costAt(node) != noCost, found != expected.end());
            if (found != expected.end())
                QVERIFY(std::abs(costValue(field.costAt(node)) - found->second) < oracle::costSlack);
        }
        QVERIFY(leadsToGoals(field));
    }

    void aRepairEqualsAFreshField_data() { addSeeds(48); }
    void aRepairEqualsAFreshField() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = randomLevelOfEitherKind(seed, 70, 12);
        if (!level.grid.isHex() && random.chance(30)) level.agents.back().mobility.size = 2;
        const auto addFreeLinks = [&] {
            // A ring, so that moves which cost nothing could go round for ever.
            const std::array ring{randomPlace(random, level.grid), randomPlace(random, level.grid),
                                  randomPlace(random, level.grid)};
            for (std::size_t end = 0; end < ring.size(); ++end)
                level.links.push_back(
                    {unusedName(level.links, "free"), ring[end], ring[(end + 1) % ring.size()], 0, random.chance(50)});
            return ring.front();
        };
        const Agent agent = random.pick(level.agents);
        const Place onRing = addFreeLinks();
        NavGraphPtr graph = bake(level, agent);
        Conditions conditions;
        FieldQuery query{{onRing}};
        for (int count = 0; count < 4; ++count)
            query.goals.push_back(randomPlace(random, level.grid));
        FlowField field = flowField(graph, query);
        for (int round = 0; round < 12; ++round) {
            const Level before = level;
            // Often at a chunk's border, where a change reaches into a chunk that stays the same.
            const Cell cell{random.chance(50) ? random.between(29, 34) : random.between(0, 69), random.between(0, 11)};
            if (random.chance(50)) level.columns.set(cell, randomColumn(random, level));
            if (random.chance(15)) addRandomBarrier(random, level);
            if (random.chance(15)) level.links.push_back(randomLink(random, level));
            if (random.chance(25)) addFreeLinks();
            if (random.chance(10) && !level.links.empty()) level.links.erase(level.links.begin());
            if (random.chance(15)) query.closed ^= layerMask('d');
            if (random.chance(20)) random.pick(query.goals) = randomPlace(random, level.grid);
            graph = rebake(level, agent, before, graph);
            if (random.chance(40)) changeConditions(random, nodesOf(*graph), conditions, random.chance(20) ? 40 : 2);
            if (random.chance(15)) conditions = {};
            query.conditions = std::make_shared<const Conditions>(conditions);

            const FlowField earlier = field, fresh = flowField(graph, query);
            field = flowField(graph, query, &earlier);
            level.grid.bounds().forEach([&](Cell each) {
                for (int floor = 0; floor < 3; ++floor)
                    QCOMPARE(field.costAt(nodeId(each, floor)), fresh.costAt(nodeId(each, floor)));
            });
            for (const NodeId node : nodesOf(*graph))
                QCOMPARE(field.stepFrom(node).edge, fresh.stepFrom(node).edge);
            QVERIFY(leadsToGoals(field));
            if (round == 0) QVERIFY(leadsToGoals(earlier));
        }
    }

    void onOpenGroundItsPathsAreStraight_data() { addSeeds(6); }
    void onOpenGroundItsPathsAreStraight() {
        QFETCH(int, seed);
        const Level level = flatLevel(90, 90, static_cast<Shape>(seed));
        const NavGraphPtr graph = bake(level, level.agents.front());
        const FlowField field = flowField(graph, {{{30, 35}, {89, 89}}});
        const auto centre = [&](NodeId node) { return level.grid.centre(cellOf(node)); };
        Random random(seed);
        for (int round = 0; round < 200; ++round) {
            std::vector<NodeId> way{nodeId({random.between(0, 89), random.between(0, 89)}, 0)};
            while (field.next(way.back()) != noNode)
                way.push_back(field.next(way.back()));
            for (const NodeId node : way)
                QVERIFY(distanceToSegment(centre(node), centre(way.front()), centre(way.back())) <= 3);
        }
    }

    void aLargeAgentDropsByItsOwnLength() {
        const Level level = levelFromRows({"2*3 2*0", "2*3 2*0"}, Shape::Square4);
        const FlowField field = flowField(bake(level, Agent{"ogre", {.size = 2}}), {{{2, 0}}});
        QCOMPARE(field.next(nodeId({0, 0}, 0)), nodeId({2, 0}, 0));
    }

    void aRepairLooksOnlyRoundTheChange() {
        const Level before = flatLevel(192, 192, Shape::Square4);
        Level level = before;
        level.columns.set({80, 80}, {});
        const NavGraphPtr graph = bake(before, before.agents.front());
        const FlowField field = flowField(graph, {{{0, 0}}});
        QCOMPARE(flowField(graph, field.query(), &field).visited(), 1U);
        const FlowField dug = flowField(rebake(level, level.agents.front(), before, graph), field.query(), &field);
        QCOMPARE(dug.costAt(nodeId({80, 80}, 0)), noCost);
        QVERIFY(dug.visited() < field.visited() / 10);
        const auto conditions = std::make_shared<Conditions>();
        conditions->setClosed(nodeId({80, 80}, 0));
        QVERIFY(flowField(graph, {{{0, 0}}, 0, conditions}, &field).visited() < 100);
    }

    void connectionsAndCutsAgreeWithAFlood_data() { addSeeds(48); }
    void connectionsAndCutsAgreeWithAFlood() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevelOfEitherKind(seed, 16, 6);
        Agent agent = random.pick(level.agents);
        if (!level.grid.isHex() && random.chance(50)) agent.mobility.size = 2;
        const NavGraphPtr graph = bake(level, agent);
        const std::vector<NodeId> nodes = nodesOf(*graph);
        for (int round = 0; round < 30 && !nodes.empty(); ++round) {
            Conditions conditions;
            changeConditions(random, nodes, conditions, random.between(0, 4));
            const NodeId from = random.pick(nodes), to = random.pick(nodes);
            const OpenGraph view(*graph, random.chance(30) ? layerMask('d') : 0, &conditions, from);
            const bool before = floodReaches(view, from, to);
            QCOMPARE(connects(view, from, to).yes, before);

            std::vector<NodeId> built(random.between(1, 4));
            Conditions more = conditions;
            for (NodeId& node : built)
                more.setClosed(node = random.pick(nodes));
            const bool after =
                std::ranges::count(built, from) == 0 && floodReaches({*graph, view.closed(), &more, from}, from, to);
            QCOMPARE(wouldCut(view, from, to, built).yes, before && !after);
        }
    }

    void whatAWaySearchKeepsHoldsForLaterGoals_data() { addSeeds(24); }
    void whatAWaySearchKeepsHoldsForLaterGoals() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevelOfEitherKind(seed, 16, 10);
        const NavGraphPtr graph = bake(level, level.agents.front());
        const std::vector<NodeId> nodes = nodesOf(*graph);
        for (int round = 0; round < 4 && !nodes.empty(); ++round) {
            Conditions conditions;
            changeConditions(random, nodes, conditions, 10);
            const NodeId from = random.pick(nodes);
            const OpenGraph view(*graph, 0, &conditions, from);
            if (!view.isOpen(from)) continue;
            WaySearch search(view, from);
            for (const std::uint32_t limit : {2U, 8U, WaySearch::noLimit})
                for (int goals = 0; goals < 10; ++goals) {
                    const NodeId to = random.pick(nodes);
                    if (!view.isOpen(to)) continue;
                    const WaySearch::Answer answer = search.leadsTo(to, limit);
                    if (answer == WaySearch::Answer::Unknown && limit != WaySearch::noLimit) continue;
                    QCOMPARE(answer, floodReaches(view, from, to) ? WaySearch::Answer::Yes : WaySearch::Answer::No);
                }
        }
    }

    void aLocalAnswerNeedsNoFlood() {
        const Level level = flatLevel(400, 40, Shape::Square4);
        const NavGraphPtr graph = bake(level, level.agents.front());
        const NodeId from = nodeId({399, 39}, 0), to = nodeId({0, 0}, 0);
        const Connection round = wouldCut(*graph, from, to, std::array{nodeId({200, 20}, 0)});
        QVERIFY(!round.yes && round.visited < 100);
        const Connection walledIn = wouldCut(*graph, from, to, std::array{nodeId({1, 0}, 0), nodeId({0, 1}, 0)});
        QVERIFY(walledIn.yes && walledIn.visited < graph->nodeCount() / 10);
    }
};

CAIRN_TEST(FlowFieldTest);

} // namespace cairn::test

#include "FlowFieldTest.moc"
