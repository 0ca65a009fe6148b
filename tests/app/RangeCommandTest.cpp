#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <fstream>
#include <utility>

namespace cairn::test {

class RangeCommandTest : public QObject {
    Q_OBJECT

private slots:
    void includesTheLimitAndStopsAtDoors() {
        const Program program;
        saveLevel(levelFromRows({"2*0 0d 2*0"}), program / "hall.cairn");
        const QString range = "range hall.cairn --json --from ";
        const Ran ran = program.run(range + "0,0 --max-cost 30");
        QCOMPARE(ran.status, 0);
        QCOMPARE(compact(ran.json()["costs"]), "[0,10,20,30]");
        QCOMPARE(compact(program.run(range + "0,0 --max-cost 1e300 --block door").json()["cells"]),
                 "[[0,0,0],[1,0,0]]");
        QCOMPARE(program.run(range + "2,0 --max-cost 30 --block door").status, 1);
        QCOMPARE(program.run(range + "0,0 --max-cost -1").status, 2);
        QCOMPARE(program.run(range + "0,0 --max-cost nan").status, 2);
    }

    void aRepeatedExtraCostReplacesTheFirstAsInAGame() {
        const Program program;
        saveLevel(levelFromRows({"2*0"}), program / "hall.cairn");
        program.write("now.json", R"({"extra": [{"place": [1, 0], "cost": 5}, {"place": [1, 0, 0], "cost": 2}]})");
        const Ran ran = program.run("range hall.cairn --from 0,0 --max-cost 99 --conditions now.json --json");
        QCOMPARE(compact(ran.json()["costs"]), "[0,12]");
    }

    void takesConditionsAsPathDoes() {
        const Program program;
        saveLevel(levelFromRows({"5*0"}), program / "hall.cairn");
        const auto under = [&](const char* conditions, const QString& command) {
            std::ofstream(program / "now.json") << conditions;
            return program.run(command + " hall.cairn --json --conditions now.json --from 1,0");
        };
        const char* now = R"({"closed": [[0, 0], [1, 0]], "halt": [[3, 0]], "extra": [{"place": [2, 0], "cost": 5}]})";
        const Ran range = under(now, "range --max-cost 99 --paths");
        QCOMPARE(compact(range.json()["costs"]), "[0,15,25]");
        QCOMPARE(compact(range.json()["paths"][1]), "[[1,0,0],[2,0,0]]");
        QCOMPARE(under(now, "path --to 4,0 --to 3,0").json()["goal"].toInt(), 1);
        QCOMPARE(under(now, "path --to 4,0 --within 2").json()["cost"].toInt(), 15);
        QCOMPARE(under(now, "path --to 3,0 --max-cost 24").status, 1);
        QCOMPARE(under(now, "path --to 3,0 --within -1").status, 2);
        for (const auto& [damaged, message] :
             {std::pair(R"({"closed": [[5, 0]]})", "now.json: closed[0]: (5, 0) is off the map"),
              std::pair(R"({"extra": [{"place": [2, 0], "cost": -1}]})", "now.json: extra[0].cost"),
              std::pair(R"({"halt": [[1]]})", "now.json: halt[0]"), std::pair(R"({"halts": []})", "\"halts\""),
              std::pair(R"({"closed": [)", "now.json: line 1")}) {
            const Ran ran = under(damaged, "path --to 3,0");
            QVERIFY2(ran.status == 2 && ran.err.contains(message), qPrintable(ran.err));
        }
    }
};

CAIRN_TEST(RangeCommandTest);

} // namespace cairn::test

#include "RangeCommandTest.moc"
