#include "engine/runtime/search/MovementRange.h"

#include "engine/authoring/bake/Bake.h"
#include "tests/engine/oracles/Searches.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class MovementRangeTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheModel_data() { addSeeds(96); }
    void agreesWithTheModel() {
        QFETCH(int, seed);
        Random random(seed);
        const Level level = randomLevelOfEitherKind(seed);
        const Agent& agent = random.pick(level.agents);
        const LayerMask closed = random.chance(50) ? layerMask('d') : 0;
        const NavGraphPtr graph = bake(level, agent);
        const oracle::Model model(level, agent, closed);
        AStar scratch;
        for (int round = 0; round < 4; ++round) {
            const RangeQuery query{oracle::likelyPlace(random, model), toCost(random.between(0, 200)), closed};
            const std::vector<Reached> range = movementRange(*graph, query, scratch);
            const auto start = model.standing(query.from);
            QCOMPARE(range.empty(), !start);
            if (!start) continue;
            QVERIFY(std::ranges::is_sorted(range, {}, [](const Reached& at) { return std::pair(at.cost, at.node); }));
            auto left = oracle::costsFrom(model, *start);
            for (const Reached& reached : range) {
                const auto expected = left.extract(graph->spot(reached.node));
                QVERIFY(!expected.empty() && reached.cost <= query.maxCost);
                QVERIFY(std::abs(expected.mapped() - costValue(reached.cost)) < oracle::costSlack);
            }
            for (const auto& [spot, cost] : left)
                QVERIFY(cost > costValue(query.maxCost) - oracle::costSlack);
            QVERIFY(oracle::isTruePath(model, scratch.pathTo(range.back().node)));
        }
    }
};

CAIRN_TEST(MovementRangeTest);

} // namespace cairn::test

#include "MovementRangeTest.moc"
