#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class PathCommandTest : public QObject {
    Q_OBJECT

    Program cairn_;

private slots:
    void initTestCase() {
        Level level = levelFromRows({"0 0d 0 2 9 0w"});
        level.agents.push_back({"goat", {.jump = 7}});
        saveLevel(level, cairn_ / "hall.cairn");
    }

    void givesCellsMovesAndTheSmoothedPath() {
        const QJsonValue path = cairn_.run("path hall.cairn --from 0,0 --to 3,0,2 --json").json();
        QCOMPARE(path["cost"].toDouble(), 50.0);
        QCOMPARE(compact(path["cells"]), "[[0,0,0],[1,0,0],[2,0,0],[3,0,2]]");
        QCOMPARE(compact(path["moves"]), R"(["walk","walk","jump"])");
        QCOMPARE(compact(path["smooth"]["points"]), "[[0,0,0],[2,0,0],[3,0,2]]");
        QCOMPARE(path["smooth"]["cost"].toDouble(), 50.0);
        QVERIFY(path["optimal"].toBool() && path["expanded"].toInt() > 0);
        QVERIFY(!cairn_.run("path hall.cairn --from 0,0 --to 3,0 --heuristic manhattan --json")
                     .json()["optimal"]
                     .toBool(true));
    }

    void onlyOkExitsZero_data() {
        QTest::addColumn<QString>("status");
        QTest::newRow("--from 0,0 --to 0,0") << "ok";
        QTest::newRow("--from 0,0 --to 4,0") << "unreachable";
        QTest::newRow("--from 0,0 --to 4,0 --agent goat") << "ok";
        QTest::newRow("--from 0,0 --to 2,0 --block door") << "unreachable";
        QTest::newRow("--from -1,0 --to 0,0") << "start-blocked";
        QTest::newRow("--from 0,0 --to 5,0") << "goal-blocked";
        QTest::newRow("--from 0,0 --to 5,0 --partial") << "partial";
        QTest::newRow("--from 0,0 --to 1000000000,-1000000000 --partial") << "partial";
    }
    void onlyOkExitsZero() {
        QFETCH(QString, status);
        const QString command = QString("path hall.cairn ") + QTest::currentDataTag();
        const Ran ran = cairn_.run(command);
        QCOMPARE(ran.status, status == "ok" ? 0 : 1);
        QVERIFY(ran.out.startsWith(status));
        QCOMPARE(cairn_.run(command + " --json").json()["status"].toString(), status);
    }

    void answersManyQueriesInOrder() {
        std::string queries;
        for (int i = 0; i < 700; ++i)
            queries += "0,0 " + std::to_string(i % 3) + ",0,0\n";
        cairn_.write("queries.txt", queries + "0,0 4,0\n");
        const Ran ran = cairn_.run("path hall.cairn --queries queries.txt --brief --json");
        QCOMPARE(ran.status, 0);
        for (int i = 0; i < 700; ++i)
            QCOMPARE(ran.json(i)["cost"].toInt(-1), i % 3 * 10);
        QCOMPARE(ran.json(700)["status"].toString(), "unreachable");
        QVERIFY(!ran.out.contains("cells"));
    }
};

CAIRN_TEST(PathCommandTest);

} // namespace cairn::test

#include "PathCommandTest.moc"
