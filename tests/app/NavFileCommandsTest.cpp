#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <QtEndian>

namespace cairn::test {

class NavFileCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void answerAsForTheLevel_data() {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"path %1 --from 0,0 --to 3,1", "path %1 --from 2,1 --to 3,1 --agent imp --json",
              "path %1 --from 0,0 --to 3,0 --block planks --partial --json", "path %1 --from 1,1 --to 0,0",
              "path %1 --queries queries.txt --heuristic none --json", "range %1 --from 0,0 --max-cost 40 --json"})
            QTest::newRow(command) << command;
    }
    void answerAsForTheLevel() {
        QFETCH(QString, command);
        const Program program;
        program.write("queries.txt", "0,0 3,0\n3,1 0,0\n9,9 0,0\n");
        QCOMPARE(program.run("export mine.cairn -o mine.cairnnav").status, 0);
        const Ran level = program.run(command.arg("mine.cairn")), exported = program.run(command.arg("mine.cairnnav"));
        QVERIFY(!level.out.isEmpty());
        QCOMPARE(exported.out, level.out);
        QCOMPARE(exported.status, level.status);
    }

    void infoKnowsItByItsContent() {
        const Program program;
        program.run("export mine.cairn -o mine.cairnnav");
        rename(program / "mine.cairnnav", program / "asset.bytes");
        QCOMPARE(program.run("info asset.bytes --json").json(), program.run("info mine.cairn --json").json());
    }

    void badInputIsNamed() {
        const Program program;
        program.run("export mine.cairn -o mine.cairnnav");
        QVERIFY(program.run("path mine.cairnnav --from 0,0 --to 1,0 --agent elf")
                    .err.contains("it has \"miner\", \"imp\""));
        program.write("cut.cairnnav", program.read("mine.cairnnav").substr(0, 1000));
        program.write("empty.cairnnav", "");
        create_directory(program / "folder.cairnnav");
        for (const QString name : {"cut", "empty", "folder", "missing"}) {
            const Ran ran = program.run("info " + name + ".cairnnav");
            QCOMPARE(ran.status, 2);
            QVERIFY2(ran.err.startsWith("cairn: " + name + ".cairnnav: "), qPrintable(ran.err));
        }
    }

    /// FlatBuffers' own compiler stands for a reader in another language.
    void thePublishedSchemaReadsEachPart() {
        const Program program;
        program.run("export mine.cairn -o mine.cairnnav");
        const auto decoded = [&](const std::string& bytes, const QString& root) {
            program.write("part.bin", bytes);
            const QString folder = QString::fromStdU16String(program.path().u16string());
            QProcess::execute(CAIRN_FLATC,
                              {"--json", "--strict-json", "--size-prefixed", "--root-type", root, "-o", folder,
                               QString(CAIRN_SOURCE_DIR) + "/engine/runtime/navfile/binary/cairnnav.fbs", "--",
                               folder + "/part.bin"});
            return QJsonValue(QJsonDocument::fromJson(program.read("part.json").c_str()).object());
        };
        const std::string file = program.read("mine.cairnnav");
        const QJsonValue overview = decoded(file, "cairn.schema.Overview");
        QCOMPARE(overview["version"].toInt(), 3);
        QCOMPARE(overview["agents"][1]["name"].toString(), "imp");
        QCOMPARE(overview["links"][0]["end"]["z"].toInt(), 4);

        const std::size_t second = (4 + qFromLittleEndian<quint32>(file.data()) + 8 + 15) / 16 * 16;
        const QJsonValue graph = decoded(file.substr(second), "cairn.schema.PackedGraph");
        QCOMPARE(compact(graph["chunks"].toArray()), "[2,0,1]");
        const QJsonValue east = graph["moves"][0];
        QCOMPARE(compact(QJsonArray{east["right"], east["down"], east["up"], east["length"]}), "[1,0,1,10000]");
    }
};

CAIRN_TEST(NavFileCommandsTest);

} // namespace cairn::test

#include "NavFileCommandsTest.moc"
