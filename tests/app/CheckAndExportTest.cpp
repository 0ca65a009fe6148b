#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class CheckAndExportTest : public QObject {
    Q_OBJECT

    static Level walledLevel(const std::string& lastRow) {
        Level level = levelFromRows({"0 5 0", "0 5 0", lastRow});
        level.routes.push_back({"patrol", "", {{{0, 0}, {2, 0}}}});
        return level;
    }

private slots:
    void aSoundLevelPassesAndExports() {
        const Program cairn;
        const Ran ran = cairn.run("check mine.cairn --json");
        QCOMPARE(ran.status, 0);
        QCOMPARE(ran.json()["routes"][0]["status"].toString(), "ok");
        QVERIFY(ran.json()["checks"][0]["passed"].toBool() && ran.json()["checks"][1]["passed"].toBool());
        QVERIFY(cairn.run("export mine.cairn -o nav.json --json").json()["written"].toBool());
        QCOMPARE(QJsonDocument::fromJson(cairn.read("nav.json").c_str()).object().value("format"), "cairn-nav");
    }

    void theOrderOfKeysIsPrinted() {
        const Program cairn;
        Level level = levelFromRows({"0 0 0d 0"});
        level.markers = {{"start", "spawn", {1, 0}}, {"brass", "", {0, 0}}, {"exit", "goal", {3, 0}}};
        level.markers[1].opens = "door";
        saveLevel(level, cairn / "keys.cairn");
        QVERIFY(cairn.run("check keys.cairn").out.contains("order for agent: start -> brass (opens door) -> exit\n"));
        QCOMPARE(cairn.run("check keys.cairn --json").json()["orders"][0]["steps"][1]["name"].toString(), "exit");
        level.markers[1].place = {3, 0};
        saveLevel(level, cairn / "keys.cairn");
        const Ran ran = cairn.run("check keys.cairn --json --strict");
        QCOMPARE(ran.status, 1);
        QCOMPARE(compact(ran.json()["lockedDoors"][0]["place"]), "[2,0,0]");
    }

    void aDetourFailsOnlyWhenStrict() {
        const Program cairn;
        saveLevel(walledLevel("0 0 0"), cairn / "wall.cairn");
        const Ran ran = cairn.run("check wall.cairn");
        QCOMPARE(ran.status, 0);
        QVERIFY(ran.out.contains("route patrol: detour, cost 60"));
        QCOMPARE(cairn.run("check wall.cairn --strict").status, 1);
        QCOMPARE(cairn.run("export wall.cairn -o nav.json").status, 0);
    }

    void aBrokenRouteStopsTheExportUnlessForced() {
        const Program cairn;
        saveLevel(walledLevel("0 5 0"), cairn / "wall.cairn");
        const Ran ran = cairn.run("check wall.cairn --json");
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.json()["routes"][0]["legs"][0]["reason"].toString(), "rise of 5 at (1, 0); agent jumps 2");
        QCOMPARE(ran.json()["problems"][0]["severity"].toString(), "error");
        QCOMPARE(compact(ran.json()["problems"][0]["place"]), "[1,0,5]");

        cairn.write("nav.json", "old");
        QCOMPARE(cairn.run("export wall.cairn -o nav.json").status, 1);
        QCOMPARE(cairn.read("nav.json"), "old");
        QCOMPARE(cairn.run("export wall.cairn -o nav.json --force").status, 0);
        QVERIFY(cairn.read("nav.json").starts_with('{'));
    }

    void aCheckFailsOnItsCostOrItsExpectation() {
        const Program cairn;
        Level level = flatLevel(3, 1);
        level.checks = {{"exact", "", {0, 0}, {2, 0}, true, 20},
                        {"costly", "", {0, 0}, {2, 0}, true, 19.9},
                        {"sealed", "", {0, 0}, {2, 0}, false}};
        saveLevel(level, cairn / "checks.cairn");
        const Ran ran = cairn.run("check checks.cairn");
        QCOMPARE(ran.status, 1);
        QVERIFY(ran.out.startsWith("check exact: passed\ncheck costly: failed\ncheck sealed: failed\n"));
    }
};

CAIRN_TEST(CheckAndExportTest);

} // namespace cairn::test

#include "CheckAndExportTest.moc"
