#include "engine/authoring/edit/definitions/ListEdits.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class EditRouteTest : public QObject {
    Q_OBJECT

    static Level levelWithRoute() {
        Level level = flatLevel(20, 12);
        level.columns.set({9, 8}, {groundSpan(0), {3, 4, 0}});
        level.routes = {{"patrol", "", {{{2, 2, 0}, {9, 2, 0}, {16, 2, 0}}}}};
        return level;
    }

private slots:
    void aNewLevelsFirstRouteIsJudgedAfterEachClick() {
        Designer designer(starterLevel({Shape::HexOddR, 20, 12}));
        designer.showPanel("problems");
        designer.press("P");
        for (const Cell cell : {Cell{2, 2}, Cell{9, 5}}) {
            designer.click(cell);
            QVERIFY(designer.settle());
            QCOMPARE(designer.workspace().analysis().report()->routes.at(0)->status, RouteStatus::Ok);
        }
        QVERIFY(!designer.widget<QWidget>("route.reason").visibleRegion().isEmpty());
    }

    void pointsAreMovedAddedAndRemoved() {
        Designer designer(levelWithRoute());
        const auto points = [&] { return designer.level().routes[0].line.points; };
        designer.press("O");
        designer.drag({{9, 2}, {9, 8}});
        QVERIFY((points()[1] == Place{9, 8, 0})); // under the deck, not on it
        designer.press("Ctrl+Z");
        designer.drag({{5, 2}, {5, 6}});
        QVERIFY((points() == std::vector<Place>{{2, 2, 0}, {5, 6, 0}, {9, 2, 0}, {16, 2, 0}}));
        designer.click({9, 2}, {}, Qt::RightButton);
        QVERIFY((points() == std::vector<Place>{{2, 2, 0}, {5, 6, 0}, {16, 2, 0}}));
        designer.hold({{16, 2}, {16, 9}});
        designer.press("Esc");
        designer.letGo();
        QVERIFY((points().back() == Place{16, 2, 0}));
    }

    void aStretchIsRedrawnThenReversedAndRounded() {
        Designer designer(levelWithRoute());
        const auto points = [&] { return designer.level().routes[0].line.points; };
        designer.press("O");
        designer.drag({{5, 2}, {5, 6}, {13, 6}, {13, 2}}, Qt::ShiftModifier);
        QCOMPARE(std::ranges::count(points(), Place{9, 2, 0}), 0);
        QCOMPARE(std::ranges::count(points(), Place{13, 6, 0}), 1);
        designer.showPanel("objects");
        designer.clickButton("objects.reverse");
        QVERIFY((points().front() == Place{16, 2, 0}));
        designer.clickButton("route.rounded");
        QVERIFY(designer.settle());
        const auto verdict = designer.workspace().analysis().verdict("patrol");
        QVERIFY(verdict->curve.size() > verdict->smooth.points.size());
    }
};

CAIRN_TEST(EditRouteTest);

} // namespace cairn::test

#include "EditRouteTest.moc"
