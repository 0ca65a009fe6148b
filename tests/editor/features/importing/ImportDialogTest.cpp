#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>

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

    void aSceneIsStoodUpTurnedAndMappedByItsNodes() {
        Designer designer(flatLevel(2, 2));
        designer.folder.write("yard.obj", "o Yard\nv 0 0 0\nv 8 0 0\nv 8 8 0\nv 0 8 0\nf 1 2 3 4\n"
                                          "o Pond\nv 12 0 0\nv 12 8 0\nf 2 5 6 3\n");
        designer.answerWithFile(designer.pathOf("yard.obj"));
        designer.onDialog([&](QWidget& /*dialog*/) {
            QTRY_VERIFY(designer.widget<QAbstractButton>("import.accept").isEnabled());
            QCOMPARE(designer.widget<QComboBox>("import.up").currentText(), "Z");
            auto& preview = designer.widget<QWidget>("import.preview");
            const auto picture = [&] { return preview.grab().toImage(); };
            QTRY_VERIFY(picture().pixel(picture().rect().center()) != picture().pixel(0, 0));
            const QImage before = picture();
            QTest::mousePress(&preview, Qt::LeftButton, {}, {50, 50});
            QTest::mouseMove(&preview, {200, 80});
            QTest::mouseRelease(&preview, Qt::LeftButton, {}, {200, 80});
            QTRY_VERIFY(picture() != before);
            auto& values = designer.widget<QAbstractItemView>("import.values");
            QCOMPARE(values.model()->index(2, 0).data().toString(), "node/Pond");
            values.setCurrentIndex(values.model()->index(2, 0));
            designer.type("import.layer", "water");
            designer.clickButton("import.accept");
        });
        designer.press("Ctrl+O");
        const Level& level = designer.level();
        QCOMPARE(level.exportOptions.world.axes, Axes::Blender);
        const auto terrainAt = [&](double x) {
            return level.terrainOf(level.columns.at(level.world().cellAt({x, 4, 0})).front().layers)->name;
        };
        QCOMPARE(terrainAt(4), "ground");
        QCOMPARE(terrainAt(10), "water");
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
