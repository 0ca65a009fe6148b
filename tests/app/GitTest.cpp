#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class GitTest : public QObject {
    Q_OBJECT

    static Ran git(const Program& program, const QString& arguments) {
        QProcess process;
        process.setWorkingDirectory(QString::fromStdU16String(program.path().u16string()));
        process.start("git",
                      QProcess::splitCommand("-c user.name=test -c user.email=test@example.invalid " + arguments));
        if (!process.waitForFinished()) return {};
        return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
    }

    static Ran mergeBranches(const Program& program, const std::string& ours, const std::string& theirs) {
        const auto commit = [&](const std::string& row) {
            saveLevel(levelFromRows({row}), program / "the keep.cairn");
            git(program, "add .");
            git(program, "commit -m edit");
        };
        git(program, "init -b main");
        program.run("git-setup");
        commit("0 0 0");
        git(program, "checkout -b other");
        commit(theirs);
        git(program, "checkout main");
        commit(ours);
        return git(program, "merge --no-edit other");
    }

private slots:
    void initTestCase() {
        for (const QString& name : QProcessEnvironment::systemEnvironment().keys())
            if (name.startsWith("GIT_")) qunsetenv(qPrintable(name));
        qputenv("GIT_CONFIG_NOSYSTEM", "1");
        qputenv("GIT_CONFIG_GLOBAL", QProcess::nullDevice().toUtf8());
    }

    void editsInOneRowMerge() {
        const Program program;
        QCOMPARE(mergeBranches(program, "1 0 0", "0 0g 0").status, 0);
        QVERIFY(loadLevel(program / "the keep.cairn") == levelFromRows({"1 0g 0"}));
        QCOMPARE(git(program, "diff HEAD~1").out, "the keep.cairn:\n  painted \"grass\": 1 cell at (1, 0)\n");
    }

    void aConflictLeavesALevelThatOpens() {
        const Program program;
        const Ran merged = mergeBranches(program, "0 1 0", "0 2 0");
        QCOMPARE(merged.status, 1);
        QVERIFY(merged.out.contains("the keep.cairn: both sides changed the cell (1, 0); theirs is 2"));
        const Ran checked = program.run("check \"the keep.cairn\" --json");
        QCOMPARE(checked.status, 1);
        QCOMPARE(checked.json()["problems"][0]["kind"].toString(), "merge-conflict");
    }

    void diffGoesOnPastConflictsAndDamage() {
        const Program program;
        mergeBranches(program, "0 1 0", "0 2 0");
        const Ran unmerged = git(program, "diff --cached");
        QCOMPARE(unmerged.status, 0);
        QCOMPARE(unmerged.out, "the keep.cairn:\n  unmerged; cairn check lists its conflicts\n");
        git(program, "merge --abort");
        program.write("the keep.cairn", "{ half a level");
        const Ran damaged = git(program, "diff");
        QCOMPARE(damaged.status, 0);
        QVERIFY(damaged.out.startsWith("the keep.cairn:\n  the new version: line 1, column"));
        QCOMPARE(program.run("diff \"the keep.cairn\"").status, 2);
    }

    void aCrissCrossMergeAsksAgain() {
        const Program program;
        mergeBranches(program, "0 1 0", "0 2 0");
        for (const char* command : {"merge --abort", "tag first", "merge -s ours --no-edit other", "checkout other",
                                    "merge -s ours --no-edit first"})
            QCOMPARE(git(program, command).status, 0);
        QCOMPARE(git(program, "merge --no-edit main").status, 1);
        const Level level = loadLevel(program / "the keep.cairn");
        QVERIFY(level.columns == levelFromRows({"0 2 0"}).columns);
        QCOMPARE(level.conflicts.size(), 1U);
        QCOMPARE(level.conflicts[0].theirs, "1");
    }

    void aRebaseSaysWhoseSideIsWhich() {
        const Program program;
        mergeBranches(program, "0 1 0", "0 2 0");
        git(program, "merge --abort");
        const QString explained =
            "theirs is 1 (in a rebase, ours is the upstream branch and theirs is your own commit)";
        QVERIFY(QString(git(program, "rebase other").out).contains(explained));
        const auto problem = program.run("check \"the keep.cairn\" --json").json()["problems"][0];
        QVERIFY(problem["message"].toString().endsWith(explained));
        QCOMPARE(problem["fix"].toString(), "Keep upstream's");
    }

    void settingUpTwiceAddsOneRule() {
        const Program program;
        git(program, "init");
        program.write(".gitattributes", "*.png binary");
        QCOMPARE(program.run("git-setup").status, 0);
        QCOMPARE(program.run("git-setup .").status, 0);
        QCOMPARE(program.read(".gitattributes"), "*.png binary\n*.cairn merge=cairn diff=cairn\n");
        QCOMPARE(program.run("git-setup missing").status, 2);
    }
};

CAIRN_TEST(GitTest);

} // namespace cairn::test

#include "GitTest.moc"
