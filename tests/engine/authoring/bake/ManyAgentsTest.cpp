#include "engine/authoring/bake/Bake.h"
#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/checks/Survey.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <set>

namespace cairn::test {

class ManyAgentsTest : public QObject {
    Q_OBJECT

    static std::size_t chunksHeld(const BakedLevel& baked) {
        std::set<std::uint64_t> serials;
        for (const NavGraphPtr& graph : baked.graphs)
            for (const auto& chunk : graph->parts().chunks)
                serials.insert(chunk->serial);
        return serials.size();
    }

    static void addAgents(Level& level, int count) {
        level.agents.clear();
        for (int index = 0; index < count; ++index)
            level.agents.push_back({"agent " + std::to_string(index), {.jumpCost = static_cast<double>(index)}});
    }

private slots:
    void equalChunksAndSurveysAreHeldOnce() {
        Level level = flatLevel(96, 96);
        addAgents(level, 100);
        level.agents.back().mobility.drop = 9;
        const BakedLevel baked = bakeAll(shared(level));
        QCOMPARE(chunksHeld(baked), 9U);
        std::set<const Regions*> regions;
        const LevelReport report = checkLevel(baked);
        for (const auto& survey : report.surveys)
            regions.insert(survey->regions().get());
        QCOMPARE(regions.size(), 2U);
        QVERIFY(bakeAll(shared(level), baked).graphs == baked.graphs);

        level.columns.set({80, 80}, {});
        level.columns.set({10, 10}, {groundSpan(2)}); // each pays its own price to jump onto it
        QCOMPARE(chunksHeld(bakeAll(shared(level), baked)), 8U + 100U);
    }

    void sharedGraphsEqualThoseBakedAlone_data() { addSeeds(12); }
    void sharedGraphsEqualThoseBakedAlone() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = randomLevelOfEitherKind(seed, 40, 12);
        BakedLevel baked;
        for (int round = 0; round < 4; ++round) {
            Agent twin = random.pick(level.agents);
            twin.name = "twin " + std::to_string(round);
            if (random.chance(50)) twin.layers["mud"] = random.chance(50) ? std::optional(3.0) : std::nullopt;
            level.agents.push_back(twin);
            constexpr std::array costs{&Mobility::stepCost, &Mobility::jumpCost, &Mobility::dropCost,
                                       &Mobility::leapCost, &Mobility::turnCost};
            random.pick(level.agents).mobility.*random.pick(costs) += 7;
            level.columns.set(randomPlace(random, level.grid).cell(), randomColumn(random, level));
            baked = bakeAll(shared(level), random.chance(70) ? baked : BakedLevel{});
            const LevelReport report = checkLevel(baked);
            for (std::size_t index = 0; index < level.agents.size(); ++index) {
                const NavGraphPtr alone = bake(level, level.agents[index]);
                const NavGraph::Parts &got = baked.graphs[index]->parts(), &wanted = alone->parts();
                QVERIFY(got.agent == wanted.agent && got.mobility == wanted.mobility && got.links == wanted.links);
                QVERIFY(std::ranges::equal(got.chunks, wanted.chunks, {}, &NavChunk::floors, &NavChunk::floors));
                const Regions own(*alone);
                alone->forEachNode(
                    [&](NodeId node) { QCOMPARE(report.surveys[index]->regions()->of(node), own.of(node)); });
            }
        }
    }

    void tooManyAreRefusedBeforeAnyIsBaked() {
        Level level = flatLevel(4096, 4096);
        addAgents(level, 12);
        try {
            bakeAll(shared(level), {}, [](double) { throw std::logic_error("the bake has begun"); });
            QFAIL("not refused");
        } catch (const std::runtime_error& error) {
            QVERIFY(QString(error.what()).contains("12 agents are too many"));
        }
    }
};

CAIRN_TEST(ManyAgentsTest);

} // namespace cairn::test

#include "ManyAgentsTest.moc"
