#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

class PanelsTest : public QObject {
    Q_OBJECT

private slots:
    void aLayersSettingsReachTheBake() {
        Designer designer(levelFromRows({"0 0m 0"}));
        const auto graph = [&] { return designer.workspace().analysis().graph({}); };
        designer.clickRow("layers", "mud");
        designer.type("layer.penalty", "72.5");
        QVERIFY(designer.settle());
        QCOMPARE(graph()->surface(graph()->nodeAt({1, 0})).penalty, 7250);
        designer.clickButton("layer.blocked");
        QVERIFY(designer.settle());
        QCOMPARE(graph()->nodeAt({1, 0}), noNode);
    }

    void aNewLayerIsNamedAndPainted() {
        Designer designer(flatLevel(4, 4));
        designer.clickButton("layers.add");
        QTest::keyClicks(QApplication::focusWidget(), "lava");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(designer.level().layers[2].name, "lava");
        designer.click({1, 1});
        QCOMPARE(designer.level().terrainOf(designer.level().columns.at({1, 1})[0].layers)->name, "lava");
        designer.clickButton("layers.remove");
        QVERIFY(designer.level() == flatLevel(4, 4));
    }

    void aHigherJumpFixesARoute() {
        Level level = levelFromRows({"0 0 3 3"});
        level.routes = {{"up", "", {{{0, 0}, {3, 0}}}}};
        Designer designer(level);
        QVERIFY(designer.settle());
        QCOMPARE(designer.workspace().analysis().verdict("up")->status, RouteStatus::Broken);
        designer.showPanel("agents");
        designer.type("agent.jump", "3");
        QVERIFY(designer.settle());
        QCOMPARE(designer.workspace().analysis().verdict("up")->status, RouteStatus::Ok);
    }

    void anAgentNeverStepsHigherThanItIsTall() {
        Designer designer(flatLevel(4, 4));
        designer.showPanel("agents");
        designer.type("agent.step", "9");
        QCOMPARE(designer.level().agents[0].mobility.step, 2);
    }
};

CAIRN_TEST(PanelsTest);

} // namespace cairn::test

#include "PanelsTest.moc"
