#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class BenchEditsTest : public QObject {
    Q_OBJECT

    static Ran bench(const Program& cairn, const std::string& edits) {
        saveLevel(levelFromRows({"40*0", "0 38*_ 0", "40*0"}, Shape::Square4), cairn / "loop.cairn");
        cairn.write("queries.txt", "0,0 39,0\n");
        cairn.write("edits.txt", edits);
        return cairn.run("bench loop.cairn --queries queries.txt --edits edits.txt --smooth --json");
    }

private slots:
    void eachRoundIsAskedAgain() {
        const Program cairn;
        const Ran ran = bench(cairn, "20,0=_\r\n\n20,2=_\n19,1=0  20,1=0 21,1=0\n20,0=0\n");
        QCOMPARE(ran.json()["totalCost"].toDouble(), 390);
        QCOMPARE(compact(ran.json()["roundCosts"]), "[430,0,410,390]");
        QCOMPARE(ran.json()["tables"].toString(), "hierarchy");
    }

    void aBadEditIsNamed() {
        const Program cairn;
        for (const auto& [edit, cause] :
             {std::pair("40,0=0", "(40, 0) is off the map"), {"3;0=0", "expected X,Y=COLUMN"}, {"3,0=0Z", "Z"}}) {
            const Ran ran = bench(cairn, std::string("1,0=0\n") + edit);
            QCOMPARE(ran.status, 2);
            QVERIFY2(ran.err.contains("edits.txt") && ran.err.contains("line 2") && ran.err.contains(cause),
                     qPrintable(ran.err));
        }
    }
};

CAIRN_TEST(BenchEditsTest);

} // namespace cairn::test

#include "BenchEditsTest.moc"
