#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/merge/Merge.h"
#include "engine/authoring/tuning/Comparison.h"
#include "engine/runtime/grid/WorldMapping.h"
#include "engine/runtime/support/Text.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Scratch.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class ExportOptionsTest : public QObject {
    Q_OBJECT

    static Level twoAgents() {
        Level level = flatLevel(3, 2);
        level.agents = {{"scout"}, {"cart"}};
        giveIds(level);
        return level;
    }

private slots:
    void theFileIsRelativeOnDiskAndAbsoluteInMemory() {
        const Scratch folder;
        create_directory(folder / "levels");
        Level level = twoAgents();
        level.exportOptions.file = genericPathText(folder / "game/nav.json");
        saveLevel(level, folder / "levels/a.cairn");
        QVERIFY(folder.read("levels/a.cairn").find("\"file\": \"../game/nav.json\"") != std::string::npos);
        saveLevel(loadLevel(folder / "levels/a.cairn"), folder / "b.cairn");
        QVERIFY(folder.read("b.cairn").find("\"file\": \"game/nav.json\"") != std::string::npos);
        QVERIFY(loadLevel(folder / "b.cairn") == level);
    }

    void anEarlierWishForSearchTablesIsDropped() {
        std::string text = levelText(twoAgents());
        text.insert(1, R"("exportOptions": {"searchTables": true},)");
        QVERIFY(parseLevel(text, "old").exportOptions == ExportOptions());
    }

    void optionsMergeOneByOne() {
        const Level base = twoAgents();
        Level ours = base, theirs = base;
        ours.exportOptions = {.file = "nav.json", .world = {.scale = 2}};
        theirs.exportOptions = {.world = {Axes::Unity, 1, {1, 2, 3}}, .onSave = true, .unknown = {{"later", "1"}}};
        theirs.agents[1].exported = false;
        const MergeResult result = mergeLevels(base, ours, theirs);
        QVERIFY(result.conflicts.empty());
        QVERIFY((result.level.exportOptions ==
                 ExportOptions{"nav.json", {Axes::Unity, 2, {1, 2, 3}}, true, {{"later", "1"}}}));
        QVERIFY(!result.level.agents[1].exported);

        ours.exportOptions.world.axes = Axes::Godot;
        QCOMPARE(mergeLevels(base, ours, theirs).conflicts.at(0).message,
                 "the level: both sides changed the export axes; theirs is unity");
    }

    void theDiffNamesEachOption() {
        Level newer = twoAgents();
        newer.exportOptions.world = {Axes::Godot, 1, {0, 1.5, 0}};
        newer.agents[0].exported = false;
        QStringList lines;
        for (const LevelChange& change : diffLevels(twoAgents(), newer))
            lines << QString::fromStdString(change.message);
        QCOMPARE(lines, (QStringList{"agent \"scout\": changed exported from yes to no",
                                     "level: changed export axes from cairn to godot",
                                     "level: changed export origin from (0, 0, 0) to (0, 1.5, 0)"}));
    }

    void someAgentStaysExported() {
        Level ours = twoAgents(), theirs = twoAgents();
        ours.agents[0].exported = theirs.agents[1].exported = false;
        const MergeResult result = mergeLevels(twoAgents(), ours, theirs);
        QCOMPARE(result.conflicts.size(), 1U);
        QVERIFY(result.level.agents == ours.agents);
        QVERIFY(removeAgent(ours, 1));
        QVERIFY(ours.agents[0].exported);
    }

    void resizingLeavesTheGroundWhereItIsInTheWorld_data() { addSeeds(24); }
    void resizingLeavesTheGroundWhereItIsInTheWorld() {
        QFETCH(int, seed);
        Random random(seed);
        Level before = randomLevel(seed), after = before;
        const Margins margins{random.between(-3, 3), random.between(-3, 3), 1, 0};
        resizeLevel(after, margins);
        QVERIFY(after.exportOptions == ExportOptions{});

        before.exportOptions.world = {static_cast<Axes>(seed / 6), 0.3, {5, 6, 7}};
        after = before;
        resizeLevel(after, margins);
        for (const Spot spot : {Spot{4, 4, 0}, Spot{5, 7, 3}}) {
            const WorldPoint was = WorldMapping(before.grid, before.exportOptions.world).toWorld(spot);
            const WorldPoint now = WorldMapping(after.grid, after.exportOptions.world)
                                       .toWorld({spot.x + margins.left, spot.y + margins.top, spot.z});
            QVERIFY(std::hypot(was.x - now.x, was.y - now.y, was.z - now.z) < 1e-4);
        }
    }
};

CAIRN_TEST(ExportOptionsTest);

} // namespace cairn::test

#include "ExportOptionsTest.moc"
