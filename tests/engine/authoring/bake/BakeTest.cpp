#include "engine/authoring/bake/Bake.h"

#include "tests/engine/oracles/Model.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class BakeTest : public QObject {
    Q_OBJECT

    static void compareWithModel(const Level& level, const Agent& agent) {
        const NavGraphPtr graph = bake(level, agent);
        const oracle::Model model(level, agent);
        QCOMPARE(graph->nodeCount(), model.spots().size());
        for (const Spot spot : model.spots()) {
            const NodeId node = graph->nodeAt(placeOf(spot));
            QVERIFY2(node != noNode, cellText(spot.cell()).c_str());
            QCOMPARE(graph->surface(node).penalty, toPenalty(model.penalty(spot)));
            const auto moves = model.moves(spot);
            QCOMPARE(graph->edges(node).size(), moves.size());
            for (const oracle::Model::Move& move : moves) {
                const auto matches = [&](const Edge& edge) {
                    return graph->spot(edge.target()) == move.to && edge.kind() == move.kind &&
                           std::abs(costValue(edge.cost()) - move.cost) < 0.001;
                };
                QVERIFY2(std::ranges::any_of(graph->edges(node), matches), cellText(spot.cell()).c_str());
            }
        }
    }

private slots:
    void agreesWithTheModel_data() { addSeeds(120); }
    void agreesWithTheModel() {
        QFETCH(int, seed);
        const Level level = seed < 12 ? randomLevelOfEitherKind(seed, 36, 35) : randomLevelOfEitherKind(seed);
        for (const Agent& agent : level.agents)
            compareWithModel(level, agent);
    }

    void blursFartherThanARunIsLong_data() { addSeeds(6); }
    void blursFartherThanARunIsLong() {
        QFETCH(int, seed);
        Level level = randomLevelOfEitherKind(seed, 9, 8);
        level.blur = {maxBlurRadius, 7};
        compareWithModel(level, level.agents[0]);
    }

    void leavesNoSeamInALongMap_data() { addSeeds(12); }
    void leavesNoSeamInALongMap() {
        QFETCH(int, seed);
        Level level = randomLevelOfEitherKind(seed, 270, 5);
        level.blur = {3, 7};
        compareWithModel(level, level.agents[0]);
    }

    void namesEachMoveByItsRise() {
        const Level level = levelFromRows({"0 0 1 3 0 4"});
        const NavGraphPtr graph = bake(level, level.agents[0]);
        std::string moves;
        graph->forEachNode([&](NodeId node) {
            for (const Edge& edge : graph->edges(node))
                if (cellOf(edge.target()).x > cellOf(node).x)
                    moves += std::string(nameIn(moveKindNames, edge.kind())) + " " + std::to_string(edge.cost()) + ";";
        });
        QCOMPARE(moves, "walk 10000;step 10000;jump 30000;drop 15000;");
    }
};

CAIRN_TEST(BakeTest);

} // namespace cairn::test

#include "BakeTest.moc"
