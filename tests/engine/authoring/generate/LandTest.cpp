#include "engine/authoring/generate/Land.h"

#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "tests/support/Levels.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <random>

namespace cairn::test {

class LandTest : public QObject {
    Q_OBJECT

private slots:
    void anyLandIsSoundAndWhole_data() { addSeeds(36); }
    void anyLandIsSoundAndWhole() {
        QFETCH(int, seed);
        std::mt19937 random(seed);
        const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
        const Grid grid{static_cast<Shape>(seed % 6), 1 + upTo(seed < 12 ? 9 : 70), 1 + upTo(seed < 6 ? 9 : 70)};
        const LandSettings settings{static_cast<LandStyle>(seed / 2 % 3),
                                    static_cast<std::uint32_t>(random()),
                                    50 * upTo(2),
                                    50 * upTo(2),
                                    upTo(100),
                                    50 * upTo(2)};
        const Level land = generateLand(grid, settings);
        QVERIFY(land == generateLand(grid, settings));
        grid.bounds().forEach([&](Cell cell) { QVERIFY(isWellFormed(land.columns.at(cell))); });
        QCOMPARE(std::ranges::count(land.markers, "spawn", &Marker::kind), 1);
        const LevelReport report = checkLevel(bakeAll(shared(land)));
        QVERIFY2(report.problems.empty(), report.problems.empty() ? "" : report.problems.front().message.c_str());
    }

    void cavesLieOnSeveralFloors() {
        const Level caves = generateLand({Shape::Square8, 64, 64}, {.style = LandStyle::Caves});
        int stacked = 0;
        caves.grid.bounds().forEach([&](Cell cell) { stacked += caves.columns.at(cell).size() > 1 ? 1 : 0; });
        QVERIFY(stacked > 64 * 64 / 10);
    }

    void aSelectionTakesLandAndTheRestStays() {
        const Level before = flatLevel(50, 50, Shape::HexOddR);
        const CellSet cells(CellRect{9, 9, 41, 41});
        Level level = before;
        generateInto(level, cells, {.style = LandStyle::Highlands});
        int changed = 0;
        level.grid.bounds().forEach([&](Cell cell) {
            const bool same = std::ranges::equal(level.columns.at(cell), before.columns.at(cell));
            QVERIFY(same || cells.contains(cell));
            changed += same ? 0 : 1;
        });
        QVERIFY(changed > 900);
        QCOMPARE(std::ranges::count(level.layers, "grass", &Layer::name), 1);
    }

    void nonsenseIsRefused() {
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, generateLand({Shape::Square4, 8, 8}, {.water = 101}));
    }
};

CAIRN_TEST(LandTest);

} // namespace cairn::test

#include "LandTest.moc"
