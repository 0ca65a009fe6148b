#include "editor/headless/render/Colors.h"
#include "editor/headless/render/top/TopRenderer.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QSlider>

namespace cairn::test {

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void patchedTilesEqualFreshOnes_data() { addSeeds(6); }
    void patchedTilesEqualFreshOnes() {
        QFETCH(int, seed);
        Designer designer(randomLevel(seed, 70, 50));
        Random random(seed);
        if (seed % 2 == 0) designer.press("2");
        for (int stroke = 0; stroke < 6; ++stroke) {
            QVERIFY(designer.settle());
            designer.press(stroke % 2 == 0 ? "B" : "H");
            designer.drag(
                {{random.between(0, 69), random.between(0, 49)}, {random.between(0, 69), random.between(0, 49)}});
        }
        QVERIFY(designer.settle());
        const QImage patched = designer.window.canvas().grab().toImage();
        designer.press("Ctrl+G");
        designer.press("Ctrl+G");
        QVERIFY(designer.settle());
        QCOMPARE(designer.window.canvas().grab().toImage(), patched);
    }

    void aThinWallSurvivesZoomingOut() {
        Level level = flatLevel(400, 400);
        level.layers[2].color = "#ff0000";
        level.columns.edit(CellSet({203, 0, 204, 400}),
                           [](Cell /*cell*/, Column& column) { column[0].layers = layerMask('w'); });
        QImage image(50, 50, QImage::Format_RGB32);
        renderTop({shared(level), {}, 0, {}}, image, image.rect(), 0.125, {});
        for (int y = 0; y < 50; ++y)
            QVERIFY(qRed(image.pixel(25, y)) > 200 && qGreen(image.pixel(25, y)) < 50);
    }

    void theBlurOverlayFollowsTheSliderBeforeItIsLetGo() {
        Designer designer(levelFromRows(std::vector<std::string>(5, "4*0 4*0m")));
        designer.press("2");
        QVERIFY(designer.settle());
        const QColor sharp = designer.colorAt({3, 1});
        QCOMPARE(sharp, designer.colorAt({0, 1}));

        auto& slider = designer.widget<QSlider>("blur.slider");
        QTest::mousePress(&slider, Qt::LeftButton, {}, {6, slider.height() / 2});
        QTest::mouseMove(&slider, {20, slider.height() / 2});
        QVERIFY(designer.settle());
        QVERIFY(designer.colorAt({3, 1}).lightness() < sharp.lightness());
        QTest::mouseMove(&slider, {40, slider.height() / 2});
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, {40, slider.height() / 2});
        QCOMPARE(designer.workspace().document().history().position(), 1U);
    }

    void zoomKeepsTheCellUnderThePointer() {
        Designer designer(flatLevel(60, 40, Shape::HexOddQ));
        const QPoint before = designer.pixelOf({12, 30});
        QWheelEvent wheel(before, before, {}, {0, 360}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
        const double scale = designer.window.canvas().projection()->scale();
        QCoreApplication::sendEvent(&designer.window.canvas(), &wheel);
        QVERIFY(designer.window.canvas().projection()->scale() > 1.9 * scale);
        QVERIFY((designer.pixelOf({12, 30}) - before).manhattanLength() <= 3);
    }
};

CAIRN_TEST(CanvasTest);

} // namespace cairn::test

#include "CanvasTest.moc"
