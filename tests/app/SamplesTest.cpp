#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class SamplesTest : public QObject {
    Q_OBJECT

private slots:
    void everySampleButTheFaultyOneExports() {
        int samples = 0;
        for (const auto& entry : std::filesystem::directory_iterator(sourceFile("resources/samples"))) {
            if (entry.path().extension() != ".cairn") continue;
            const Program cairn;
            copy_file(entry.path(), cairn / "sample.cairn");
            const Ran ran = cairn.run("export sample.cairn -o nav.json");
            QVERIFY2(ran.status == (entry.path().stem() == "faulty-keep" ? 1 : 0), qPrintable(ran.err));
            ++samples;
        }
        QVERIFY(samples > 0);
    }
};

CAIRN_TEST(SamplesTest);

} // namespace cairn::test

#include "SamplesTest.moc"
