#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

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
};

CAIRN_TEST(RangeCommandTest);

} // namespace cairn::test

#include "RangeCommandTest.moc"
