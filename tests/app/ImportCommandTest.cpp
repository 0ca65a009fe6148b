#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class ImportCommandTest : public QObject {
    Q_OBJECT

private slots:
    void aMovingAiMapAnswersItsScenario() {
        const Program cairn;
        cairn.write("yard.map", "type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n..@.\r\n.GT.\r\nS...\r\n");
        cairn.write("yard.scen",
                    "version 1\n0\tmy yard.map\t4\t3\t0\t0\t3\t0\t6.414\n0\tyard.map\t4\t3\t0\t0\t2\t0\t0\n");
        QCOMPARE(cairn.run("import yard.map -o yard.cairn").status, 0);
        const Ran ran = cairn.run("path yard.cairn --queries yard.scen --json");
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.json(0)["cost"].toDouble(), 64.142);
        QCOMPARE(ran.json(1)["status"].toString(), "goal-blocked");
    }

    void refusesADamagedMap_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("line 2: the height must be") << "height 99999\nwidth 2\nmap\n";
        QTest::newRow("line 5: the map ends") << "height 2\nwidth 2\nmap\n..";
        QTest::newRow("line 5: the row has 3 cells") << "height 1\nwidth 2\nmap\n...\n";
        QTest::newRow("line 5: unknown terrain") << "height 1\nwidth 2\nmap\n.?\n";
        QTest::newRow("line 6: there are more rows") << "height 1\nwidth 2\nmap\n..\n..\n";
    }
    void refusesADamagedMap() {
        QFETCH(QString, text);
        const Program cairn;
        cairn.write("bad.map", "type octile\n" + text.toStdString());
        const Ran ran = cairn.run("import bad.map -o new.cairn");
        QCOMPARE(ran.status, 2);
        QVERIFY2(ran.err.contains(QString("bad.map: ") + QTest::currentDataTag()), qPrintable(ran.err));
        QVERIFY(!exists(cairn / "new.cairn"));
    }

    void savesALevelAnewInPlace() {
        const Program cairn;
        const Level level = loadLevel(cairn / "mine.cairn");
        cairn.write("mine.cairn", "\xEF\xBB\xBF" + cairn.read("mine.cairn"));
        QCOMPARE(cairn.run("import mine.cairn -o mine.cairn --json").json()["output"].toString(), "mine.cairn");
        QCOMPARE(cairn.read("mine.cairn"), levelText(level));
    }
};

CAIRN_TEST(ImportCommandTest);

} // namespace cairn::test

#include "ImportCommandTest.moc"
