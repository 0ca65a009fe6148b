#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QComboBox>
#include <QStatusBar>
#include <QTableWidget>

namespace cairn::test {

class PropertyTableTest : public QObject {
    Q_OBJECT

    /// Types into whatever has the focus, key by key, and presses Enter.
    static void enter(const QString& text) {
        for (const QChar letter : text)
            QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        for (int hop = 0; hop < 3; ++hop) // Qt commits through the event queue, and so does the table
            QCoreApplication::processEvents();
    }

    static void clickCell(QTableWidget& table, int row, int column) {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(row, column)).center());
    }

private slots:
    void everyHolderTakesProperties_data() {
        QTest::addColumn<QString>("panel");
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("row");
        QTest::newRow("level") << "grid"
                               << "level"
                               << "";
        QTest::newRow("layer") << "layers"
                               << "layers"
                               << "mud";
        QTest::newRow("agent") << "agents"
                               << "agents"
                               << "agent";
        QTest::newRow("route") << "objects"
                               << "objects"
                               << "patrol";
        QTest::newRow("marker") << "objects"
                                << "objects"
                                << "gate";
        QTest::newRow("link") << "objects"
                              << "objects"
                              << "ladder";
        QTest::newRow("check") << "objects"
                               << "objects"
                               << "exit";
    }

    void everyHolderTakesProperties() {
        QFETCH(QString, panel);
        QFETCH(QString, list);
        QFETCH(QString, row);
        Level level = flatLevel(6, 6);
        level.routes = {{"patrol", "", {{{0, 0}, {3, 0}}}}};
        level.markers = {{"gate", "", {1, 1}}};
        level.links = {{"ladder", {0, 2}, {3, 2}}};
        level.checks = {{"exit", "", {0, 4}, {3, 4}}};
        Designer designer(level);
        designer.showPanel(panel);
        if (!row.isEmpty()) designer.clickRow(list, row);
        QVERIFY(!designer.widget<QTableWidget>(list + ".properties").isVisible());

        designer.clickButton(list + ".property");
        enter("team");
        enter("blue");
        Properties found = designer.level().properties;
        if (!row.isEmpty())
            QVERIFY(visitNamed(designer.level(), QTest::currentDataTag(), row.toStdString(),
                               [&](const auto& item) { found = item.properties; }));
        QVERIFY(found == Properties({{"team", "blue"}}));
        QCOMPARE(designer.window.tools().current().info().id, designer.window.tools().tools().front()->info().id);
    }

    void aValueKeepsToItsType() {
        Level level = flatLevel(4, 4);
        level.properties = {{"hp", "12"}, {"name", "keep"}};
        Designer designer(level);
        designer.showPanel("grid");
        auto& table = designer.widget<QTableWidget>("level.properties");
        const auto hp = [&] { return designer.level().properties.at("hp"); };

        QTest::keyClick(table.cellWidget(0, 1), Qt::Key_Down);
        QVERIFY(hp() == PropertyValue(12));
        clickCell(table, 0, 2);
        enter("many");
        QVERIFY(hp() == PropertyValue(12));
        QCOMPARE(table.item(0, 2)->text(), "12");
        QCOMPARE(designer.window.statusBar()->currentMessage(), "“many” is not a whole number.");

        QTest::keyClick(table.cellWidget(0, 1), Qt::Key_Down);
        enter("2.5");
        QVERIFY(hp() == PropertyValue(2.5));
        QTest::keyClick(table.cellWidget(0, 1), Qt::Key_Down);
        QVERIFY(hp() == PropertyValue(true));
        QTest::keyClick(&table, Qt::Key_Space);
        QTRY_VERIFY(hp() == PropertyValue(false));

        clickCell(table, 0, 0);
        enter("name");
        QCOMPARE(designer.window.statusBar()->currentMessage(), "The name “name” is taken.");
        clickCell(table, 1, 3);
        clickCell(table, 0, 0);
        QTest::keyClick(&table, Qt::Key_Delete);
        QVERIFY(designer.level().properties.empty());
        QVERIFY(!table.isVisible());
        designer.press("Ctrl+Z");
        QCOMPARE(table.rowCount(), 1);
    }

    void whatDiffersAmongSeveralShowsAsMixedAndIsSetForAll() {
        Level level = flatLevel(6, 6);
        level.markers = {{"ann", "spawn", {1, 1}}, {"bob", "spawn", {3, 3}}};
        level.markers[0].properties = {{"hp", 5}, {"team", "red"}};
        level.markers[1].properties = {{"hp", 9}};
        Designer designer(level);
        designer.showPanel("objects");
        designer.clickRow("objects", "ann");
        designer.clickRow("objects", "bob", Qt::ControlModifier);
        auto& table = designer.widget<QTableWidget>("objects.properties");
        QCOMPARE(table.item(0, 2)->text(), "(mixed)");
        QVERIFY(designer.settle());
        clickCell(table, 0, 2);
        enter("5");
        QCOMPARE(table.item(0, 2)->text(), "5");
        QVERIFY(designer.level().markers[0].properties == level.markers[0].properties);
        QVERIFY(designer.level().markers[1].properties == Properties({{"hp", 5}}));
    }
};

CAIRN_TEST(PropertyTableTest);

} // namespace cairn::test

#include "PropertyTableTest.moc"
