#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDoubleSpinBox>

namespace cairn::test {

class StopToolTest : public QObject {
    Q_OBJECT

    static Level levelWithPatrol(int height) {
        Level level = flatLevel(20, 12);
        if (height > 0)
            level.columns.edit(CellSet(level.grid.bounds()), [&](Cell /*cell*/, Column& column) {
                column = {groundSpan(0), Span(height - 1, height, 0)};
            });
        level.routes = {{"patrol", "", {{{2, 2, height}, {9, 2, height}, {16, 2, height}}}}};
        giveIds(level);
        return level;
    }

private slots:
    void aStopIsAddedEditedKeptAndRemoved() {
        Designer designer(levelWithPatrol(0));
        const auto line = [&] { return designer.level().routes[0].line; };
        designer.press("O");
        designer.clickButton("editRoute.2");
        designer.click({12, 2});
        QWidget* popup = QApplication::activePopupWidget();
        QVERIFY(popup);
        QTest::mouseClick(popup->findChild<QAbstractButton*>("stop.turns"), Qt::LeftButton, {}, {8, 8});
        auto* wait = popup->findChild<QDoubleSpinBox*>("stop.wait");
        wait->setFocus();
        wait->selectAll();
        QTest::keyClicks(wait, "4");
        QTest::keyClick(wait, Qt::Key_Return);
        QTRY_VERIFY(!QApplication::activePopupWidget());
        QVERIFY((line().stops == std::vector<LineStop>{{2, 4, 0.0}}));

        designer.clickButton("editRoute.0");
        designer.drag({{5, 2}, {5, 6}});
        QVERIFY((line().points.at(line().stops.at(0).point) == Place{12, 2, 0}));
        designer.click({9, 2}, {}, Qt::RightButton);
        QVERIFY((line().points.at(line().stops.at(0).point) == Place{12, 2, 0}));

        designer.clickButton("editRoute.2");
        designer.click({12, 2});
        QVERIFY(QApplication::activePopupWidget());
        QTest::mouseClick(QApplication::activePopupWidget()->findChild<QAbstractButton*>("stop.remove"),
                          Qt::LeftButton);
        QVERIFY(line().stops.empty() && !QApplication::activePopupWidget());
        designer.press("Ctrl+Z");
        QCOMPARE(line().stops.size(), 1U);
        designer.click({12, 2}, {}, Qt::RightButton);
        QVERIFY(line().stops.empty() && line().points.size() == 4);
    }

    void aRouteShowsItsCellsOnlyWhenSelected() {
        Designer designer(levelWithPatrol(0));
        designer.press("O");
        const auto besideTheLine = [&](Cell cell) {
            const QPoint centre = designer.pixelOf(cell), below = designer.pixelOf({cell.x, cell.y + 1});
            return designer.window.canvas().grab().toImage().pixelColor(centre + (below - centre) / 3);
        };
        QVERIFY(designer.settle());
        QCOMPARE(besideTheLine({4, 2}), besideTheLine({4, 8}));
        designer.click({16, 2});
        QVERIFY(besideTheLine({4, 2}) != besideTheLine({4, 8}));
    }

    void aSlicedAwayPatrolIsNeitherDrawnNorDragged() {
        Designer designer(levelWithPatrol(6));
        designer.workspace().choose([](Choices& choices) { choices.view.slice = 3; });
        designer.press("O");
        designer.drag({{9, 2}, {9, 6}});
        QVERIFY(!designer.workspace().document().modified());
        QVERIFY(designer.settle());
        for (int x = 2; x < 16; ++x)
            QCOMPARE(designer.colorAt({x, 2}), designer.colorAt({x, 9}));
    }
};

CAIRN_TEST(StopToolTest);

} // namespace cairn::test

#include "StopToolTest.moc"
