#include "editor/features/probe/Probe.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QComboBox>
#include <QHeaderView>
#include <QTreeWidget>

namespace cairn::test {

class ObjectsTest : public QObject {
    Q_OBJECT

    /// A new object's id is random.
    template <class Item>
    static std::vector<Item> withoutIds(std::vector<Item> items) {
        for (Item& item : items)
            if (std::exchange(item.id, {}).empty()) qFatal("an object has no id");
        return items;
    }

private slots:
    void placesDragsAndRemovesAMarker() {
        Designer designer(flatLevel(12, 12));
        designer.press("M");
        designer.click({2, 2});
        QCOMPARE(designer.level().markers.at(0).kind, "spawn");
        designer.drag({{2, 2}, {3, 3}, {5, 4}});
        designer.hold({{5, 4}, {8, 8}});
        designer.press("Esc");
        designer.letGo();
        QCOMPARE(designer.level().markers.size(), 1U);
        QCOMPARE(designer.level().markers[0].place, (Place{5, 4, 0}));
        designer.press("Del");
        QVERIFY(designer.level().markers.empty());
        designer.press("Ctrl+Z");
        designer.press("Ctrl+Z");
        QCOMPARE(designer.level().markers.at(0).place, (Place{2, 2, 0}));
    }

    void placesAndEditsLinksAndChecks() {
        Designer designer(flatLevel(12, 12));
        designer.press("N");
        designer.click({9, 9});
        designer.press("Esc");
        designer.click({1, 1});
        designer.click({6, 2});
        designer.type("link.cost", "7");
        designer.clickButton("link.oneWay");
        QCOMPARE(withoutIds(designer.level().links), (std::vector<Link>{{"link", {1, 1, 0}, {6, 2, 0}, 7, true}}));

        designer.press("T");
        designer.click({1, 1});
        designer.click({4, 8});
        designer.type("check.maxCost", "90");
        QCOMPARE(withoutIds(designer.level().checks),
                 (std::vector<Check>{{"check", "agent", {1, 1, 0}, {4, 8, 0}, true, 90}}));
        QTest::keyClick(&designer.widget<QComboBox>("check.expect"), Qt::Key_Up);
        designer.type("check.maxCost", "0");
        QVERIFY(!designer.level().checks[0].reachable && !designer.level().checks[0].maxCost);

        designer.clickRow("objects", "link");
        QTest::keyClick(&designer.widget<QTreeView>("objects"), Qt::Key_Delete);
        QVERIFY(designer.level().links.empty());
        QCOMPARE(designer.level().checks.size(), 1U);
    }

    void aDoorStopsTheRangeAndTheProbeWithoutAnEdit() {
        Designer designer(levelFromRows({"3*0 0d 3*0"}));
        QVERIFY(designer.settle());
        const LevelPtr before = designer.workspace().document().level();
        const QColor door = designer.colorAt({3, 0}), beyond = designer.colorAt({5, 0});
        designer.press("Shift+Q");
        designer.click({0, 0});
        QTRY_VERIFY(designer.window.tools().current().hint().contains("range: 7."));
        QVERIFY(designer.colorAt({5, 0}) != beyond);

        auto& list = designer.widget<QTreeWidget>("layers");
        const QRect row = list.visualItemRect(list.findItems("door", Qt::MatchExactly).front());
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          {list.header()->sectionViewportPosition(4) + 8, row.center().y()});
        QTRY_VERIFY(designer.window.tools().current().hint().contains("range: 3."));
        QVERIFY(designer.settle());
        QVERIFY(designer.colorAt({3, 0}) != door);

        designer.press("Q");
        designer.click({0, 0});
        designer.moveTo({6, 0});
        const Probe& probe = *designer.window.tools().current().findChild<Probe*>();
        QTRY_VERIFY(probe.settled());
        QCOMPARE(probe.picture()->path.status, PathStatus::Unreachable);
        designer.clickButton("probe.partial");
        QTRY_VERIFY(probe.settled());
        QCOMPARE(probe.picture()->path.status, PathStatus::Partial);
        QCOMPARE(probe.picture()->cells.back().x, 2);
        QCOMPARE(designer.workspace().document().level(), before);
    }
};

CAIRN_TEST(ObjectsTest);

} // namespace cairn::test

#include "ObjectsTest.moc"
