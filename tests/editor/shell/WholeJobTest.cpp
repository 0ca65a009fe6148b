#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>

namespace cairn::test {

class WholeJobTest : public QObject {
    Q_OBJECT

private slots:
    void fromPaintToExport_data() {
        QTest::addColumn<int>("shape");
        for (const Shape shape : {Shape::Square8, Shape::HexOddR, Shape::HexEvenQ})
            QTest::newRow(nameIn(shapeNames, shape).data()) << static_cast<int>(shape);
    }

    void fromPaintToExport() {
        QFETCH(int, shape);
        Designer designer(starterLevel({static_cast<Shape>(shape), 20, 12}));
        const auto verdict = [&] { return designer.workspace().analysis().verdict("route"); };

        // Two banks with a road between them, and a bridge over it.
        designer.clickRow("layers", "road");
        designer.press("B");
        designer.drag({{10, 0}, {10, 11}});
        QCOMPARE(designer.column({10, 6}), "0gr");
        designer.press("H");
        designer.type("size", "5");
        designer.type("amount", "4");
        designer.drag({{2, 6}, {6, 6}});
        designer.drag({{14, 6}, {17, 6}});
        QCOMPARE(designer.column({4, 6}), "4g");
        designer.clickRow("layers", "bridge");
        designer.press("K");
        designer.type("size", "3");
        designer.type("deckTop", "4");
        designer.drag({{8, 6}, {12, 6}});
        QCOMPARE(designer.column({10, 6}), "0gr|3..4b");

        designer.press("P");
        designer.drag({{3, 6}, {9, 6}, {16, 6}});
        designer.press("Return");
        QVERIFY(designer.settle());
        QCOMPARE(verdict()->status, RouteStatus::Ok);
        QVERIFY(std::ranges::all_of(verdict()->path.cells, [](Spot cell) { return cell.z == 4; }));

        // A second route keeps to the road that it began on, under the bridge.
        designer.drag({{10, 1}, {10, 6}, {10, 10}});
        designer.press("Return");
        QVERIFY(designer.settle());
        QVERIFY(std::ranges::count(designer.workspace().analysis().verdict("route 2")->path.cells, Spot{10, 6, 0}) ==
                1);

        designer.clickRow("layers", "wall");
        designer.press("B");
        designer.type("size", "1");
        designer.drag({{10, 4}, {10, 8}});
        QVERIFY(designer.settle());
        QCOMPARE(verdict()->status, RouteStatus::Broken);
        designer.clickRow("objects", "route");
        const QString reason = designer.widget<QLabel>("route.reason").text();
        QVERIFY2(reason.contains(QRegularExpression(R"(^wall at \(10, [56]\) is blocked for agent$)")),
                 qPrintable(reason));

        QTRY_VERIFY(designer.workspace().analysis().isReported());
        designer.onDialog([&](QWidget& dialog) {
            designer.lastMessage = designer.widget<QLabel>("export.notice").text();
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        designer.press("Ctrl+E");
        QVERIFY(designer.lastMessage.contains(reason));
        QCOMPARE(designer.folder.names().size(), 1U);

        designer.press("Ctrl+Z");
        QVERIFY(designer.settle());
        QCOMPARE(verdict()->status, RouteStatus::Ok);
        designer.answerExport("nav.json");
        designer.press("Ctrl+E");
        const QJsonObject nav =
            QJsonDocument::fromJson(QByteArray::fromStdString(designer.folder.read("nav.json"))).object();
        QCOMPARE(nav["routes"][0]["status"].toString(), "ok");
        QCOMPARE(nav["routes"][0]["cost"].toInteger(), verdict()->smooth.cost);

        QVERIFY(designer.window.isWindowModified());
        designer.press("Ctrl+S");
        QVERIFY(!designer.window.isWindowModified());
        QVERIFY(loadLevel(designer.folder / "level.cairn") == designer.level());

        // Exporting again asks before it replaces a sound file with a broken one.
        const std::string sound = designer.folder.read("nav.json");
        designer.drag({{10, 4}, {10, 8}});
        designer.answerWithButton("Cancel");
        designer.press("Ctrl+Shift+E");
        QVERIFY(designer.lastMessage.contains(reason));
        QCOMPARE(designer.folder.read("nav.json"), sound);
    }
};

CAIRN_TEST(WholeJobTest);

} // namespace cairn::test

#include "WholeJobTest.moc"
