#include "editor/features/objects/ObjectList.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace cairn::test {

class SelectObjectsTest : public QObject {
    Q_OBJECT

    static Level mission() {
        Level level = flatLevel(16, 14);
        level.kinds = {{"guard",
                        KindOf::Marker,
                        "#e05555",
                        "shield",
                        {{"hp", FieldType::Number, {}, 10},
                         {"armed", FieldType::Boolean},
                         {"team", FieldType::Choice, {"red", "blue"}, "red"},
                         {"says", FieldType::Text},
                         {"patrol", FieldType::Reference}}}};
        level.routes = {{"round", "", {{{2, 10, 0}, {8, 10, 0}}}}};
        level.markers = {
            {"guard 10", "guard", {2, 2, 0}}, {"guard 9", "guard", {5, 2, 0}}, {"loot", "chest", {12, 6, 0}}};
        level.markers[0].properties = {{"hp", 30}, {"armed", true}};
        level.markers[2].properties = {{"gold", 5}};
        level.links = {{"ladder", {2, 5, 0}, {6, 5, 0}, 20}};
        level.areas = {{"yard", "", PlaceSet({{{11, 6, 0}, 3}, {{11, 7, 0}, 3}})}};
        return level;
    }

    static QStringList selected(Designer& designer) {
        QStringList names;
        ObjectChoice::of(designer.workspace()).forEach(designer.level(), [&](const Object& object) {
            names << QString::fromStdString(object.name);
        });
        return names;
    }

    static QStringList listed(Designer& designer, const QModelIndex& under) {
        const QAbstractItemModel& model = *designer.widget<QTreeView>("objects").model();
        QStringList names;
        for (int row = 0; row < model.rowCount(under); ++row)
            names << model.index(row, 0, under).data().toString();
        return names;
    }

    static void enter(const QString& text) {
        QTest::keyClicks(QApplication::focusWidget(), text);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        for (int hop = 0; hop < 3; ++hop) // an edit in a list is committed through the event queue
            QCoreApplication::processEvents();
    }

private slots:
    void aRouteIsPickedByThePathThatItShows() {
        Level level = flatLevel(16, 14);
        level.routes = {{"bow", "", {{{2, 10, 0}, {6, 8, 0}, {10, 10, 0}}}}};
        level.routes[0].line.tolerance = level.routes[0].line.smoothing = 4;
        Designer designer(level);
        QVERIFY(designer.settle());
        QCOMPARE(designer.workspace().analysis().verdict("bow")->smooth.points.size(), 2U);
        designer.press("V");
        designer.click({6, 10});
        QCOMPARE(selected(designer), {"bow"});
    }

    void severalAreBoxedMovedDuplicatedAndRemoved() {
        Designer designer(mission());
        const Level before = designer.level();
        designer.press("V");
        designer.drag({{0, 0}, {3, 6}});
        QCOMPARE(selected(designer), (QStringList{"guard 10", "ladder"}));
        designer.click({5, 10}, Qt::ShiftModifier);
        designer.click({4, 5}, Qt::ControlModifier);
        QCOMPARE(selected(designer), (QStringList{"round", "guard 10"}));
        QVERIFY(designer.workspace().choices().route.empty());
        designer.drag({{2, 2}, {3, 3}, {3, 4}, {3, 9}}); // the last step would push the route off the map
        QCOMPARE(designer.level().markers[0].place, (Place{3, 4, 0}));
        designer.press("Right");
        QCOMPARE(designer.level().routes[0].line.points.back(), (Place{10, 12, 0}));
        designer.press("Ctrl+D");
        QCOMPARE(designer.level().markers.size(), 4U);
        QCOMPARE(designer.level().markers.back().place, (Place{5, 4, 0}));
        designer.press("Del");
        QCOMPARE(designer.level().routes.size(), 1U);
        QCOMPARE(designer.level().routes[0].name, "round");
        for (int step = 0; step < 4; ++step)
            designer.press("Ctrl+Z");
        QVERIFY(designer.level() == before);
    }

    void endsAreasAndRoutesAreHeld() {
        Designer designer(mission());
        designer.press("V");
        designer.drag({{6, 5}, {7, 7}});
        QCOMPARE(designer.level().links[0].from, (Place{2, 5, 0}));
        QCOMPARE(designer.level().links[0].to, (Place{7, 7, 0}));
        designer.drag({{8, 10}, {9, 12}});
        QCOMPARE(designer.level().routes[0].line.points.back(), (Place{9, 12, 0}));
        QCOMPARE(designer.workspace().choices().route, "round");
        designer.click({11, 7});
        QCOMPARE(selected(designer), QStringList{"yard"});
        QVERIFY(designer.workspace().choices().route.empty());
        designer.drag({{11, 7}, {11, 8}});
        QCOMPARE(designer.level().areas[0].cells.runs().front().first, (Place{11, 7, 0}));
        designer.press("O");
        designer.click({2, 10});
        QCOMPARE(selected(designer), QStringList{"round"});
    }

    void whatIsHiddenOrOnAnotherStoreyCannotBePicked() {
        Level level = mission();
        level.columns.set({5, 2}, {groundSpan(0), {4, 5, 0}});
        level.markers[1].place.z = 5;
        Designer designer(level);
        designer.workspace().choose([](Choices& choices) { choices.view.slice = 2; });
        designer.press("V");
        designer.drag({{0, 0}, {7, 3}});
        QCOMPARE(selected(designer), QStringList{"guard 10"});
        QVERIFY(designer.settle());
        const QColor drawn = designer.colorAt({2, 2});
        designer.click({2, 2}, {}, Qt::RightButton);
        auto& menu = designer.widget<QMenu>("objects.menu");
        for (QAction* action : menu.actions())
            if (action->text() == "Hide")
                QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(action).center());
        QVERIFY(designer.settle());
        QVERIFY(designer.colorAt({2, 2}) != drawn);
        designer.click({2, 2});
        QCOMPARE(selected(designer), QStringList());
        designer.showPanel("objects");
        designer.clickRow("objects", "guard 9");
        QVERIFY(isOnShownStorey(designer.level(), designer.workspace().choices().view, {5, 2, 5}));
    }

    void theListSearchesGroupsHidesAndRenames() {
        Designer designer(mission());
        auto& list = designer.widget<QTreeView>("objects");
        designer.press("Ctrl+F");
        QCOMPARE(listed(designer, list.rootIndex()),
                 (QStringList{"round", "guard 9", "guard 10", "loot", "ladder", "yard"}));
        enter("Guard hp=10");
        QCOMPARE(listed(designer, list.rootIndex()), QStringList{"guard 9"});
        QCOMPARE(selected(designer), QStringList{"guard 9"});
        designer.widget<QLineEdit>("objects.query").clear();

        const Tool* tool = &designer.window.tools().current();
        QTest::keyClick(&list, Qt::Key_L);
        QTest::keyClick(&list, Qt::Key_O);
        QCOMPARE(selected(designer), QStringList{"loot"});
        QCOMPARE(&designer.window.tools().current(), tool);
        QTest::keyClick(&list, Qt::Key_F2);
        enter("hoard");
        QCOMPARE(designer.level().markers[2].name, "hoard");

        designer.widget<QAction>("objects.group.2").trigger();
        QCOMPARE(listed(designer, {}), (QStringList{"Routes", "chest", "guard", "Links", "Areas"}));
        const QModelIndex eye = list.model()->index(2, ObjectModel::EyeColumn);
        list.scrollTo(eye);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(eye).center());
        QCOMPARE(designer.workspace().choices().view.hiddenObjects->size(), 2U);

        designer.press("Ctrl+Shift+P");
        designer.type("search.query", "ladder");
        QTRY_COMPARE(selected(designer), QStringList{"ladder"});
    }

    void severalAreEditedAtOnce() {
        Designer designer(mission());
        designer.showPanel("objects");
        designer.clickRow("objects", "guard 9");
        QCOMPARE(designer.widget<QDoubleSpinBox>("field.hp").text(), "10");
        designer.clickRow("objects", "guard 10", Qt::ControlModifier);
        QCOMPARE(designer.widget<QDoubleSpinBox>("field.hp").text(), "");
        QCOMPARE(designer.widget<QCheckBox>("field.armed").checkState(), Qt::PartiallyChecked);
        designer.type("field.hp", "0");
        designer.type("field.says", "halt");
        designer.type("marker.facing", "0");
        designer.clickButton("field.armed");
        QTest::keyClick(&designer.widget<QComboBox>("field.team"), Qt::Key_Down);
        QTest::keyClick(&designer.widget<QComboBox>("marker.opens"), Qt::Key_End);
        designer.clickButton("field.patrol");
        designer.type("reference.query", "round");
        const Properties expected{
            {"armed", true}, {"hp", 0}, {"patrol", designer.level().routes[0].id}, {"says", "halt"}, {"team", "blue"}};
        for (const int guard : {0, 1}) {
            QVERIFY(designer.level().markers[guard].properties == expected);
            QVERIFY(designer.level().markers[guard].facing == 0.0);
            QCOMPARE(designer.level().markers[guard].opens, "door");
        }
        designer.clickButton("field.patrol.pick");
        designer.click({12, 6});
        QVERIFY(designer.level().markers[1].properties.at("patrol") == PropertyValue(designer.level().markers[2].id));
        QCOMPARE(selected(designer).size(), 2);

        auto& facing = designer.widget<QDoubleSpinBox>("marker.facing");
        facing.selectAll();
        QTest::keyClick(&facing, Qt::Key_Backspace);
        QTest::keyClick(&facing, Qt::Key_Return);
        QVERIFY(!designer.level().markers[0].facing);
    }

    void aKindIsDefinedAndPlacedWithAFacing() {
        Designer designer(mission());
        designer.showPanel("objects");
        designer.clickRow("objects", "loot");
        designer.clickButton("marker.kind.edit");
        auto& dialog = designer.widget<QDialog>("dialog.kinds");
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        designer.clickButton("kind.icon.chest");
        designer.type("kindField.default", "2");
        designer.clickButton("fields.add");
        enter("locked");
        QVERIFY((withoutIds(designer.level().kinds).back() ==
                 Kind{"chest",
                      KindOf::Marker,
                      "",
                      "chest",
                      {{"gold", FieldType::Number, {}, 2}, {"locked", FieldType::Number}}}));
        dialog.close();

        designer.press("M");
        designer.drag({{8, 7}, {8, 9}});
        QCOMPARE(designer.level().markers.back().kind, "chest");
        QVERIFY(designer.level().markers.back().facing == 90.0);
        designer.holdAt({{8, 7 + 33 / designer.window.canvas().projection()->scale()}, {5, 7}});
        designer.letGo();
        QVERIFY(designer.level().markers.back().facing == 180.0);
        designer.press("Ctrl+Z");
        designer.press("Ctrl+Z");
        QCOMPARE(designer.level().markers.size(), 3U);

        designer.widget<QToolButton>("marker.newKind").menu()->popup({});
        auto& palette = designer.widget<QListWidget>("marker.palette");
        QTest::mouseClick(palette.viewport(), Qt::LeftButton, {},
                          palette.visualItemRect(palette.findItems("guard", Qt::MatchExactly).at(0)).center());
        designer.click({14, 1});
        QCOMPARE(designer.level().markers.back().kind, "guard");
        QVERIFY(!designer.level().markers.back().facing);
    }

    void aChecksEndAttachesToAMarker() {
        Designer designer(mission());
        designer.press("T");
        designer.click({2, 2});
        designer.click({9, 3});
        const auto check = [&] { return designer.level().checks.at(0); };
        QVERIFY(check().from == CheckEnd::atMarker(designer.level().markers[0].id));
        designer.drag({{9, 3}, {12, 6}});
        QVERIFY(check().to == CheckEnd::atMarker(designer.level().markers[2].id));
        designer.drag({{12, 6}, {14, 9}});
        QVERIFY(check().to == CheckEnd(14, 9, 0));

        QMenu& closed = *designer.widget<QWidget>("check.closed").findChild<QMenu*>();
        closed.popup({});
        QTest::mouseClick(&closed, Qt::LeftButton, {}, closed.actionGeometry(closed.actions().back()).center());
        QVERIFY(check().closed == std::vector<std::string>{"door"});
    }
};

CAIRN_TEST(SelectObjectsTest);

} // namespace cairn::test

#include "SelectObjectsTest.moc"
