#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QTreeWidget>

namespace cairn::test {

class ProblemsPanelTest : public QObject {
    Q_OBJECT

    static void chooseWorst(Designer& designer) {
        designer.clickRow("problems", designer.widget<QTreeWidget>("problems").topLevelItem(0)->child(0)->text(0));
    }

private slots:
    void theFaultySampleIsFixedFromThePanelAlone() {
        const Level faulty = loadLevel(sourceFile("resources/samples/faulty-keep.cairn"));
        Designer designer(faulty);
        designer.showPanel("problems");
        const Analysis& analysis = designer.workspace().analysis();
        QTRY_VERIFY(analysis.isReported());
        QCOMPARE(analysis.report()->count(Severity::Error), 3U);
        int fixes = 0;
        for (; !analysis.report()->passes(true) && fixes < 10; ++fixes) {
            chooseWorst(designer);
            designer.clickButton("problem.fix");
            QTRY_VERIFY(analysis.isReported());
        }
        QCOMPARE(fixes, 6);
        QVERIFY(analysis.report()->problems.empty());
        for (; fixes > 0; --fixes)
            designer.press("Ctrl+Z");
        QVERIFY(designer.level() == faulty);
    }

    void aClickGoesToTheFloorAndIntendedIsKept() {
        Designer designer(levelFromRows({"6*3 0|6..7 0|6..7"}));
        designer.showPanel("problems");
        QTRY_VERIFY(designer.workspace().analysis().isReported());
        chooseWorst(designer);
        QCOMPARE(designer.workspace().choices().view.slice, 6);
        designer.clickButton("problem.intended");
        QTRY_VERIFY(designer.workspace().analysis().isReported());
        QVERIFY(designer.workspace().analysis().report()->passes(true));
        QCOMPARE(designer.level().intended.size(), 1U);
    }

    void aMergeConflictIsSettledFromThePanel() {
        Level level = flatLevel(4, 4);
        level.conflicts = {{"both sides changed the cell (1, 1)", Place{1, 1}, "2"}};
        Designer designer(level);
        designer.showPanel("problems");
        QTRY_VERIFY(designer.workspace().analysis().isReported());
        chooseWorst(designer);
        designer.clickButton("problem.fix");
        QVERIFY(designer.level() == flatLevel(4, 4));

        designer.press("Ctrl+Z");
        QTRY_VERIFY(designer.workspace().analysis().isReported());
        chooseWorst(designer);
        designer.clickButton("problem.otherFix");
        QCOMPARE(designer.column({1, 1}), "2");
        QVERIFY(designer.level().conflicts.empty());
    }

    void theOrderOfKeysOrTheLockedDoorIsShown() {
        Level level = levelFromRows({"4*0 0d 4*0"});
        level.markers = {{"start", "spawn", {2, 0}}, {"brass\nkey", "", {0, 0}}, {"exit", "goal", {8, 0}}};
        Designer designer(level);
        designer.showPanel("problems");
        const QTreeWidget& tree = designer.widget<QTreeWidget>("problems");
        const auto edit = [&](const std::function<void(Marker&)>& change) {
            designer.workspace().document().edit("Edit", [&](Level& edited) { change(edited.markers[1]); });
            return QTest::qWaitFor([&] { return designer.workspace().analysis().isReported(); }) && designer.settle();
        };
        QVERIFY(edit([](Marker& /*key*/) {}));
        QCOMPARE(tree.topLevelItemCount(), 0);
        QVERIFY(edit([](Marker& key) { key.opens = "door"; }));
        QCOMPARE(tree.topLevelItem(0)->child(0)->text(0), "1. brass key opens door");
        designer.clickRow("problems", "2. exit");
        const QColor open = designer.colorAt({4, 0});
        QVERIFY(edit([](Marker& key) { key.place = {6, 0}; }));
        QVERIFY(tree.topLevelItem(0)->child(0)->text(0).endsWith("is behind it"));
        QVERIFY(designer.colorAt({4, 0}) != open);
    }

    void aNoisyMapIsGrouped() {
        std::string row;
        for (int pair = 0; pair < 100; ++pair)
            row += "0 _ ";
        Designer designer(levelFromRows({row}));
        QTRY_VERIFY(designer.workspace().analysis().isReported());
        const auto& tree = designer.widget<QTreeWidget>("problems");
        QCOMPARE(tree.topLevelItemCount(), 1);
        QCOMPARE(tree.topLevelItem(0)->text(0), "Islands, agent (99)");
        QCOMPARE(tree.topLevelItem(0)->childCount(), 51);
    }
};

CAIRN_TEST(ProblemsPanelTest);

} // namespace cairn::test

#include "ProblemsPanelTest.moc"
