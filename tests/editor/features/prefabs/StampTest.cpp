#include "editor/features/prefabs/PrefabPalette.h"
#include "engine/authoring/levelfile/RowText.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>

namespace cairn::test {

class StampTest : public QObject {
    Q_OBJECT

    static QString row(Designer& designer) { return QString::fromStdString(rowText(designer.level().columns, 0)); }

    static void answerName(Designer& designer, const QString& name) {
        designer.onDialog([name](QWidget& dialog) {
            auto* field = dialog.findChild<QLineEdit*>();
            field->selectAll();
            QTest::keyClicks(field, name);
            QTest::keyClick(field, Qt::Key_Return);
        });
    }

private slots:
    void savesStampsAndUpdatesInOneStep() {
        Level level = levelFromRows({"0 0g 3b 1g 10*0"});
        level.markers = {{"goal", "goal", {3, 0, 1}}};
        Designer designer(level);
        const PrefabPalette& palette = PrefabPalette::of(designer.workspace());
        QVERIFY(!designer.widget<QDockWidget>("dock.prefabs").isVisible());
        designer.press("R");
        designer.drag({{1, 0}, {3, 0}});
        answerName(designer, "hut");
        designer.press("Ctrl+B");
        QTRY_VERIFY(palette.chosen() && !palette.chosen()->picture.isNull());
        QVERIFY(designer.widget<QDockWidget>("dock.prefabs").isVisible());
        designer.click({7, 0});
        designer.press("X");
        designer.click({11, 0});
        const QString stamped = "0 0g 3b 1g 2*0 0g 3b 1g 0 1g 3b 0g 0";
        QCOMPARE(row(designer), stamped);
        QCOMPARE(designer.level().markers.at(2).place, (Place{10, 0, 1}));

        designer.workspace().document().edit("Paint", [](Level& edited) {
            edited.columns.set({12, 0}, {groundSpan(0, layerMask('m'))});
        });
        designer.click({11, 0}, {}, Qt::RightButton);
        QCOMPARE(designer.workspace().choices().selection->size(), 3U);
        const Level before = designer.level();
        designer.press("Ctrl+Shift+B");
        QCOMPARE(row(designer), "0 0m 3b 1g 2*0 0m 3b 1g 0 1g 3b 0m 0");
        QVERIFY(designer.level().markers == before.markers);
        designer.press("Ctrl+Z");
        QVERIFY(designer.level() == before);

        answerName(designer, "shed");
        designer.window.commands().find("prefab.rename")->trigger();
        QCOMPARE(designer.level().copies.at(2).prefab, "shed");
        designer.window.commands().find("prefab.remove")->trigger();
        QVERIFY(designer.level().prefabs.empty() && designer.level().copies.empty());
        QVERIFY(designer.level().columns == before.columns);
    }

    void aDamagedMasterIsNamedAndStampsNothing() {
        Level level = flatLevel(4, 4);
        level.prefabs = {{"hut", R"({"rows":7})"}};
        Designer designer(level);
        QTRY_VERIFY(designer.widget<QLabel>("prefabs.status").text().contains("\"hut\" is damaged"));
        designer.press("S");
        designer.click({1, 1});
        QVERIFY(designer.level() == level);
    }
};

CAIRN_TEST(StampTest);

} // namespace cairn::test

#include "StampTest.moc"
