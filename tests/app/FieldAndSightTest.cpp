#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class FieldAndSightTest : public QObject {
    Q_OBJECT

private slots:
    void answersFromALevelAndFromItsExport() {
        const Program program;
        saveLevel(levelFromRows({"0 0d 0 -3"}), program / "hall.cairn");
        program.write("now.json", R"({"extra": [{"place": [1, 0], "cost": 5}]})");
        QCOMPARE(program.run("export hall.cairn -o hall.cairnnav --force").status, 0);
        for (const QString file : {"hall.cairn", "hall.cairnnav"}) {
            const QJsonValue field = program.run("field " + file + " --to 0,0 --conditions now.json --json").json();
            QCOMPARE(compact(field["cells"]), "[[0,0,0],[1,0,0],[2,0,0]]");
            QCOMPARE(compact(field["costs"]), "[0,10,25]");
            QCOMPARE(compact(field["next"]), "[-1,0,1]");
            QCOMPARE(program.run("field " + file + " --to 1,0 --block door").status, 1);

            const QString sight = "sight " + file + " --from 0,0 ";
            QCOMPARE(program.run(sight + "--to 2,0").out, "visible\n");
            const Ran hidden = program.run(sight + "--to 2,0 --block door --json");
            QCOMPARE(hidden.status, 1);
            QCOMPARE(hidden.json()["reason"].toString(), "closed door at (1, 0) is in the way");
            QCOMPARE(compact(program.run(sight + "--range 1 --json").json()["cells"]), "[[0,0,0],[1,0,0]]");
        }
    }

    void refusesBadInput_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("field tank.cairn --to 0,0") << "has a turnCost";
        QTest::newRow("field mine.cairn --to 0,999") << "--to: (0, 999) is off the map";
        QTest::newRow("sight mine.cairn --from 999,0 --to 0,0") << "--from: (999, 0) is off the map";
        QTest::newRow("sight mine.cairn --from 0,0") << "--to or --range";
        QTest::newRow("sight mine.cairn --from 0,0 --range nan") << "--range";
    }
    void refusesBadInput() {
        QFETCH(QString, message);
        const Program program;
        Level level = flatLevel(2, 2);
        level.agents.front().mobility.turnCost = 5;
        saveLevel(level, program / "tank.cairn");
        const Ran ran = program.run(QTest::currentDataTag());
        QCOMPARE(ran.status, 2);
        QVERIFY2(ran.err.contains(message), qPrintable(ran.err));
    }
};

CAIRN_TEST(FieldAndSightTest);

} // namespace cairn::test

#include "FieldAndSightTest.moc"
