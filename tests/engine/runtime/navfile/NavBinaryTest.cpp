#include "engine/runtime/navfile/binary/NavBinary.h"

#include "engine/authoring/export/Export.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/navfile/NavJson.h"
#include "engine/runtime/search/PathSearch.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/tables/Hierarchy.h"
#include "tests/engine/oracles/Exports.h"
#include "tests/engine/oracles/Searches.h"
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
        NavSet set = exportOf(Level());
        set.addSearchTables(defaultTableBudget);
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
        QVERIFY(then.tablesOf(0)->hierarchy && then.tablesOf(0)->landmarks && then.tablesOf(0)->regions);
    }

    void opensVersionTwo() {
        compareSets(loadNavBinary(sourceFile("tests/data/version-2.cairnnav")),
                    exportOf(loadLevel(sourceFile("tests/data/version-2.cairn"))));
    }

    void givesEqualBytesHoweverTheGraphCameAbout_data() { addSeeds(6); }
    void givesEqualBytesHoweverTheGraphCameAbout() {
        QFETCH(int, seed);
        const LevelPtr level = shared(randomLevelOfEitherKind(seed, 40, 35));
        Level before = *level;
        before.columns = randomLevelOfEitherKind(seed + 6, 40, 35).columns;
        before.links.clear();
        const BakedLevel edited = bakeAll(level, bakeAll(shared(before)));
        NavSet fresh = exportOf(parseLevel(levelText(*level), "saved")), reached = navSetOf(edited, checkLevel(edited));
        fresh.addSearchTables(defaultTableBudget);
        reached.addSearchTables(defaultTableBudget);
        QVERIFY(bytesOf(fresh) == bytesOf(reached));
        QVERIFY(bytesOf(readBack(bytesOf(fresh))) == bytesOf(fresh));
    }

    void keepsAHierarchyWithoutItsLowestLevels() {
        NavSet set = exportOf(flatLevel(64, 64, Shape::Square4));
        set.tables = {buildSearchTables(*set.graphs[0])};
        while (set.tables[0]->hierarchy && set.tables[0]->hierarchy->stored().bare.empty())
            set.tables = {buildSearchTables(*set.graphs[0], set.tables[0]->bytes() * 9 / 10)};
        QVERIFY(set.tables[0]->hierarchy);
        const NavSet loaded = readBack(bytesOf(set));
        QCOMPARE(loaded.tables[0]->hierarchy->stored().bare, set.tables[0]->hierarchy->stored().bare);
        std::size_t rows = 0;
        std::shared_ptr<HierarchyScratch> scratch;
        const auto path =
            loaded.tables[0]->hierarchy->find(*loaded.graphs[0], nodeId({1, 2}, 0), nodeId({60, 50}, 0), rows, scratch);
        QVERIFY(path && path->cost == toCost(1070) && path->cells.size() == 108);
    }

    void answersAsTheModelDoesWithEveryKindOfTables_data() { addSeeds(12); }
    void answersAsTheModelDoesWithEveryKindOfTables() {
        QFETCH(int, seed);
        const Level level = randomLevelOfEitherKind(seed, 44, 30);
        const oracle::Model model(level, level.agents[0]);
        NavSet set = exportOf(level);
        Random random(seed);
        const Place from = oracle::likelyPlace(random, model);
        const NodeId start = set.graphs[0]->nodeAt(from);
        if (start == noNode) return;
        const auto costs = oracle::costsFrom(model, set.graphs[0]->spot(start));
        const std::size_t whole = buildSearchTables(*set.graphs[0])->bytes();
        for (const std::size_t budget : {whole, whole * 7 / 10, whole / 2, whole / 4, whole / 16, std::size_t{0}}) {
            set.tables = {buildSearchTables(*set.graphs[0], budget), nullptr};
            const NavSet loaded = readBack(bytesOf(set));
            QVERIFY(!loaded.tablesOf(1));
            AStar scratch;
            for (int query = 0; query < 20; ++query) {
                const PathQuery asked{.from = from, .to = oracle::likelyPlace(random, model)};
                const PathResult result = findPath(*loaded.graphs[0], asked, scratch, loaded.tables[0].get());
                const PathResult inEditor = findPath(*set.graphs[0], asked, scratch, set.tables[0].get());
                QVERIFY(result.path == inEditor.path && result.smooth == inEditor.smooth);
                QCOMPARE(result.expanded, inEditor.expanded);
                const NodeId goal = set.graphs[0]->nodeAt(asked.to);
                const auto expected = goal == noNode ? costs.end() : costs.find(set.graphs[0]->spot(goal));
                QCOMPARE(result.hasPath(), expected != costs.end());
                if (result.hasPath())
                    QVERIFY(std::abs(costValue(result.path.cost) - expected->second) < 2 * oracle::costSlack);
            }
        }
    }

    void usesTheBytesWhereTheyLie() {
        const Scratch folder;
        folder.write("level.cairnnav", bytesOf(exportOf(flatLevel(5, 5))));
        HeldBytes held = readInPlace(folder / "level.cairnnav");
        const std::weak_ptr<const void> memory = held.owner;
        NavGraphPtr graph = readNavBinary(held.bytes, std::move(held.owner), "level").graphs[0];
        const auto* edge = reinterpret_cast<const char*>(graph->edges(nodeId({2, 2}, 0)).data());
        QVERIFY(edge > held.bytes.data() && edge < held.bytes.data() + held.bytes.size());
        QVERIFY(!memory.expired());
        graph.reset();
        QVERIFY(memory.expired());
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
