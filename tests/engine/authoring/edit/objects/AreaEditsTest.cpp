#include "engine/authoring/edit/objects/AreaEdits.h"

#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/level/PlaceAlgebra.h"
#include "engine/authoring/merge/Merge.h"
#include "tests/engine/oracles/Property.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class AreaEditsTest : public QObject {
    Q_OBJECT

    static PlaceSet anyPlaces() {
        std::vector<PlaceRun> runs(anyOf(0, 8));
        for (PlaceRun& run : runs)
            run = {{anyOf(-4, 12), anyOf(0, 1), anyOf(0, 1) == 0 ? std::nullopt : std::optional(2)}, anyOf(1, 7)};
        return PlaceSet(runs);
    }

    static bool has(const PlaceSet& places, const Place& wanted) {
        bool found = false;
        places.forEach([&](const Place& place) { found = found || place == wanted; });
        return found;
    }

    static PlaceSet row(int from, int count, std::optional<int> z = {}) {
        return PlaceSet(std::vector{PlaceRun{{from, 0, z}, count}});
    }

private slots:
    void aMergeTakesEachPlaceFromWhoeverChangedIt() {
        QVERIFY(holds([] {
            const PlaceSet base = anyPlaces(), ours = anyPlaces(), theirs = anyPlaces();
            std::vector<Place> expected;
            CellRect{-4, 0, 20, 2}.forEach([&](Cell cell) {
                for (const Place& place : {Place{cell.x, cell.y}, Place{cell.x, cell.y, 2}})
                    if (has(has(ours, place) != has(base, place) ? ours : theirs, place)) expected.push_back(place);
            });
            RC_ASSERT(static_cast<bool>(mergedPlaces(base, ours, theirs) == PlaceSet::of(expected)));
        }));
    }

    void twoEditsOfOneAreaCombine() {
        const auto with = [](const PlaceSet& cells) {
            Level level = flatLevel(12, 1);
            level.areas.push_back(withId(Area{"zone", "", cells}));
            return level;
        };
        const Level merged = mergeLevels(with(row(2, 4)), with(row(0, 6)), with(row(2, 7))).level;
        QVERIFY(merged.conflicts.empty() && merged.areas.at(0).cells == row(0, 9));
        QCOMPARE(mergeLevels(with(row(2, 4)), with(row(1, 4)), with(row(2, 7))).conflicts.size(), 1U);
        QCOMPARE(mergeLevels(with(row(2, 4)), with(row(2, 2)), with(row(4, 2))).conflicts.size(), 1U);
    }

    void anAreaKeepsToItsFloor() {
        const Level level = levelFromRows({"4 0|3..4 0|3..4 0 _ 1"});
        const CellSet all(level.grid.bounds());
        const AreaFloor deck(level, {}, Spot{1, 0, 4}), ground(level, {}, Spot{3, 0, 0});
        QVERIFY(withSurfaces(level, {}, CellSet({0, 0, 5, 1}), deck) == row(0, 3, 4));
        QVERIFY(holdsSurface(level, withSurfaces(level, {}, all, ground), {1, 0, 0}));
        QVERIFY(!holdsSurface(level, withSurfaces(level, {}, all, ground), {1, 0, 4}));
        // Places with no height mean the deck, and one with a stale height the ground.
        const PlaceSet both = unitedPlaces(row(1, 2), row(1, 2, 1));
        QVERIFY(withoutSurfaces(level, both, all, deck) == row(1, 2, 1));
        QVERIFY(withoutSurfaces(level, both, all, ground) == row(1, 2));
        QCOMPARE(withSurfaces(level, both, CellSet({1, 0, 3, 1}), deck).size(), 4U);
    }

    void strayCellsAreOneProblemWithAFix() {
        Level level = levelFromRows({"0 0 _ _"});
        level.areas.push_back({"zone", "", row(0, 900)});
        const auto problemsOf = [](const Level& checked) { return checkLevel(bakeAll(shared(checked))).problems; };
        const std::vector<Problem> problems = problemsOf(level);
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].message,
                 "area \"zone\": it has 896 cells off the map and 2 cells with no ground, starting at (2, 0)");
        problems[0].fix.value_or(QuickFix{}).apply(level);
        QVERIFY(level.areas[0].cells == row(0, 2) && problemsOf(level).empty());
    }
};

CAIRN_TEST(AreaEditsTest);

} // namespace cairn::test

#include "AreaEditsTest.moc"
