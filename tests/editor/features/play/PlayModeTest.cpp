#include "editor/features/play/CrowdPainter.h"
#include "editor/features/play/PlayController.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QLabel>

namespace cairn::test {

class PlayModeTest : public QObject {
    Q_OBJECT

    /// Some of these letters are tools' keys.
    static void typeInList(Designer& designer, const QString& id, const QString& text) {
        auto& list = designer.widget<QWidget>(id);
        list.setFocus();
        QTest::keyClicks(&list, text);
    }

private slots:
    void playsPausesStepsAndStops() {
        Designer designer(flatLevel(20, 20));
        const PlayController& play = PlayController::of(designer.workspace());
        designer.press("F5");
        QVERIFY(!designer.widget<QLabel>("play.agents").visibleRegion().isEmpty());
        QTRY_COMPARE(designer.widget<QLabel>("play.agents").text(), "40");
        designer.press("F6");
        QVERIFY(play.settings().paused);
        designer.type("play.count", "5");
        designer.clickButton("play.spawn");
        QTRY_COMPARE(play.frame().counts.walkers, 45U);
        const double paused = play.frame().seconds;
        designer.press("F7");
        QTRY_COMPARE(play.frame().seconds, paused + 0.1);
        designer.press("F8");
        QCOMPARE(play.settings().speed, 2.0);
        designer.press("F5");
        QVERIFY(!play.playing());
        QVERIFY(!designer.workspace().document().modified());
    }

    void aCrowdOfSeekersRepairsItsFieldAfterAStroke() {
        Designer designer(flatLevel(30, 30));
        const PlayController& play = PlayController::of(designer.workspace());
        designer.showPanel("play");
        typeInList(designer, "play.purpose", "Seek");
        designer.press("F5");
        QTRY_VERIFY(play.frame().counts.fields.paths >= 40);
        designer.press("B");
        designer.clickRow("layers", "water");
        designer.drag({{3, 3}, {3, 9}});
        QTRY_VERIFY(play.frame().counts.fields.repaired > 0);
        QCOMPARE(play.frame().counts.fields.built, 1U);
    }

    void aClickSpawnsAnAgentThatStaysPutInAPan() {
        Designer designer(levelFromRows({"5*_", "_ _ 0 _ 0", "5*_"}));
        designer.press("C");
        designer.click({4, 1}, {}, Qt::RightButton);
        QCOMPARE(PlayController::of(designer.workspace()).target().cell(), (Cell{4, 1}));
        designer.click({2, 1});
        QTRY_COMPARE(designer.colorAt({2, 1}), purposeColor(Purpose::Wander));
        designer.press("Left");
        QTRY_COMPARE(designer.colorAt({2, 1}), purposeColor(Purpose::Wander));
    }

    void aLargeAgentCoversAllItsCells() {
        Level level = levelFromRows({"7*_", "_ 3*0 _ 2*0", "_ 3*0 3*_", "_ 3*0 3*_"});
        level.agents[0].mobility.size = 3;
        Designer designer(level);
        QVERIFY(designer.settle());
        const QColor ground = designer.colorAt({3, 3});
        designer.press("C");
        designer.click({2, 2});
        QTRY_VERIFY(designer.colorAt({3, 3}) != ground);
        QCOMPARE(designer.colorAt({1, 1}), designer.colorAt({3, 3}));
        QCOMPARE(designer.colorAt({5, 1}), ground);
    }

    void everyAgentTypePlaysAtOnce() {
        Level level = levelFromRows({"5*0 0w 5*0"});
        level.agents.push_back({"otter"});
        level.agents[1].layers["water"] = 0;
        level.markers = {{"start", "spawn", {0, 0}}, {"exit", "goal", {10, 0}}};
        Designer designer(level);
        const PlayController& play = PlayController::of(designer.workspace());
        designer.showPanel("play");
        typeInList(designer, "play.purpose", "Seek");
        designer.type("play.count", "2");
        designer.press("F5");
        QTRY_VERIFY(play.frame().counts.answered >= 2);
        QTRY_COMPARE(play.frame().counts.stuck, 1U);
        typeInList(designer, "play.type", "agent");
        designer.clickButton("play.spawn");
        QTRY_COMPARE(play.frame().counts.stuck, 3U);
    }

    void paintingGoesOnAndAgentsNotice() {
        Designer designer(levelFromRows({"30*0"}));
        const PlayController& play = PlayController::of(designer.workspace());
        designer.showPanel("play");
        typeInList(designer, "play.purpose", "Seek");
        designer.press("C");
        designer.click({29, 0}, {}, Qt::RightButton);
        designer.click({0, 0});
        QTRY_VERIFY(play.frame().counts.answered > 0);
        QCOMPARE(play.frame().counts.stuck, 0U);
        designer.clickRow("layers", "water");
        designer.press("B");
        designer.click({22, 0});
        QTRY_COMPARE(play.frame().counts.stuck, 1U);
    }
};

CAIRN_TEST(PlayModeTest);

} // namespace cairn::test

#include "PlayModeTest.moc"
