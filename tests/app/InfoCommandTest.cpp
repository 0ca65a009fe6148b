#include "tests/app/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class InfoCommandTest : public QObject {
    Q_OBJECT

private slots:
    void countsForScripts() {
        const Ran ran = Program().run("info mine.cairn --json");
        QCOMPARE(ran.status, 0);
        const QJsonValue info = ran.json();
        QCOMPARE(info["shape"].toString(), "square-8");
        QCOMPARE(compact(QJsonArray{info["width"], info["height"], info["columns"], info["surfaces"], info["routes"]}),
                 "[4,2,7,8,1]");
        QCOMPARE(info["layers"][0]["name"].toString(), "sand");
        QCOMPARE(info["layers"][0]["surfaces"].toInt(), 4);
    }

    void describesForPeople() {
        const QString text = Program().run("info mine.cairn").out;
        QVERIFY(text.startsWith("square-8, 4 x 2"));
        QVERIFY(text.contains("layer lava: blocked, on 2 surfaces"));
    }
};

CAIRN_TEST(InfoCommandTest);

} // namespace cairn::test

#include "InfoCommandTest.moc"
