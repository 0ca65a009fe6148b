#include "engine/authoring/merge/Merge.h"

#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/levelfile/RowText.h"
#include "engine/authoring/merge/CellMerge.h"
#include "engine/authoring/tuning/Comparison.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class MergeTest : public QObject {
    Q_OBJECT

    static std::string mergedRow(const std::string& base, const std::string& ours, const std::string& theirs) {
        const MergeResult result = mergeLevels(levelFromRows({base}), levelFromRows({ours}), levelFromRows({theirs}));
        return rowText(result.level.columns, 0) + (result.conflicts.empty() ? "" : " !");
    }

    static Level scribbled(Level level, Random& random, int firstRow, int lastRow) {
        for (int edit = 0; edit < 40; ++edit)
            level.columns.set({random.between(0, level.grid.width - 1), random.between(firstRow, lastRow)},
                              randomColumn(random, level));
        return level;
    }

private slots:
    void editsOfOneCellCombine() {
        QCOMPARE(mergedRow("0g", "2g", "0m"), "2m");
        QCOMPARE(mergedRow("0|4..5", "1|4..5", "0|4..5b|8..9"), "1|4..5b|8..9");
        QCOMPARE(mergedRow("0|4..5", "0", "0g|4..5"), "0g");
    }

    void trueConflictsKeepOurs() {
        QCOMPARE(mergedRow("0 5", "1 5", "2 6"), "1 6 !");
        QCOMPARE(mergedRow("0", "4", "0|3..5"), "4 !");
        QCOMPARE(mergedRow("0g", "0gr", "0gw"), "0gr !");
        QCOMPARE(mergedRow("0|4..5", "0", "0|4..5b"), "0 !");
    }

    void oneResizedSideIsLinedUp() {
        QCOMPARE(mergedRow("1 2 3", "1 2g 3", "_ 1 2 3"), "_ 1 2g 3");
        QCOMPARE(mergedRow("1 2 3", "2 3", "1 2 3g"), "2 3g");
        QCOMPARE(mergedRow("1 2 3", "1g 2 3", "2 3"), "1g 2 3 !");
        QCOMPARE(mergedRow("1 1 1", "1 1", "1 1g 1"), "2*1 !");
    }

    void newLayersMayShareAKey() {
        const Level base = flatLevel(3, 1);
        Level ours = base;
        Level theirs = base;
        ours.layers.push_back({'x', "lava"});
        ours.layers[0].name = "lawn";
        ours.columns.set({0, 0}, {groundSpan(0, layerMask('x'))});
        theirs.layers.push_back({'x', "ice"});
        theirs.columns.set({1, 0}, {groundSpan(0, layerMask('x'))});
        theirs.columns.set({2, 0}, {groundSpan(0, layerMask('g'))});
        const MergeResult result = mergeLevels(base, ours, theirs);
        QVERIFY(result.conflicts.empty());
        std::string names;
        for (int x = 0; x < 3; ++x)
            names += result.level.terrainOf(result.level.columns.at({x, 0})[0].layers)->name + " ";
        QCOMPARE(names, "lava ice lawn ");
    }

    void whatIsStillUsedIsKept() {
        Level base = flatLevel(2, 1);
        base.agents.push_back(withId(Agent{"otter"}));
        Level ours = flatLevel(2, 1);
        ours.layers.erase(ours.layers.begin());
        Level theirs = base;
        theirs.columns.set({0, 0}, {groundSpan(0, layerMask('g'))});
        theirs.checks.push_back({"swim", "otter", {0, 0}, {1, 0}});
        MergeResult result = mergeLevels(base, ours, theirs);
        QCOMPARE(result.conflicts.size(), 2U);
        QVERIFY(result.level.layers == base.layers && result.level.agents == base.agents);
        const LevelReport verdicts = checkLevel(bakeAll(shared(result.level)));
        QCOMPARE(verdicts.count(Severity::Error), 2U);
        verdicts.problems[0].fix.value().apply(result.level);
        QCOMPARE(result.level.conflicts.size(), 1U);
    }

    void clashingCellsThatTouchAreOneConflict() {
        const Level base = flatLevel(60, 60);
        const auto conflictsAtEvery = [&](int step) {
            std::array sides{base, base};
            for (const int side : {0, 1})
                sides[side].columns.edit(CellSet(base.grid.bounds()), [&](Cell cell, Column& column) {
                    if (cell.x % step == 0 && cell.y % step == 0) column = {groundSpan(side + 1)};
                });
            return mergeLevels(base, sides[0], sides[1]).conflicts.size();
        };
        QCOMPARE(conflictsAtEvery(1), 1U);
        QCOMPARE(conflictsAtEvery(30), 4U);
        QCOMPARE(conflictsAtEvery(2), mostListedPatches + 1);
    }

    void recordedResizesOfBothSidesCombine() {
        const Level base = levelFromRows({"0 0 0"});
        Level ours = base, theirs = base;
        resizeLevel(ours, {2, 0, -1, 0});
        resizeLevel(theirs, {1, 1, 0, 0});
        theirs.columns.set({2, 1}, {groundSpan(5)});
        for (const MergeResult& result : {mergeLevels(base, ours, theirs), mergeLevels(base, theirs, ours)}) {
            QVERIFY(result.conflicts.empty());
            QCOMPARE(rowText(result.level.columns, 1), "2*_ 0 5");
        }
    }

    void oneSidesOrderOfLayersBuriesNoPaintOfTheOther() {
        const Level base = levelFromRows({"0w"});
        Level ours = base, theirs = base;
        ours.layers.insert(ours.layers.begin() + 3, withId(Layer{'p', "planks"}));
        ours.columns.set({0, 0}, {groundSpan(0, layerMask('w') | layerMask('p'))});
        std::swap(theirs.layers[2], theirs.layers[5]);
        for (const MergeResult& result : {mergeLevels(base, ours, theirs), mergeLevels(base, theirs, ours)}) {
            QVERIFY(result.conflicts.empty());
            QCOMPARE(result.level.terrainOf(result.level.columns.at({0, 0})[0].layers)->name, "planks");
            QCOMPARE(result.level.terrainOf(layerMask('w') | layerMask('d'))->name, "water");
        }
    }

    void disjointEditsCommute_data() { addSeeds(24); }
    void disjointEditsCommute() {
        QFETCH(int, seed);
        Random random(seed);
        const Level base = randomLevelOfEitherKind(seed);
        const Level upper = scribbled(base, random, 0, 6);
        Random again = random;
        const Level lower = scribbled(base, random, 7, 13);
        const Level both = scribbled(upper, again, 7, 13);
        QVERIFY(mergeLevels(base, upper, base).level == upper);
        QVERIFY(mergeLevels(base, upper, lower).level == both);
        QVERIFY(mergeLevels(base, lower, upper).level == both);
    }

    void theResultAlwaysReloads_data() { addSeeds(60); }
    void theResultAlwaysReloads() {
        QFETCH(int, seed);
        Random random(seed);
        const auto version = [&](int number) {
            Level level = scribbled(randomLevel(number), random, 0, 13);
            if (random.chance(20)) resizeLevel(level, {1, 1, 0, 0});
            return level;
        };
        const Level base = version(seed);
        const Level ours = version(seed + 100);
        const std::string text = levelText(mergeLevels(base, ours, version(seed + 200)).level);
        QCOMPARE(levelText(parseLevel(text, "merged")), text);
    }

    void aDiffNamesWhatBroke() {
        Level older = levelFromRows({"0 0 0"});
        older.checks.push_back({"exit", "", {0, 0}, {2, 0}});
        Level newer = older;
        newer.columns.set({1, 0}, {groundSpan(9)});
        const auto changes = diffLevels(older, newer);
        QCOMPARE(changes.size(), 2U);
        QCOMPARE(changes[0].message, "raised: 1 cell at (1, 0)");
        QCOMPARE(changes[1].kind, "broke");
        QCOMPARE(diffLevels(newer, older).back().message, "check \"exit\" now passes");
    }
};

CAIRN_TEST(MergeTest);

} // namespace cairn::test

#include "MergeTest.moc"
