#include "engine/authoring/files/AtomicFile.h"
#include "engine/runtime/support/ReadFile.h"
#include "tests/app/CaseAnswerer.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

/// The other languages answer the same file in `.ci/run`.
class BindingCasesTest : public QObject {
    Q_OBJECT

    const std::filesystem::path file_ = sourceFile("tests/engine/bindings/cases.txt");

    QStringList cases() const { return QString::fromStdString(readText(file_)).split('\n'); }

private slots:
    void holdTheCommandLinesAnswers() {
        CaseAnswerer commandLine;
        QStringList answered;
        for (const QString& line : cases())
            answered << commandLine.answered(line);
        if (qEnvironmentVariableIsSet("CAIRN_WRITE_CASES")) writeFile(file_, answered.join('\n').toStdString());
        QCOMPARE(answered, cases());
        QVERIFY(answered.filter(" => ok ").size() > 20);
    }

    void cGivesTheSame() {
        QProcess driver;
        driver.start(CAIRN_C_DRIVER, {QString::fromStdU16String(file_.u16string()), CAIRN_SOURCE_DIR});
        QVERIFY(driver.waitForFinished());
        QCOMPARE(driver.readAllStandardError(), "");
        QCOMPARE(QString(driver.readAllStandardOutput()).split('\n'), cases());
    }
};

CAIRN_TEST(BindingCasesTest);

} // namespace cairn::test

#include "BindingCasesTest.moc"
