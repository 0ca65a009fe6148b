#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <cairn/LevelBuilder.h>

namespace cairn::test {

class SimulateCommandTest : public QObject {
    Q_OBJECT

    Program cairn_;

private slots:
    void initTestCase() {
        LevelBuilder level(Shape::Square8, 10, 3);
        level.setLayer("gate");
        for (int y = 0; y < 3; ++y)
            level.paint({5, y}, "gate");
        level.save(cairn_ / "yard.cairn");
        cairn_.write("units.txt", "0,1 9,1\n9,1 0,1\n");
    }

    void tracesEachStepAndSaysWhenEachArrived() {
        const Ran ran = cairn_.run("simulate yard.cairn --units units.txt --seconds 5 --trace trace.jsonl --json");
        QCOMPARE(ran.status, 0);
        for (const int unit : {0, 1})
            QVERIFY(std::abs(ran.json()["arrivals"][unit].toDouble() - 3.3) < 0.3);
        const QStringList trace = QString::fromStdString(cairn_.read("trace.jsonl")).trimmed().split('\n');
        QCOMPARE(trace.size(), 151);
        QCOMPARE(trace.last(), "[[9,1,0],[0,1,0]]");
    }

    void tellsTheBlockedFromTheLate() {
        const Ran shut = cairn_.run("simulate yard.cairn --units units.txt --seconds 5 --block gate");
        QCOMPARE(shut.status, 1);
        QCOMPARE(shut.out, "0 of 2 units arrived; 2 blocked, 0 still on the way\n");
        QVERIFY(cairn_.run("simulate yard.cairn --units units.txt --seconds 1 --one-per-cell")
                    .out.endsWith("2 still on the way\n"));
    }

    void refusesBadInput() {
        cairn_.write("far.txt", "0,1 9,1\n0,0 90,1\n");
        const Ran far = cairn_.run("simulate yard.cairn --units far.txt --seconds 5");
        QVERIFY(far.status == 2 && far.err.contains("far.txt") && far.err.contains("unit 2"));
        QCOMPARE(cairn_.run("simulate yard.cairn --units units.txt --seconds nan").status, 2);
        QCOMPARE(cairn_.run("simulate yard.cairn --units units.txt --seconds 1 --trace yard.cairn").status, 2);
    }
};

CAIRN_TEST(SimulateCommandTest);

} // namespace cairn::test

#include "SimulateCommandTest.moc"
