#include "engine/authoring/edit/terrain/Brushes.h"

#include "engine/authoring/levelfile/RowText.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class BrushesTest : public QObject {
    Q_OBJECT

    static QString after(Level level, const ColumnMap::Edit& edit) {
        level.columns.edit(CellSet(level.grid.bounds()), edit);
        return QString::fromStdString(rowText(level.columns, 0));
    }

private slots:
    void growsWithItsSize_data() { addSeeds(6); }
    void growsWithItsSize() {
        QFETCH(int, seed);
        const Grid grid{static_cast<Shape>(seed), 64, 64};
        std::vector<std::size_t> counts;
        for (int size = 1; size <= 30; ++size) {
            const CellSet cells = brushCells(grid, {31, 31}, size);
            QVERIFY(cells.contains({31, 31}));
            QCOMPARE(brushCells(grid, {32, 32}, size).size(), cells.size());
            QVERIFY(counts.empty() || cells.size() > counts.back());
            counts.push_back(cells.size());
        }
        QCOMPARE(counts[0], 1U);
        QCOMPARE(counts[1], grid.isHex() ? 3U : 4U);
        QCOMPARE(counts[2], grid.isHex() ? 7U : 9U);
    }

    void aDiagonalStrokeLeavesNoGapAndStaysOnTheMap() {
        const Grid grid{Shape::Square8, 5, 5};
        QCOMPARE(strokeCells(grid, {0, 0}, {4, 4}, 1).size(), 9U);
        QVERIFY(strokeCells(grid, {-9, 2}, {12, 2}, 9) == CellSet(grid.bounds()));
    }

    void paintShowsAndKeepsWhatLiesBeneath() {
        const Level level = levelFromRows({"0g 1r _ 0w|3..4b"});
        QCOMPARE(after(level, paintTerrain(level, 'm', {}, 2)), "0gm 1m 2m 0w|3..4m");
        QCOMPARE(after(level, paintTerrain(level, 'r', {.slice = 2})), "0gr 1r 0r 0rw|3..4b");
        QCOMPARE(after(level, paintTerrain(level, std::nullopt, {})), "0 1 0 0w|3..4");
    }

    void erasesAndChangesHeights() {
        const Level level = levelFromRows({"0gr _ 0|3..4r"});
        QCOMPARE(after(level, eraseLayers(layerMask('r'), {})), "0g _ 0|3..4");
        QCOMPARE(after(level, eraseSpan({})), "2*_ 0");
        QCOMPARE(after(level, raiseBy(2, {})), "2gr _ 0|5..6r");
        QCOMPARE(after(level, setHeight(7, {.slice = 1})), "7gr 7 2|3..4r");
    }
};

CAIRN_TEST(BrushesTest);

} // namespace cairn::test

#include "BrushesTest.moc"
