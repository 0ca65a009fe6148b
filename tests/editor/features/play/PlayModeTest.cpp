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
        QTRY_COMPARE(play.frame().counts.actors, 45U);
        const double paused = play.frame().counts.seconds;
        designer.press("F7");
        QTRY_COMPARE(play.frame().counts.seconds, paused + 0.1);
        designer.press("F8");
        QCOMPARE(play.settings().speed, 2.0);
        designer.press("F5");
        QVERIFY(!play.playing());
        QVERIFY(!designer.workspace().document().modified());
    }

    void showsTheClockArrivalsAndAQueueAtADoor() {
        Level level = levelFromRows({"6*0 _ 6*0", "6*0 _ 6*0", "13*0", "6*0 _ 6*0", "6*0 _ 6*0"});
        level.agents[0].mobility.bodyRadius = 0.375;
        level.markers = {{"start", "spawn", {2, 2}}, {"exit", "goal", {10, 2}}};
        Designer designer(level);
        designer.showPanel("play");
        typeInList(designer, "play.purpose", "Seek");
        designer.type("play.count", "20");
        designer.press("F5");
        QTRY_VERIFY(designer.widget<QLabel>("play.queuing").text().toInt() > 0);
        for (int times = 0; times < 3; ++times)
            designer.press("F8");
        QTRY_COMPARE_WITH_TIMEOUT(designer.widget<QLabel>("play.arrived").text(), "20/20", 20000);
        QVERIFY(designer.widget<QLabel>("play.clock").text() > "0:05.0");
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

    void aLargeAgentIsDrawnAtItsTrueSize() {
        Level level = levelFromRows({"7*_", "_ 3*0 _ 2*0", "_ 3*0 3*_", "_ 3*0 3*_"});
        level.agents[0].mobility.size = 3;
        level.agents[0].mobility.bodyRadius = 0.5;
        Designer designer(level);
        QVERIFY(designer.settle());
        const QColor ground = designer.colorAt({2, 3});
        designer.press("C");
        designer.click({2, 2});
        QTRY_VERIFY(designer.colorAt({2, 3}) != ground);
        QCOMPARE(designer.colorAt({2, 1}), designer.colorAt({2, 3}));
        QCOMPARE(designer.colorAt({5, 1}), ground);
    }

    void everyAgentTypePlaysAtOnce() {
        Level level = levelFromRows({"5*0 0w 5*0", "5*0 0w 5*0"});
        level.agents.push_back({"otter"});
        level.agents[1].layers["water"] = 0;
        level.markers = {{"start", "spawn", {0, 0}}, {"exit", "goal", {10, 0}}};
        Designer designer(level);
        const PlayController& play = PlayController::of(designer.workspace());
        designer.showPanel("play");
        typeInList(designer, "play.purpose", "Seek");
        designer.type("play.count", "2");
        designer.press("F8");
        designer.press("F8");
        designer.press("F5");
        QTRY_COMPARE(play.frame().counts.arrived, 1U);
        QTRY_COMPARE(play.frame().counts.blocked, 1U);
        typeInList(designer, "play.type", "agent");
        designer.clickButton("play.spawn");
        QTRY_COMPARE(play.frame().counts.blocked, 3U);
    }

    void paintingGoesOnAndAgentsNotice() {
        Designer designer(levelFromRows({"30*0"}));
        const PlayController& play = PlayController::of(designer.workspace());
        designer.showPanel("play");
        typeInList(designer, "play.purpose", "Seek");
        designer.press("C");
        designer.click({29, 0}, {}, Qt::RightButton);
        designer.click({0, 0});
        QTRY_VERIFY(play.frame().counts.actors > 0);
        QCOMPARE(play.frame().counts.blocked, 0U);
        designer.clickRow("layers", "water");
        designer.press("B");
        designer.click({22, 0});
        designer.press("F8");
        designer.press("F8");
        QTRY_COMPARE(play.frame().counts.blocked, 1U);
    }
};

CAIRN_TEST(PlayModeTest);

} // namespace cairn::test

#include "PlayModeTest.moc"
