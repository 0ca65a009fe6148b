#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class UsageTest : public QObject {
    Q_OBJECT

private slots:
    void everyCommandHasHelp() {
        const Program cairn;
        const Ran overview = cairn.run("--help");
        QCOMPARE(overview.status, 0);
        for (const QString command : {"import", "info", "path", "check", "export"}) {
            QVERIFY(overview.out.contains(command));
            const Ran help = cairn.run(command + " --help");
            QCOMPARE(help.status, 0);
            QVERIFY(help.out.contains("--json"));
        }
    }

    void refusesWithStatusTwoAndWritesNothing_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("") << "cairn [OPTIONS] [SUBCOMMAND]";
        QTest::newRow("dance") << "dance";
        QTest::newRow("info") << "LEVEL";
        QTest::newRow("info absent.cairn") << "absent.cairn";
        QTest::newRow("check cut.cairn --json") << "cut.cairn: line 1";
        QTest::newRow("import cut.cairn -o mine.cairn") << "cut.cairn: line 1";
        QTest::newRow("import mine.cairn -o absent/new.cairn") << "absent/new.cairn: cannot be written";
        QTest::newRow("import mine.cairn -o .") << "cannot be written";
        QTest::newRow("export mine.cairn -o absent/nav.json") << "absent/nav.json: cannot be written";
        QTest::newRow("export mine.cairn -o nav.txt") << "nav.txt";
        QTest::newRow("export mine.cairn -o mine.cairn") << "the file being read";
        QTest::newRow("export mine.cairn") << "--output is required";
        QTest::newRow("export mine.cairn -o nav.json --agent elf") << "no agent named \"elf\"";
        QTest::newRow("export mine.cairn -o nav.json --scale nan") << "--scale";
        QTest::newRow("export mine.cairn -o nav.json --origin 1,2") << "--origin";
        QTest::newRow("export mine.cairn -o nav.cairnnav --loader csharp") << "only a .json";
        QTest::newRow("export mine.cairn -o nav.json --loader javascript") << "the npm package";
        QTest::newRow("export mine.cairn -o costs.csv") << "(1, 0) has 2 surfaces";
        QTest::newRow("export mine.cairn -o costs.png --agent imp --agent miner") << "one agent";
        QTest::newRow("path mine.cairn") << "--from";
        QTest::newRow("path mine.cairn --from 0 --to 1,0") << "--from: expected a cell, as X,Y";
        QTest::newRow("path mine.cairn --from 0,0 --to 1,0 --agent elf") << "no agent named \"elf\"";
        QTest::newRow("path mine.cairn --from 0,0 --to 1,0 --block ice") << "no layer named \"ice\"";
        QTest::newRow("path mine.cairn --from 0,0 --to 1,0 --heuristic luck") << "luck";
        QTest::newRow("path mine.cairn --queries cut.cairn") << "cut.cairn: line 1";
    }
    void refusesWithStatusTwoAndWritesNothing() {
        QFETCH(QString, message);
        const Program cairn;
        const std::string level = cairn.read("mine.cairn");
        cairn.write("cut.cairn", "{\"format\": ");
        const Ran ran = cairn.run(QTest::currentDataTag());
        QCOMPARE(ran.status, 2);
        QVERIFY2(ran.err.contains(message), qPrintable(ran.err));
        QCOMPARE(ran.out, "");
        QCOMPARE(cairn.names().size(), 2U);
        QCOMPARE(cairn.read("mine.cairn"), level);
    }
};

CAIRN_TEST(UsageTest);

} // namespace cairn::test

#include "UsageTest.moc"
