#include "engine/runtime/navfile/binary/NavBinary.h"

#include "engine/authoring/export/Export.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/navfile/NavJson.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/engine/oracles/Exports.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Scratch.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class NavBinaryTest : public QObject {
    Q_OBJECT

    static std::string jsonOf(const NavSet& set) {
        std::string text;
        writeNavJson(set, [&](std::string_view piece) { text += piece; });
        return text;
    }

    static void compareSets(const NavSet& loaded, const NavSet& written) {
        QVERIFY(jsonOf(loaded) == jsonOf(written)); // which has all the objects
        QVERIFY(loaded.terrain == written.terrain);
        QVERIFY(loaded.world == written.world);
        QCOMPARE(loaded.levelHash, written.levelHash);
        QCOMPARE(loaded.checkCount, written.checkCount);
        QCOMPARE(loaded.graphs.size(), written.graphs.size());
        for (std::size_t i = 0; i < written.graphs.size(); ++i) {
            const NavGraph::Parts &here = loaded.graphs[i]->parts(), &there = written.graphs[i]->parts();
            QVERIFY(here.grid == there.grid && here.agent == there.agent && here.mobility == there.mobility);
            QVERIFY(here.layers == there.layers && here.links == there.links);
            QVERIFY(std::ranges::equal(here.chunks, there.chunks,
                                       [](const auto& a, const auto& b) { return a->floors == b->floors; }));
        }
    }

private slots:
    void keepsEverything_data() { addSeeds(18); }
    void keepsEverything() {
        QFETCH(int, seed);
        Level level = randomLevelOfEitherKind(seed, 40, 35);
        Random random(seed);
        level.routes.push_back({"straight", {}, {{randomPlace(random, level.grid), randomPlace(random, level.grid)}}});
        level.markers.push_back({"\"far\" \xC3\xA9", "spawn", {-5, 900}});
        level.agents[0].mobility.bodyRadius = seed % 6 * 0.1;
        level.exportOptions.world = {static_cast<Axes>(seed % 4), 0.3, {1, -2, 3.5}};
        const NavSet set = exportOf(level);
        compareSets(readBack(bytesOf(set)), set);
    }

    void keepsEverySample() {
        for (const auto& entry : std::filesystem::directory_iterator(sourceFile("resources/samples"))) {
            Level level = loadLevel(entry.path());
            for (Route& route : level.routes)
                route.line.rounded = true;
            const NavSet set = exportOf(level);
            compareSets(readBack(bytesOf(set)), set);
        }
    }

    void keepsALevelWithNothingInIt() {
        const NavSet set = exportOf(Level());
        compareSets(readBack(bytesOf(set)), set);
    }

    void opensVersionOne() {
        const NavSet then = loadNavBinary(sourceFile("tests/data/version-1.cairnnav"));
        Level level = loadLevel(sourceFile("tests/data/version-1.cairn"));
        level.exportOptions.world = {Axes::Unity, 2, {10, 20, 30}};
        // That release wrote no ids and no checks, and hashed the level in another way.
        NavSet now = exportOf(level);
        const auto forgetIds = [](auto&... lists) {
            (std::ranges::for_each(lists, [](auto& object) { object.id.clear(); }), ...);
        };
        forgetIds(now.routes, now.markers, now.links);
        now.checks.clear();
        now.levelHash = then.levelHash;
        QCOMPARE(then.levelHash.size(), 32U);
        compareSets(then, now);
    }

    void opensVersionTwo() {
        const NavSet loaded = loadNavBinary(sourceFile("tests/data/version-2.cairnnav"));
        NavSet baked = exportOf(loadLevel(sourceFile("tests/data/version-2.cairn")));
        baked.levelHash = loaded.levelHash; // which covers the version of the bake's rules
        compareSets(loaded, baked);
    }

    void givesEqualBytesHoweverTheGraphCameAbout_data() { addSeeds(6); }
    void givesEqualBytesHoweverTheGraphCameAbout() {
        QFETCH(int, seed);
        const LevelPtr level = shared(randomLevelOfEitherKind(seed, 40, 35));
        Level before = *level;
        before.columns = randomLevelOfEitherKind(seed + 6, 40, 35).columns;
        before.links.clear();
        const BakedLevel edited = bakeAll(level, bakeAll(shared(before)));
        const NavSet fresh = exportOf(parseLevel(levelText(*level), "saved")),
                     reached = navSetOf(edited, checkLevel(edited));
        QVERIFY(bytesOf(fresh) == bytesOf(reached));
        QVERIFY(bytesOf(readBack(bytesOf(fresh))) == bytesOf(fresh));
    }

    void everyVersionOfOneLevelOpensAlike() {
        const NavSet two = loadNavBinary(sourceFile("tests/data/version-2.cairnnav"));
        QCOMPARE(two.graphs[0]->mobility().bodyRadius, Mobility().bodyRadius);
        compareSets(loadNavBinary(sourceFile("tests/data/version-2-tables.cairnnav")), two);
        compareSets(loadNavBinary(sourceFile("tests/data/version-3.cairnnav")), two);
    }

    void keepsCostsThatNoRuleGives() {
        NavSet set = exportOf(flatLevel(40, 3));
        NavGraph::Parts parts = set.graphs[0]->parts();
        const NavPage& page = parts.chunks[0]->floors[0];
        NavPageData data;
        data.layerSets = {0};
        Random random(1);
        for (std::size_t cell = 0; cell < chunkCells; ++cell) {
            for (const Edge& edge : page.edgesOf(cell))
                data.edges.emplace_back(edge.target(), edge.kind(), edge.diagonal(),
                                        random.chance(50) ? Edge::highestCost : random.between(0, 30000));
            NavSurface surface = page.surface(cell);
            if (surface.footing == Footing::Stands) surface.penalty = random.between(-900, 20'000'000);
            data.endCell(surface);
        }
        parts.chunks[0] = std::make_shared<const NavChunk>(std::vector{NavPage::owning(data)});
        set.graphs[0] = std::make_shared<const NavGraph>(parts);
        compareSets(readBack(bytesOf(set)), set);
    }

    void takesFewBytesForEachSurface() {
        constexpr int side = 160;
        Level level = flatLevel(side, side);
        Random random(1);
        const auto fill = [&](int size, const Column& column) {
            const int x = random.between(0, side), y = random.between(0, side);
            level.columns.edit(CellSet(CellRect{x, y, x + size, y + size}), [&](Cell, Column& old) { old = column; });
        };
        for (int wall = 0; wall < 100; ++wall)
            fill(random.between(1, 6), {});
        QVERIFY(bytesOf(exportOf(level)).size() < side * side / 2);
        level.blur.radius = 3;
        for (int patch = 0; patch < 100; ++patch)
            fill(12, {groundSpan(random.between(0, 3), layerMask(random.chance(50) ? 'g' : 'm'))});
        QVERIFY(bytesOf(exportOf(level)).size() < side * side * 2);
    }

    void whatIsEqualIsHeldOnce() {
        Level level = flatLevel(160, 96);
        level.agents.push_back({"twin", {.turnCost = 5}});
        const NavSet set = exportOf(level), loaded = readBack(bytesOf(set));
        compareSets(loaded, set);
        QVERIFY(loaded.graphs[0]->parts().chunks == loaded.graphs[1]->parts().chunks);
        QCOMPARE(&loaded.graphs[0]->surface(nodeId({40, 40}, 0)), &loaded.graphs[0]->surface(nodeId({75, 50}, 0)));
    }

    void keepsOnlyTheBytesOfAnOlderFile() {
        for (const bool isOlder : {false, true}) {
            HeldBytes held =
                readInPlace(sourceFile(isOlder ? "tests/data/version-2.cairnnav" : "tests/data/version-3.cairnnav"));
            const std::weak_ptr<const void> memory = held.owner;
            NavGraphPtr graph = readNavBinary(held.bytes, std::move(held.owner), "level").graphs[0];
            QCOMPARE(!memory.expired(), isOlder);
            graph.reset();
            QVERIFY(memory.expired());
        }
    }

    void copiesBytesThatAreNotAligned() {
        const NavSet set = exportOf(flatLevel(5, 5));
        const auto shifted = std::make_shared<const std::string>("x" + bytesOf(set));
        compareSets(readNavBinary(std::string_view(*shifted).substr(1), shifted, "level"), set);
    }

    void outlivesItsFile() {
        const Scratch folder;
        const NavSet set = exportOf(flatLevel(70, 70));
        folder.write("level.cairnnav", bytesOf(set));
        const NavSet loaded = loadNavBinary(folder / "level.cairnnav");
        folder.write("level.cairnnav", "written over in place");
        compareSets(loaded, set);
    }
};

CAIRN_TEST(NavBinaryTest);

} // namespace cairn::test

#include "NavBinaryTest.moc"
