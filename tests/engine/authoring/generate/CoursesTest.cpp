#include "engine/authoring/generate/Courses.h"

#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/edit/terrain/CellRule.h"
#include "engine/authoring/edit/terrain/Noise.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class CoursesTest : public QObject {
    Q_OBJECT

    static Level hills(int seed) {
        Level level = flatLevel(40, 20, static_cast<Shape>(seed % 6));
        level.columns.edit(CellSet(level.grid.bounds()), [&](Cell cell, Column& column) {
            column = {groundSpan(
                static_cast<int>(20 * noiseAt(level.grid.centre(cell) * 0.13, {static_cast<std::uint32_t>(seed)})), 0)};
        });
        return level;
    }

    static Course across() {
        Course course;
        for (int x = 0; x < 40; ++x)
            course.cells.push_back({x, 10});
        return course;
    }

private slots:
    void aRiversBedOnlyDescends_data() { addSeeds(12); }
    void aRiversBedOnlyDescends() {
        QFETCH(int, seed);
        Level level = hills(seed);
        const Course course = across();
        carveRiver(level, course);
        std::vector<int> bed;
        for (const Cell cell : course.cells) {
            bed.push_back(level.columns.at(cell).back().top);
            QCOMPARE(level.columns.at(cell).back().layers, layerMask('w'));
            QVERIFY(bed.back() < hills(seed).columns.at(cell).back().top);
        }
        QVERIFY(std::ranges::is_sorted(bed) || std::ranges::is_sorted(bed, std::greater()));
    }

    void aRoadCanBeWalkedAndBridgesWater_data() { addSeeds(12); }
    void aRoadCanBeWalkedAndBridgesWater() {
        QFETCH(int, seed);
        Level level = hills(seed);
        Course river;
        for (int y = 0; y < 20; ++y)
            river.cells.push_back({20, y});
        carveRiver(level, river);
        gradeRoad(level, across(), level.agents[0].mobility);
        const ColumnView crossing = level.columns.at({20, 10});
        QCOMPARE(crossing.size(), 2U);
        QCOMPARE(crossing[0].layers, layerMask('w'));
        for (int x = 1; x < 40; ++x) {
            const Span here = level.columns.at({x, 10}).back();
            QVERIFY(std::abs(here.top - level.columns.at({x - 1, 10}).back().top) <= level.agents[0].mobility.step);
            QVERIFY(!level.terrainOf(here.layers)->blocked);
        }
    }

    void aRuleFindsWhatLookingAtEachCellFinds_data() { addSeeds(6); }
    void aRuleFindsWhatLookingAtEachCellFinds() {
        QFETCH(int, seed);
        Level level = hills(seed * 6); // on squares
        level.columns.set({7, 7}, Column{groundSpan(0, layerMask('w'))});
        const CellSet found = cellsByRule(level, {.height = CellRule::Range(-2, 6), .near = 'w', .reach = 5});
        level.grid.bounds().forEach([&](Cell cell) {
            const double away = std::hypot(cell.x - 7, cell.y - 7);
            const int top = level.columns.at(cell).back().top;
            QCOMPARE(found.contains(cell), away > 0 && away < 5.45 && top >= -2 && top <= 6);
        });
        const CellSet steep = cellsByRule(levelFromRows({"0 0 3 3 4"}), {.slope = CellRule::Range(2, 9)});
        QVERIFY(steep == CellSet(CellRect{1, 0, 3, 1}));
    }
};

CAIRN_TEST(CoursesTest);

} // namespace cairn::test

#include "CoursesTest.moc"
