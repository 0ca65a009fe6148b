#include "engine/authoring/bake/Bake.h"
#include "engine/authoring/edit/History.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class RebakeTest : public QObject {
    Q_OBJECT

    static bool sameGraph(const NavGraph& one, const NavGraph& other) {
        const NavGraph::Parts &a = one.parts(), &b = other.parts();
        return a.agent == b.agent && a.mobility == b.mobility && a.layers == b.layers && a.links == b.links &&
               std::ranges::equal(a.chunks, b.chunks, {}, &NavChunk::floors, &NavChunk::floors);
    }

    static void compareWithFullBake(const BakedLevel& baked) {
        for (const Agent& agent : baked.level->agents)
            QVERIFY(sameGraph(*baked.graphOf(agent.name), *bake(*baked.level, agent)));
    }

    static Level edited(Level level, Random& random) {
        Layer& layer = random.pick(level.layers);
        Agent& agent = random.pick(level.agents);
        switch (random.between(0, 25)) {
        case 0: layer.penalty = random.between(-9, 90); break;
        case 1: layer.blocked = !layer.blocked; break;
        case 2: layer.blur = !layer.blur; break;
        case 3: std::ranges::reverse(level.layers); break;
        case 4: agent.layers[layer.name] = random.between(0, 50); break;
        case 5: agent.mobility = randomAgent(random, agent.name).mobility; break;
        case 6: renameAgent(level, 1, unusedName(level.agents, "renamed")); break;
        case 7: std::ranges::reverse(level.agents); break;
        case 8: level.links.push_back(randomLink(random, level)); break;
        case 9: level.links.clear(); break;
        case 10: level.blur.edgePenalty = random.between(0, 20); break;
        case 11:
            for (const Link& link : level.links)
                level.columns.set(link.from.cell(), randomColumn(random, level));
            break;
        case 12: layer.low = !layer.low; break;
        case 13: agent.mobility.leap = random.between(0, maxLeap); break;
        case 14: agent.mobility.size = level.grid.isHex() ? 1 : random.between(1, 3); break;
        case 15: level.grid.costs = level.grid.costs == Costs::Mean ? Costs::Enter : Costs::Mean; break;
        case 16:
        case 17: addRandomBarrier(random, level); break;
        default: level.columns.set(randomPlace(random, level.grid).cell(), randomColumn(random, level));
        }
        return level;
    }

private slots:
    void equalsAFullBakeAfterEditsAndUndos_data() { addSeeds(24); }
    void equalsAFullBakeAfterEditsAndUndos() {
        QFETCH(int, seed);
        Random random(seed);
        History history(shared(randomLevelOfEitherKind(seed, 100, 70)));
        BakedLevel baked = bakeAll(history.current());
        for (int step = 0; step < 25; ++step) {
            if (random.chance(25))
                history.goTo(random.between(0, static_cast<int>(history.steps().size()) - 1));
            else
                history.push(shared(edited(*history.current(), random)), "edit");
            baked = bakeAll(history.current(), baked);
            compareWithFullBake(baked);
        }
    }

    // On open ground with huge penalties, even the last cell that a change reaches shows it.
    void reachesAsFarAsAChangeDoes_data() { addSeeds(18); }
    void reachesAsFarAsAChangeDoes() {
        QFETCH(int, seed);
        Level level = flatLevel(70, 70, static_cast<Shape>(seed % 6));
        level.blur = {std::array{0, 2, 11}[seed / 6], highestPenalty};
        level.agents[0].mobility.radius = std::array{3, 0, 2}[seed / 6];
        BakedLevel baked = bakeAll(shared(level));
        for (int at = 0; at < 64; ++at) {
            Level holed = level;
            holed.columns.set({at, at}, {});
            baked = bakeAll(shared(holed), baked);
            compareWithFullBake(baked);
        }
    }

    void reachesAsFarAsLeapsAndLargeBodiesDo_data() { addSeeds(6); }
    void reachesAsFarAsLeapsAndLargeBodiesDo() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = flatLevel(70, 70, static_cast<Shape>(seed));
        level.blur = {1, highestPenalty};
        level.agents[0].mobility.leap = maxLeap;
        if (!level.grid.isHex()) level.agents.push_back({"giant", {.radius = seed, .size = maxAgentSize}});
        level.columns.edit(CellSet(CellRect{32, 0, 32 + maxLeap, 70}), [](Cell, Column& column) { column.clear(); });
        BakedLevel baked = bakeAll(shared(level));
        for (int at = 0; at < 64; ++at) {
            Level changed = level;
            Span span = groundSpan(at % 3);
            span.barriers = span.barriers.with({random.between(0, 3), 'd'});
            changed.columns.set({at, at}, {span});
            baked = bakeAll(shared(changed), baked);
            compareWithFullBake(baked);
        }
    }

    void sharesWhatAnEditCannotReach() {
        Level level = flatLevel(128, 128, Shape::HexOddR);
        level.blur.radius = 3;
        const BakedLevel before = bakeAll(shared(level));
        level.columns.set({48, 48}, {groundSpan(0, layerMask('m'))});
        const BakedLevel after = bakeAll(shared(level), before);
        for (int chunk = 0; chunk < level.grid.chunks().count(); ++chunk)
            QCOMPARE(before.graphs[0]->parts().chunks[chunk] != after.graphs[0]->parts().chunks[chunk], chunk == 5);

        level.layers[0].color = "#102030";
        level.markers.push_back({"gate", "", {1, 1}});
        QVERIFY(bakeAll(shared(level), after).graphs == after.graphs);
    }
};

CAIRN_TEST(RebakeTest);

} // namespace cairn::test

#include "RebakeTest.moc"
