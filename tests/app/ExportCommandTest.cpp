#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class ExportCommandTest : public QObject {
    Q_OBJECT

    static void setOptions(const Program& cairn, const ExportOptions& options) {
        Level level = loadLevel(cairn / "mine.cairn");
        level.exportOptions = options;
        saveLevel(level, cairn / "mine.cairn");
    }

    static QJsonValue jsonIn(const Program& cairn, const char* name) {
        return QJsonDocument::fromJson(cairn.read(name).c_str()).object();
    }

private slots:
    void flagsComeBeforeTheSavedOptions() {
        const Program cairn;
        setOptions(cairn, {"nav.json", {Axes::Godot, 2, {1, 2, 3}}});
        const std::string level = cairn.read("mine.cairn");
        QCOMPARE(cairn.run("export mine.cairn").status, 0);
        QCOMPARE(compact(jsonIn(cairn, "nav.json")["world"]["down"]), "[0,0,4]");
        QCOMPARE(jsonIn(cairn, "nav.json")["graphs"].toArray().size(), 3);

        const Ran ran = cairn.run("export --agent imp mine.cairn --axes unity --scale 0.5 --origin -1,0,2.5");
        QVERIFY2(ran.out.endsWith("nav.json: 1 agent, 0 routes\n"), qPrintable(ran.out + ran.err));
        const QJsonValue nav = jsonIn(cairn, "nav.json");
        QCOMPARE(compact(nav["world"]["down"]), "[0,0,-1]");
        QCOMPARE(compact(nav["world"]["origin"]), "[-1,0,2.5]");
        QCOMPARE(nav["graphs"][0]["agent"].toString(), "imp");
        QCOMPARE(cairn.read("mine.cairn"), level);
    }

    void aCairnnavMayBeNamedForUnity() {
        const Program cairn;
        setOptions(cairn, {.file = "nav.CairnNav.bytes"});
        QCOMPARE(cairn.run("export mine.cairn").status, 0);
        QCOMPARE(cairn.run("export mine.cairn -o nav.cairnnav").status, 0);
        QVERIFY(cairn.read("nav.CairnNav.bytes") == cairn.read("nav.cairnnav"));
        QCOMPARE(cairn.run("export mine.cairn -o nav.bytes").status, 2);
        cairn.write("other.cairnnav.bytes", "my own notes");
        QVERIFY(cairn.run("info other.cairnnav.bytes").err.contains("this is not a .cairnnav file"));
        cairn.write("game.cairnproj", R"({"format": "cairn-project", "version": 1, "levels": ["mine.cairn"]})");
        QCOMPARE(cairn.run("export game.cairnproj -o Assets --format cairnnav.bytes").status, 0);
        QVERIFY(cairn.read("Assets/mine.cairnnav.bytes") == cairn.read("nav.cairnnav"));
    }

    void checkTellsCurrentFromStaleAndDamaged_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"nav.json", "nav.cairnnav", "nav.cairnnav.bytes", "mesh.obj"})
            QTest::newRow(file) << file;
    }
    void checkTellsCurrentFromStaleAndDamaged() {
        QFETCH(QString, file);
        const Program cairn;
        const auto check = [&](const QString& flags = {}) {
            const Ran ran = cairn.run("export mine.cairn --check --json -o " + file + flags);
            return QString("%1 %2").arg(ran.status).arg(ran.json()["status"].toString());
        };
        QCOMPARE(check(), "1 missing");
        QCOMPARE(cairn.names().size(), 1U);
        QCOMPARE(cairn.run("export mine.cairn -o " + file).status, 0);
        const std::string written = cairn.read(file.toStdString());
        QCOMPARE(check(), "0 current");
        QCOMPARE(check(" --scale 2"), "1 stale");
        setOptions(cairn, {{}, {Axes::Unreal}});
        QVERIFY(cairn.run("export mine.cairn --check -o " + file).out.contains("without --check"));
        QCOMPARE(check(" --axes cairn"), "0 current");
        QCOMPARE(cairn.read(file.toStdString()), written);
        cairn.write(file.toStdString(), written.substr(0, written.size() - 3));
        QCOMPARE(check(" --axes cairn"), "2 damaged");
    }

    void theFlagsAboutTablesChangeNothing() {
        const Program cairn;
        QCOMPARE(cairn.run("export mine.cairn -o with.cairnnav --tables").status, 0);
        QCOMPARE(cairn.run("export mine.cairn -o without.cairnnav --no-tables").status, 0);
        QVERIFY(cairn.read("with.cairnnav") == cairn.read("without.cairnnav"));
    }

    void theHashMustBeThere() {
        const Program cairn;
        copy_file(sourceFile("tests/data/version-1.nav.json"), cairn / "old.json");
        const Ran old = cairn.run("export mine.cairn --check -o old.json");
        QCOMPARE(old.status, 1);
        QVERIFY(old.out.contains("an earlier Cairn"));
        cairn.write("other.json", "{\"levelHash\": \"0\"}");
        QCOMPARE(cairn.run("export mine.cairn --check -o other.json").status, 2);
    }

    void aCostMapSaysWhatItLeavesOut() {
        const Program cairn;
        saveLevel(levelFromRows({"0 4g"}), cairn / "flat.cairn");
        const Ran ran = cairn.run("export flat.cairn -o costs.csv");
        QCOMPARE(cairn.read("costs.csv"), "10,15\n");
        QVERIFY(ran.err.contains("heights"));
        QCOMPARE(cairn.run("export flat.cairn -o costs.png").status, 0);
        QCOMPARE(cairn.run("export flat.cairn -o costs.png --check").status, 0);
    }

    void aChangedLoaderIsKept() {
        const Program cairn;
        const auto copy = [&](const QString& language) {
            return cairn.run("export mine.cairn -o nav.json --json --loader " + language).json()["loader"].toString();
        };
        for (const auto& [language, name] : {std::pair("csharp", "CairnNav.cs"), {"gdscript", "cairn_nav.gd"}}) {
            QCOMPARE(copy(language), "copied");
            QCOMPARE(cairn.read(name), readBytes(sourceFile("resources/loaders") / name));
            QCOMPARE(copy(language), "current");
            cairn.write(name, "mine");
            QCOMPARE(copy(language), "kept");
            QCOMPARE(cairn.read(name), "mine");
        }
    }

    void theSavedFileMustBeAnExport() {
        const Program cairn;
        cairn.write("package.json", "{}");
        setOptions(cairn, {"package.json"});
        const Ran ran = cairn.run("export mine.cairn --force");
        QCOMPARE(ran.status, 2);
        QVERIFY(ran.err.contains("not an earlier export"));
        QCOMPARE(cairn.read("package.json"), "{}");
    }

    void anExportIsNoLevel() {
        const Program cairn;
        QCOMPARE(cairn.run("export mine.cairn -o nav.cairnnav").status, 0);
        copy_file(cairn / "nav.cairnnav", cairn / "nav.bytes");
        for (const QString file : {"nav.cairnnav", "nav.bytes"}) {
            const Ran ran = cairn.run("check " + file);
            QCOMPARE(ran.status, 2);
            QVERIFY(ran.err.contains("open the level that it came from"));
        }
    }
};

CAIRN_TEST(ExportCommandTest);

} // namespace cairn::test

#include "ExportCommandTest.moc"
