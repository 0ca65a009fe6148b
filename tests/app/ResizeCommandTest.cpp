#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class ResizeCommandTest : public QObject {
    Q_OBJECT

private slots:
    void croppingTakesBackWhatWasAdded() {
        const Program program;
        const Ran grown = program.run("resize mine.cairn --left 2 --bottom 1 -o out.cairn --json");
        QCOMPARE(compact(QJsonArray{grown.json()["width"], grown.json()["height"]}), "[6,3]");
        QCOMPARE(program.run("resize out.cairn --left -2 --bottom -1 -o out.cairn").status, 0);
        QVERIFY(loadLevel(program / "out.cairn") == loadLevel(program / "mine.cairn"));
    }

    void croppingEverythingIsBadUsage() {
        const Program program;
        const Ran ran = program.run("resize mine.cairn --top -2 -o out.cairn");
        QCOMPARE(ran.status, 2);
        QVERIFY(ran.err.contains("mine.cairn: the level would be 4 x 0"));
        QVERIFY(!exists(program / "out.cairn"));
    }
};

CAIRN_TEST(ResizeCommandTest);

} // namespace cairn::test

#include "ResizeCommandTest.moc"
