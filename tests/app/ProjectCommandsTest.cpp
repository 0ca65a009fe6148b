#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class ProjectCommandsTest : public QObject {
    Q_OBJECT

    /// "one" matches the project, and the mud of "two" has drifted.
    static void makeGame(const Program& cairn, const std::string& levels, const std::string& more = {}) {
        Level level = levelFromRows({"0 0m 0"});
        saveLevel(level, cairn / "two.cairn");
        level.layers[1].penalty = 50;
        saveLevel(level, cairn / "one.cairn");
        cairn.write("bad.cairn", "{");
        cairn.write("game.cairnproj", R"({"format": "cairn-project", "version": 1, "levels": [)" + levels +
                                          R"(], "layers": [{"name": "mud", "key": "z", "penalty": 50}])" + more + "}");
    }

private slots:
    void checkWarnsOfDriftInEveryReport() {
        const Program cairn;
        makeGame(cairn, R"("one.cairn", "two.cairn", ".\\two.cairn")");
        QCOMPARE(cairn.run("check game.cairnproj").status, 0);
        const Ran ran = cairn.run("check two.cairn game.cairnproj --strict --json --junit r.xml --html r.html");
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.out.count('\n'), 2);
        QCOMPARE(ran.json()["problems"][0]["kind"].toString(), "project-drift");
        QVERIFY(ran.json(1)["problems"].toArray().empty());
        for (const char* report : {"r.xml", "r.html"})
            QVERIFY(QString::fromStdString(cairn.read(report)).contains("penalty is 30, not 50"));
        QVERIFY(!QString::fromStdString(cairn.read("r.html")).contains("<figure>"));
        QCOMPARE(cairn.run("check game.cairnproj --html game.cairnproj").status, 2);
    }

    void syncGoesOnAndWritesNothingTwice() {
        const Program cairn;
        makeGame(cairn, R"("gone.cairn", "bad.cairn", "one.cairn", "two.cairn")");
        const std::string two = cairn.read("two.cairn");
        QVERIFY(cairn.run("sync game.cairnproj --dry-run").out.contains("would update two.cairn"));
        QCOMPARE(cairn.read("two.cairn"), two);
        const Ran ran = cairn.run("sync game.cairnproj --json");
        QCOMPARE(ran.status, 2);
        QVERIFY(ran.err.contains("gone.cairn") && ran.err.contains("bad.cairn: line 1"));
        QVERIFY(ran.json(2)["changes"].toArray().empty() && ran.json(3)["changes"].toArray().size() == 1);
        QVERIFY(!cairn.run("sync game.cairnproj --json").out.contains(R"("written": true)"));
        QCOMPARE(cairn.run("path two.cairn --from 0,0 --to 2,0 --json").json()["cost"].toDouble(), 70);
        const Ran checked = cairn.run("check game.cairnproj --strict");
        QCOMPARE(checked.status, 2);
        QVERIFY(checked.out.contains("4 levels: 2 passed, 0 failed, 2 unreadable"));
    }

    void aFailedSyncLeavesTheLevelWhole() {
        const Program cairn;
        makeGame(cairn, R"("hexes.cairn", "two.cairn", "one.cairn")", R"(, "agents": [{"name": "ogre", "size": 2}])");
        saveLevel(flatLevel(3, 3, Shape::HexOddR), cairn / "hexes.cairn");
        std::filesystem::permissions(cairn / "two.cairn", std::filesystem::perms::owner_read);
        const std::string before = cairn.read("hexes.cairn") + cairn.read("two.cairn");
        const Ran ran = cairn.run("sync game.cairnproj");
        QCOMPARE(ran.status, 2);
        QVERIFY(ran.err.contains("hexes.cairn: the project's agent \"ogre\""));
        QVERIFY(ran.err.contains("two.cairn: cannot be written"));
        QVERIFY(ran.out.contains("1 updated, 0 unchanged, 2 failed"));
        QCOMPARE(cairn.read("hexes.cairn") + cairn.read("two.cairn"), before);
    }

    void exportUsesTheFolderOrALevelsOwnFile() {
        const Program cairn;
        makeGame(cairn, R"("one.cairn", "own.cairn")", R"(, "exportOptions": {"folder": "nav", "format": "cairnnav"})");
        Level own = flatLevel(2, 2);
        own.exportOptions.file = "mine.json";
        saveLevel(own, cairn / "own.cairn");
        QCOMPARE(cairn.run("export game.cairnproj --check").status, 1);
        QVERIFY(!exists(cairn / "nav"));
        QCOMPARE(cairn.run("export game.cairnproj --json").json(1)["file"].toString(), "own.cairn");
        QVERIFY(exists(cairn / "nav/one.cairnnav") && exists(cairn / "mine.json"));
        QCOMPARE(cairn.run("export game.cairnproj --check").status, 0);
        QCOMPARE(cairn.run("export game.cairnproj --check --scale 2").status, 1);
        QCOMPARE(cairn.run("export game.cairnproj -o costs --format csv").status, 0);
        QVERIFY(exists(cairn / "costs/one.csv") && exists(cairn / "costs/own.csv"));
        QCOMPARE(cairn.run("export game.cairnproj -o all.json").status, 2);
    }

    void exportReplacesNoOtherFile() {
        const Program cairn;
        makeGame(cairn, R"("one.cairn", "old/two.cairn", "two.cairn")", R"(, "exportOptions": {"folder": "."})");
        create_directory(cairn / "old");
        copy_file(cairn / "one.cairn", cairn / "old/two.cairn");
        cairn.write("one.json", "precious");
        const Ran ran = cairn.run("export game.cairnproj");
        QCOMPARE(ran.status, 2);
        QCOMPARE(cairn.read("one.json"), "precious");
        QVERIFY(ran.err.contains("as old/two.cairn does"));
        QCOMPARE(cairn.run("export old/two.cairn -o two.json --check").status, 0);
    }

    void nothingToDoIsAnError() {
        const Program cairn;
        makeGame(cairn, "");
        cairn.write("none.txt", "# from to\n");
        for (const char* command :
             {"check game.cairnproj", "sync game.cairnproj", "export game.cairnproj -o nav", "sync one.cairn",
              "path one.cairn --queries none.txt", "bench one.cairn --queries none.txt"}) {
            const Ran ran = cairn.run(command);
            QVERIFY2(ran.status == 2 && !ran.err.isEmpty(), command);
        }
    }
};

CAIRN_TEST(ProjectCommandsTest);

} // namespace cairn::test

#include "ProjectCommandsTest.moc"
