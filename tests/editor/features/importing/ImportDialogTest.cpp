#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractButton>
#include <QCheckBox>

namespace cairn::test {

class ImportDialogTest : public QObject {
    Q_OBJECT

    static std::string hexMap(const std::string& tiles) {
        return R"(<map orientation="hexagonal" staggeraxis="y" staggerindex="odd" hexsidelength="6" width="5" height="1" tilewidth="14" tileheight="12">
            <tileset firstgid="1" name="land" tilecount="2" tilewidth="14" tileheight="12"/>
            <layer name="Ground" width="5" height="1"><data encoding="csv">)" +
               tiles + "</data></layer></map>";
    }

private slots:
    void aSceneTakesTheCellSizeThatIsTyped() {
        Designer designer(flatLevel(2, 2));
        designer.folder.write("yard.obj", "usemtl stone\nv 0 0 0\nv 0 0 8\nv 8 0 8\nv 8 0 0\nf 1 2 3 4\n");
        designer.answerWithFile(designer.pathOf("yard.obj"));
        designer.onDialog([&](QWidget& /*dialog*/) {
            QTRY_VERIFY(designer.widget<QAbstractButton>("import.accept").isEnabled());
            designer.type("import.cell", "2");
            QTRY_VERIFY(designer.widget<QAbstractButton>("import.accept").isEnabled());
            designer.clickButton("import.accept");
        });
        designer.press("Ctrl+O");
        QCOMPARE(designer.level().grid.cellSize, 2.0);
        QCOMPARE(designer.level().layers.at(0).name, "stone");
        QCOMPARE(designer.level().exportOptions.world.axes, Axes::Godot);
    }

    void mappedWaterBreaksAPatrolUntilTheSourceChanges() {
        Designer designer(flatLevel(2, 2));
        designer.folder.write("map.tmx", hexMap("1,1,2,1,1"));
        designer.answerWithFile(designer.pathOf("map.tmx"));
        designer.onDialog([&](QWidget& /*dialog*/) {
            QTRY_VERIFY(designer.widget<QAbstractButton>("import.accept").isEnabled());
            QTest::mouseClick(&designer.widget<QWidget>("import.preview"), Qt::LeftButton);
            designer.type("import.layer", "water");
            designer.clickButton("import.blocked");
            designer.clickButton("import.accept");
        });
        designer.press("Ctrl+O");
        QCOMPARE(designer.column({2, 0}), "0w");
        QVERIFY(designer.window.isWindowModified());
        QCOMPARE(designer.level().exportOptions.world.axes, Axes::Source);

        designer.press("P");
        designer.drag({{0, 0}, {4, 0}});
        designer.press("Return");
        QVERIFY(designer.settle());
        const auto verdict = [&] { return designer.workspace().analysis().verdict("route"); };
        QCOMPARE(verdict()->legs.at(0).reason(), "water at (2, 0) is blocked for agent");

        designer.folder.write("map.tmx", hexMap("1,1,1,1,1"));
        QTRY_VERIFY(designer.widget<QAbstractButton>("source.offer").isVisible());
        designer.answerReview();
        designer.clickButton("source.offer");
        QVERIFY(designer.settle());
        QCOMPARE(verdict()->status, RouteStatus::Ok);
        QVERIFY(!designer.widget<QAbstractButton>("source.offer").isVisible());
    }

    void anyPictureCanLieUnderTheCanvas() {
        Designer designer(flatLevel(6, 6));
        QImage red(4, 4, QImage::Format_RGB32);
        red.fill(Qt::red);
        QVERIFY(red.save(designer.pathOf("art.png")));
        designer.answerWithFile(designer.pathOf("art.png"));
        designer.window.commands().find("source.picture")->trigger();
        QTRY_VERIFY(designer.colorAt({3, 3}).red() > 2 * designer.colorAt({3, 3}).green());
        designer.press("Ctrl+S");
        QVERIFY(designer.folder.read("level.cairn").find(R"("backdrop": {"file": "art.png")") != std::string::npos);
    }
};

CAIRN_TEST(ImportDialogTest);

} // namespace cairn::test

#include "ImportDialogTest.moc"
