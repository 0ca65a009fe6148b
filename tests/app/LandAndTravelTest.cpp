#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <cairn/LevelBuilder.h>

namespace cairn::test {

class LandAndTravelTest : public QObject {
    Q_OBJECT

    Program cairn_;

private slots:
    void generateReplacesNothingUnasked() {
        QCOMPARE(cairn_.run("generate -o land.cairn --size 40,30 --style caves --seed 7").status, 0);
        QCOMPARE(cairn_.run("check land.cairn --strict").status, 0);
        const std::string first = cairn_.read("land.cairn");
        const Ran again = cairn_.run("generate -o land.cairn --seed 8");
        QVERIFY(again.status == 2 && again.err.contains("--force") && cairn_.read("land.cairn") == first);
    }

    void generateNamesTheSettingAtFault() {
        for (const QString flag : {"--size 0,4", "--size 9,99999", "--water 200", "--style moon", "--shape round"}) {
            const Ran ran = cairn_.run("generate -o bad.cairn " + flag);
            QVERIFY2(ran.status == 2 && ran.err.contains(flag.section(' ', 0, 0)), qPrintable(ran.err));
        }
        QVERIFY(!exists(cairn_ / "bad.cairn"));
    }

    void travelTimesEachTripAndFailsOnNone() {
        LevelBuilder level(Shape::Square4, 10, 1);
        level.setMarker("start", {0, 0}, "spawn");
        level.setMarker("exit", {9, 0}, "goal");
        level.save(cairn_ / "open.cairn");
        QCOMPARE(cairn_.run("travel open.cairn --json").json()["trips"][0]["seconds"].toDouble(), 3.0);
        level.setLayer("wall", {.blocked = true});
        level.paint({5, 0}, "wall");
        level.save(cairn_ / "shut.cairn");
        const Ran shut = cairn_.run("travel shut.cairn");
        QVERIFY(shut.status == 1 && shut.out.contains("start to exit: no way"));
    }
};

CAIRN_TEST(LandAndTravelTest);

} // namespace cairn::test

#include "LandAndTravelTest.moc"
