#include "editor/features/probe/ProbeTable.h"
#include "engine/authoring/bake/Bake.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>

namespace cairn::test {

class ProbeTest : public QObject {
    Q_OBJECT

    static const Probe& probeFrom(Designer& designer, Cell start, Cell goal) {
        designer.press("Q");
        designer.click(start);
        designer.moveTo(goal);
        return *designer.window.tools().current().findChild<Probe*>();
    }

private slots:
    void followsThePointerAndShowsTheCellsSearched() {
        Designer designer(flatLevel(20, 20));
        QVERIFY(designer.settle());
        const LevelPtr before = designer.workspace().document().level();
        const QColor ground = designer.colorAt({4, 17});
        const Probe& probe = probeFrom(designer, {2, 14}, {12, 14});
        QTRY_VERIFY(probe.settled());
        QCOMPARE(probe.picture()->path.cost, 100.0);
        QCOMPARE(designer.colorAt({4, 17}), ground);

        designer.moveTo({9, 14});
        QTest::keyClick(&designer.widget<QComboBox>("probe.heuristic"), Qt::Key_End);
        QTRY_VERIFY(probe.settled());
        QCOMPARE(probe.picture()->settings.shown, Heuristic::None);
        QCOMPARE(probe.picture()->path.cost, 70.0);
        QVERIFY(designer.colorAt({4, 17}) != ground);

        designer.press("Esc");
        QVERIFY(!probe.picture() && probe.rows().empty());
        QCOMPARE(designer.colorAt({4, 17}), ground);
        QCOMPARE(designer.workspace().document().level(), before);
    }

    void holdsALargeBodyByItsMiddleAndSaysWhyItHasNoRoom() {
        Level level = flatLevel(20, 20);
        level.agents[0].mobility.size = 3;
        level.columns.set({12, 15}, {groundSpan(0, layerMask('w'))});
        Designer designer(level);
        QVERIFY(designer.settle());
        const QColor ground = designer.colorAt({2, 15});
        const Probe& probe = probeFrom(designer, {3, 14}, {11, 14});
        QTRY_VERIFY(probe.settled());
        QCOMPARE(probe.picture()->settings.from.cell(), (Cell{2, 13}));
        QVERIFY(
            probe.picture()->path.reason.ends_with("covers 3 x 3 cells, and water at (12, 15) is blocked for agent"));
        QVERIFY(designer.colorAt({2, 15}) != ground && designer.colorAt({4, 13}) != ground);
        QCOMPARE(designer.colorAt({5, 15}), ground);
    }

    // Manhattan makes each diagonal look like a gain, so it cuts through the grass.
    void marksTheHeuristicThatMissedTheCheapestPath() {
        Designer designer(levelFromRows({"5*0", "0 0g 3*0", "5*0", "5*0", "5*0"}));
        const Probe& probe = probeFrom(designer, {0, 0}, {4, 4});
        QTRY_VERIFY(probe.settled());
        const NavGraphPtr graph = bake(designer.level(), designer.level().agents.front());
        const Cost cheapest = findPath(*graph, {{0, 0}, {4, 4}, Heuristic::None}).path.cost;
        QCOMPARE(probe.rows().size(), 5U);
        for (int index = 0; index < 5; ++index) {
            const Probe::Row& row = probe.rows()[index];
            QCOMPARE(toCost(row.path->cost) > cheapest, row.heuristic == Heuristic::Manhattan);
            QCOMPARE(probeTable(probe)[index + 1].back().startsWith("no"), row.heuristic == Heuristic::Manhattan);
            QVERIFY(row.path->expanded > 0 && row.time.count() > 0);
        }
    }

    void answersForTheLevelAsItIsNow() {
        Designer designer(levelFromRows({"3*0 9 3*0"}, Shape::HexOddR));
        const Probe& probe = probeFrom(designer, {0, 0}, {6, 0});
        QTRY_VERIFY(probe.settled());
        QCOMPARE(probe.rows().size(), 4U);
        QCOMPARE(probeTable(probe)[1][1], "no path");
        designer.workspace().document().preview(levelFromRows({"7*0"}, Shape::HexOddR));
        QVERIFY(!probe.settled());
        QTRY_VERIFY(probe.settled());
        QCOMPARE(probe.picture()->path.cost, 60.0);
    }

    void aFloodIsPaintedAtEveryZoom() {
        const Scene scene{shared(flatLevel(128, 128)), {}, 0, {}};
        std::vector<Spot> spots;
        CellRect{32, 64, 96, 128}.forEach([&](Cell cell) { spots.push_back({cell.x, cell.y}); });
        const SearchedCells searched(spots);
        for (const double scale : {0.25, 1.0, 4.0}) {
            QImage image(static_cast<int>(128 * scale), static_cast<int>(128 * scale), QImage::Format_RGB32);
            image.fill(Qt::white);
            QImage expected = image;
            QPainter(&expected).fillRect(QRectF(32 * scale, 64 * scale, 64 * scale, 64 * scale), Qt::black);
            QPainter painter(&image);
            searched.paint(painter, TopProjection(scene, scale, {scale / 2, scale / 2}, image.rect()), Qt::black);
            painter.end();
            QCOMPARE(image, expected);
        }
    }
};

CAIRN_TEST(ProbeTest);

} // namespace cairn::test

#include "ProbeTest.moc"
