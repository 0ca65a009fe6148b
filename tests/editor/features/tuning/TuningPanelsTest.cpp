#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QLabel>
#include <QSlider>
#include <QToolButton>
#include <QTreeWidget>

namespace cairn::test {

class TuningPanelsTest : public QObject {
    Q_OBJECT

    static Level corridor() {
        Level level = flatLevel(10, 3);
        level.markers = {{"start", "spawn", {0, 1}}, {"exit", "goal", {9, 1}}};
        return level;
    }

    static QString firstRow(const QTreeWidget& tree) {
        const QTreeWidgetItem* row = tree.topLevelItem(0) ? tree.topLevelItem(0)->child(0) : nullptr;
        return row ? QStringList{row->text(0), row->text(1), row->text(2)}.join(' ').trimmed() : QString();
    }

private slots:
    void travelFollowsTheBrush() {
        Designer designer(corridor());
        designer.showPanel("travel");
        const auto& tree = designer.widget<QTreeWidget>("travel");
        QTRY_COMPARE(firstRow(tree), "From start 3 s");
        designer.clickRow("layers", "water");
        designer.drag({{5, 0}, {5, 2}});
        QTRY_COMPARE(firstRow(tree), "From start no way");
        QTRY_VERIFY(designer.widget<QToolButton>("status.problems").text().contains("1 warning"));
    }

    void comparingWithTheSavedFileListsWhatGotSlower() {
        Designer designer(corridor());
        designer.clickRow("layers", "mud");
        designer.drag({{5, 0}, {5, 2}});
        designer.window.findChild<QAction*>("compare.saved")->trigger();
        const auto& tree = designer.widget<QTreeWidget>("compare");
        QTRY_VERIFY2(firstRow(tree).endsWith("3 s 4 s"), qPrintable(firstRow(tree)));
    }

    void theTimelineRunsThereAndBack() {
        Level level = corridor();
        level.routes = {{"beat", level.agents[0].name, {{{0, 1}, {9, 1}}}}};
        Designer designer(level);
        designer.showPanel("timeline");
        auto& slider = designer.widget<QSlider>("timeline");
        QTRY_VERIFY(slider.isEnabled());
        const QColor empty = designer.colorAt({3, 1});
        for (int tenth = 0; tenth < 10; ++tenth)
            QTest::keyClick(&slider, Qt::Key_Right);
        QTRY_VERIFY(designer.widget<QLabel>("timeline.summary").text().startsWith("1 s of 6 s"));
        QVERIFY(designer.colorAt({3, 1}) != empty);
    }

    void oneDoorOfSeveralIsLockedInTwoClicks() {
        const Level before = levelFromRows({"2*0 0w 2*0 0w 2*0", "2*0 0d 2*0 0d 2*0", "2*0 0w 2*0 0w 2*0"});
        Designer designer(before);
        designer.press("Shift+L");
        designer.click({5, 1});
        designer.click({3, 0});
        QCOMPARE(designer.level().markers.at(0).opens, "locked door");
        QCOMPARE(designer.column({2, 1}), "0d");
        QCOMPARE(designer.level().terrainOf(designer.level().columns.at({5, 1})[0].layers)->name, "locked door");
        designer.press("Ctrl+Z");
        QVERIFY(designer.level() == before);
    }

    void aRoutesPointLandsOnTheStoreyInView() {
        Designer designer(levelFromRows({"8*0|4..5", "8*0|4..5"}));
        designer.press("PgDown");
        designer.press("P");
        designer.click({0, 0});
        designer.click({3, 0});
        designer.press("PgUp");
        designer.click({6, 0});
        designer.press("Return");
        QVERIFY(designer.level().routes.at(0).line.points == (std::vector<Place>{{0, 0, 0}, {3, 0, 0}, {6, 0, 5}}));
    }
};

CAIRN_TEST(TuningPanelsTest);

} // namespace cairn::test

#include "TuningPanelsTest.moc"
