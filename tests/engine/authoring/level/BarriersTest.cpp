#include "engine/authoring/bake/Bake.h"
#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/edit/Resize.h"
#include "engine/authoring/edit/pieces/Pieces.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/merge/Merge.h"
#include "engine/authoring/tuning/Comparison.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <cairn/LevelBuilder.h>

namespace cairn::test {

/// Barriers through everything that stores or moves a level.
class BarriersTest : public QObject {
    Q_OBJECT

    static Level yard(const std::string& barriers, const std::string& more = {},
                      const std::string& shape = "square-8") {
        const std::string grid = R"("grid": {"width": 4, "height": 2, "shape": )" + ("\"" + shape + "\"}, ");
        const std::string layers = R"("layers": [{"key": "w", "name": "wall", "blocked": true}, )"
                                   R"({"key": "d", "name": "door", "penalty": 7}], )";
        return parseLevel(R"({"format": "cairn-level", "version": 2, )" + grid + layers +
                              R"("rows": ["3*0 0|3..4", "3*0 _"], )" + "\"barriers\": [" + barriers + "]" + more + "}",
                          "yard.cairn");
    }

    template <class Make>
    static QString errorOf(Make make) {
        try {
            make();
        } catch (const std::exception& error) {
            return error.what();
        }
        return {};
    }

    using Placed = std::set<std::tuple<Cell, Cell, int, char, bool>>;

    template <class Carry>
    static Placed barriersOf(const Level& level, Carry carry) {
        Placed all;
        level.grid.bounds().forEach([&](Cell cell) {
            for (const Span& span : level.columns.at(cell))
                span.barriers.forEach([&](Barrier barrier) {
                    all.emplace(carry(cell), carry(level.grid.neighbour(cell, barrier.side)), span.top, barrier.key,
                                barrier.oneWay);
                });
        });
        return all;
    }

    static Placed barriersOf(const Level& level) { return barriersOf(level, std::identity()); }

private slots:
    void standOnTheSurfaceThatTheirPlaceNames() {
        const Placed expected{
            {{0, 0}, {1, 0}, 0, 'w', false}, {{3, 0}, {2, 0}, 0, 'd', true}, {{3, 0}, {2, 0}, 4, 'w', false}};
        QVERIFY(barriersOf(yard(R"("w 0,0|1,0", "d 3,0,1>2,0", "w 3,0|2,0")")) == expected);
        QVERIFY(barriersOf(yard(R"(" w  0, 0 | 1, 0", "d 3,0,0\u003e2,0", "w 3,0|2,0")")) == expected);
    }

    void versionTwoOpensWhole() {
        const Level level = loadLevel(sourceFile("tests/data/version-2.cairn"));
        const Placed expected{{{3, 2}, {4, 2}, 0, 'd', false},
                              {{3, 3}, {4, 3}, 0, 'd', false},
                              {{1, 0}, {1, 1}, 0, 'w', true},
                              {{6, 1}, {6, 0}, 4, 'w', false}};
        QVERIFY(barriersOf(level) == expected);
        QVERIFY(level.grid.costs == Costs::Enter && level.layers.at(1).low);
        QVERIFY(
            (level.agents == std::vector{withId(Agent{"scout", {.leap = 2, .leapCost = 15}}),
                                         withId(Agent{"ogre", {.size = 2}}), withId(Agent{"cart", {.turnCost = 12}})}));
    }

    void badOnesAreNamed_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("w 0,0|2,0") << "(0, 0) and (2, 0) do not share a side";
        QTest::newRow("w 0,0|1,1") << "(0, 0) and (1, 1) do not share a side";
        QTest::newRow("q 0,0|1,0") << "no layer has the key \"q\"";
        QTest::newRow("w 0,0 1,0") << "expected a layer's key";
        QTest::newRow("w 0,0|1,99999999999") << "expected a layer's key";
    }
    void badOnesAreNamed() {
        QFETCH(QString, cause);
        const QString error =
            errorOf([] { yard(R"("d 0,0|1,0", )" + ("\"" + std::string(QTest::currentDataTag()) + "\"")); });
        QVERIFY2(error.startsWith("yard.cairn: barriers[1]") && error.contains(QTest::currentDataTag()) &&
                     error.contains(cause),
                 qPrintable(error));
    }

    void impossibleAgentsAreNamed() {
        const auto errorWith = [](const std::string& field, const std::string& shape) {
            return errorOf([&] { yard("", R"(, "agents": [{"name": "ogre", )" + field + "}]", shape); });
        };
        QVERIFY(errorWith(R"("size": 2)", "square-4").isEmpty());
        QVERIFY(errorWith(R"("size": 2)", "hex-odd-r").contains("agents[0]: a size of 2 needs a square grid"));
        QVERIFY(errorWith(R"("size": 9)", "square-4").contains("1 to 8"));
        QVERIFY(errorWith(R"("leap": 17)", "square-4").contains("0 to 16"));
    }

    void oneWithNoSurfaceIsKeptAndReported() {
        const Level level = yard(R"("w 3,1|2,1")");
        QVERIFY(levelText(level).find("w 3,1|2,1") != std::string::npos);
        const LevelReport report = checkLevel(bakeAll(shared(level)));
        QCOMPARE(std::ranges::count(report.problems, "stray-barrier", &Problem::kind), 1);
    }

    void followTheirCellsThroughAResize_data() { addSeeds(12); }
    void followTheirCellsThroughAResize() {
        QFETCH(int, seed);
        const Level level = randomTacticsLevel(seed);
        const Margins margins{1 + seed / 6, 3, 1, 0};
        Level resized = level;
        resizeLevel(resized, margins);
        QVERIFY(barriersOf(parseLevel(levelText(resized), "resized")) == barriersOf(level, [&](Cell cell) {
                    return Cell{cell.x + margins.left, cell.y + margins.top};
                }));
    }

    void turnAndMirrorWithAPastedPiece_data() { addSeeds(36); }
    void turnAndMirrorWithAPastedPiece() {
        QFETCH(int, seed);
        const Level source = randomTacticsLevel(seed, 8, 6);
        const Level piece = copyPiece(source, CellSet(source.grid.bounds()));
        Level target = flatLevel(40, 40, source.grid.shape);
        Placement placement;
        for (int turn = 1; turn <= seed / 6; ++turn)
            placement = placement.then(turn == 3 ? Turn::FlipAcross : Turn::Clockwise, target.grid);
        placement = placement.pinned(piece.grid.axial({3, 3}), target.grid.axial({20, 20}));
        pastePiece(target, piece, placement);
        const auto mapping = [&](Cell cell) { return placement.cellOn(target.grid, piece.grid, cell); };
        QVERIFY(!barriersOf(target).empty());
        QVERIFY(barriersOf(target) == barriersOf(piece, mapping));
    }

    void mergeOneByOneEvenOnOneCell() {
        const Level base = yard(R"("w 1,0|2,0", "w 1,0|0,0")");
        Level theirs = yard(R"("w 1,0|0,0")");
        theirs.columns.edit(CellSet(CellRect::of({1, 0})),
                            [](Cell, Column& column) { column[0].layers = layerMask('d'); });
        const MergeResult merged = mergeLevels(base, yard(R"("w 1,0|2,0", "w 1,0|0,0", "d 1,0|1,1")"), theirs);
        QVERIFY(merged.conflicts.empty());
        QVERIFY(barriersOf(merged.level) == barriersOf(yard(R"("w 1,0|0,0", "d 1,0|1,1")")));
        QCOMPARE(merged.level.columns.at({1, 0})[0].layers, layerMask('d'));
    }

    void showInADiff() {
        const auto changes = diffLevels(yard(""), yard(R"("w 1,0|2,0")"));
        QCOMPARE(changes.size(), 1U);
        QVERIFY2(changes[0].message.find("barrier") != std::string::npos, changes[0].message.c_str());
    }

    void areBuiltAndRemovedByAGame() {
        LevelBuilder level(Shape::Square4, 2, 1);
        level.setLayer("door", {.penalty = 7});
        level.setLayer("ledge", {.blocked = true});
        for (const int x : {0, 1})
            level.setColumn({x, 0}, {{.top = 0}});
        const auto cost = [&](int from, const Doors& closed = {}) {
            const FoundPath path =
                level.bake().navigator().findPath(Place{from, 0}, Place{1 - from, 0}, {.closed = closed});
            return path.status == PathStatus::Ok ? path.cost : -1;
        };
        level.setBarrier({0, 0}, {"door", {1, 0}});
        level.setBarrier({1, 0}, {"ledge", {0, 0}, true});
        QCOMPARE(std::tuple(cost(0), cost(1), cost(0, {"door"})), std::tuple(17.0, -1.0, -1.0));
        QVERIFY(level.column({1, 0}).at(0).barriers == (std::vector<SideBarrier>{{"ledge", {0, 0}, true}}));
        level.removeBarrier({1, 0}, {0, 0});
        QCOMPARE(cost(1), 17.0);
        QVERIFY(errorOf([&] { level.setBarrier({0, 0}, {"door", {1, 1}}); }).contains("do not share a side"));
    }
};

CAIRN_TEST(BarriersTest);

} // namespace cairn::test

#include "BarriersTest.moc"
