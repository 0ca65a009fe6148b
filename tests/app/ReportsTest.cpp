#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QImage>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

namespace cairn::test {

class ReportsTest : public QObject {
    Q_OBJECT

    static Level walled(const std::string& lastRow, const std::string& route = "patrol") {
        Level level = levelFromRows({"0 9 0", "0 9 0", lastRow});
        level.routes.push_back({route, "", {{{0, 0}, {2, 0}}}});
        return level;
    }

    /// The `name` of each such element, or just "malformed".
    static QStringList elements(const std::string& xml, const QString& tag) {
        QStringList names;
        QXmlStreamReader reader(QByteArray::fromStdString(xml));
        while (!reader.atEnd())
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == tag)
                names << reader.attributes().value("name").toString();
        return reader.hasError() ? QStringList{"malformed"} : names;
    }

    static QList<QImage> problemPictures(const std::string& html) {
        QList<QImage> pictures;
        const QRegularExpression tag("<figure><img [^>]*base64,([^\"]*)");
        for (const QRegularExpressionMatch& match : tag.globalMatch(QString::fromStdString(html)))
            pictures << QImage::fromData(QByteArray::fromBase64(match.captured(1).toLatin1()));
        return pictures;
    }

private slots:
    void foldersAreCheckedInOrderPastAnUnreadableFile() {
        const Program cairn;
        create_directories(cairn / "all/deep");
        saveLevel(walled("0 9 0"), cairn / "all/deep/wall.cairn");
        saveLevel(flatLevel(200, 200), cairn / "all/a.cairn");
        cairn.write("all/b.cairn", "{");
        cairn.write("all/notes.txt", "");
        const Ran ran = cairn.run("check all mine.cairn all/a.cairn --json --junit r.xml --html r.html -j 4");
        QCOMPARE(ran.status, 2);
        const QStringList files{"all/a.cairn", "all/b.cairn", "all/deep/wall.cairn", "mine.cairn"};
        QCOMPARE(ran.out.count('\n'), 4);
        for (int i = 0; i < 4; ++i)
            QCOMPARE(ran.json(i)["file"].toString(), files[i]);
        QVERIFY(ran.json(1)["error"].toString().contains("line 1") && ran.err.contains("all/b.cairn"));
        QCOMPARE(elements(cairn.read("r.xml"), "testsuite"), files);
        QCOMPARE(elements(cairn.read("r.xml"), "error").size(), 1);
        QCOMPARE(elements(cairn.read("r.xml"), "failure").size(), 1);
        QVERIFY(cairn.read("r.html").find("4 levels: 2 passed, 1 failed, 1 unreadable") != std::string::npos);
        QCOMPARE(cairn.run("check all mine.cairn all/a.cairn --json -j 1").out, ran.out);
        QCOMPARE(cairn.run("check all/deep mine.cairn").status, 1);
        QVERIFY(cairn.run("check mine.cairn --json").json()["file"].isUndefined());
    }

    void junitFailsJustWhenTheCommandDoes() {
        const Program cairn;
        saveLevel(walled("0 0 0"), cairn / "detour.cairn");
        QCOMPARE(cairn.run("check detour.cairn --junit r.xml").status, 0);
        QCOMPARE(elements(cairn.read("r.xml"), "failure").size(), 0);
        QCOMPARE(cairn.run("check detour.cairn --junit r.xml --strict").status, 1);
        QCOMPARE(elements(cairn.read("r.xml"), "failure"), QStringList{""});
    }

    void junitGivesEverySuiteAndCaseATime() {
        const Program cairn;
        saveLevel(walled("0 0 0"), cairn / "a.cairn");
        cairn.write("b.cairn", "{");
        QCOMPARE(cairn.run("check a.cairn b.cairn --junit r.xml").status, 2);
        const QString xml = QString::fromStdString(cairn.read("r.xml"));
        QVERIFY(xml.count("<test") >= 6);
        QCOMPARE(xml.count(QRegularExpression(R"(<test[^>]* time="\d+(\.\d{1,3})?")")), xml.count("<test"));
    }

    void anIntendedTrapPassesEvenWhenStrict() {
        const Program cairn;
        Level level = levelFromRows({"3 3 3 0"});
        saveLevel(level, cairn / "pit.cairn");
        const Ran found = cairn.run("check pit.cairn --strict --json --junit r.xml");
        QCOMPARE(found.status, 1);
        QCOMPARE(found.json()["problems"][0]["agent"].toString(), "agent");
        QVERIFY(elements(cairn.read("r.xml"), "testcase").contains("trap (agent)"));
        QCOMPARE(elements(cairn.read("r.xml"), "failure").size(), 1);

        level.intended.push_back({"trap", "agent", "", {3, 0, 0}});
        saveLevel(level, cairn / "pit.cairn");
        const Ran meant = cairn.run("check pit.cairn --strict --json --junit r.xml");
        QCOMPARE(meant.status, 0);
        QVERIFY(meant.json()["problems"][0]["intended"].toBool());
        QCOMPARE(elements(cairn.read("r.xml"), "failure").size(), 0);
    }

    void namesStayText() {
        const Program cairn;
        saveLevel(walled("0 9 0", "<b>\"&\x1b[2J\xc2\x9b\xef\xbf\xbf"), cairn / "odd.cairn");
        const Ran ran = cairn.run("check odd.cairn --junit r.xml --html r.html");
        QCOMPARE(ran.status, 1);
        QVERIFY(!ran.out.contains(QChar(0x1b)) && !ran.out.contains(QChar(0x9b)));
        QVERIFY(elements(cairn.read("r.xml"), "testcase").contains("route <b>\"&?[2J??"));
        const QString html = QString::fromStdString(cairn.read("r.html"));
        QVERIFY(html.contains("&lt;b&gt;") && !html.contains("<b>"));
    }

    void aNoisyLevelIsSummarised() {
        const Program cairn;
        std::string row = "0 0";
        for (int i = 0; i < 40; ++i)
            row += " _ 0";
        saveLevel(levelFromRows({row}), cairn / "noisy.cairn");
        const qsizetype islands = cairn.run("check noisy.cairn --json").json()["problems"].toArray().size();
        QVERIFY(islands >= 40);
        QCOMPARE(cairn.run("check noisy.cairn --all").out.count("info: "), islands);
        QCOMPARE(cairn.run("check noisy.cairn --html r.html").out.count("info: "), 4);
        const QList<QImage> pictures = problemPictures(cairn.read("r.html"));
        QCOMPARE(pictures.size(), 3);
        QCOMPARE(pictures[0].size(), QSize(480, 300));
    }

    void everyRenderFlagChangesThePicture() {
        const Program cairn;
        saveLevel(walled("0 1 0"), cairn / "wall.cairn");
        QList<QImage> seen;
        for (const QString flags : {"", "--edges", "--no-routes", "--no-grid", "--no-legends", "--slice 4",
                                    "--overlay penalty", "--view 3d", "--yaw 90", "--pitch 70"}) {
            const Ran ran = cairn.run("render wall.cairn -o a.png --size 400x300 " + flags);
            QVERIFY2(ran.status == 0, qPrintable(ran.err));
            const QImage image = QImage::fromData(QByteArray::fromStdString(cairn.read("a.png")));
            QCOMPARE(image.size(), QSize(400, 300));
            QVERIFY2(!seen.contains(image), qPrintable(flags));
            seen << image;
        }
    }

    void badFlagsWriteNothing() {
        const Program cairn;
        create_directory(cairn / "empty");
        for (const QString arguments :
             {"check empty", "check mine.cairn --html mine.cairn", "check mine.cairn --html r --junit ./r",
              "check mine.cairn --junit r.xml --html absent/r.html", "render mine.cairn -o a.jpg",
              "render mine.cairn -o a.png --size 9x", "render mine.cairn -o a.png --overlay luck",
              "render mine.cairn -o a.png --agent elf", "render mine.cairn -o a.png --view top --yaw 3"}) {
            QVERIFY2(cairn.run(arguments).status == 2, qPrintable(arguments));
            QCOMPARE(cairn.names().size(), 2U);
        }
    }
};

CAIRN_TEST(ReportsTest);

} // namespace cairn::test

#include "ReportsTest.moc"
