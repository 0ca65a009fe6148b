#include "editor/framework/canvas/SolidView.h"

#include "editor/features/play/PlayController.h"
#include "tests/editor/designer/Designer.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {
namespace {

/// A designer at the 3D view, which faces north.
struct SolidDesigner : Designer {
    explicit SolidDesigner(const Level& start) : Designer(start) {
        press("9");
        clickButton("compass");
    }

    SolidView& view() { return window.views().solid(); }
    QPoint at(Spot spot) { return view().projection()->centreOf(spot).toPoint(); }

    void stroke(const std::vector<QPoint>& pixels, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mousePress(window.windowHandle(), button, {}, view().mapTo(&window, pixels.front()));
        for (const QPoint pixel : pixels)
            QTest::mouseMove(window.windowHandle(), view().mapTo(&window, pixel));
        QTest::mouseRelease(window.windowHandle(), button, {}, view().mapTo(&window, pixels.back()));
    }
};

/// A high deck runs from north to south over the columns 4 to 6.
Level levelWithHighDeck() {
    return levelFromRows(std::vector<std::string>(7, "4*0 3*0|5..6b 4*0"));
}

} // namespace

class SolidViewTest : public QObject {
    Q_OBJECT

private slots:
    void keysArrangeTheViewsAndZoomFollowsTheLastUsed() {
        SolidDesigner designer(flatLevel(30, 30));
        const TopView& top = designer.window.canvas();
        QVERIFY(designer.view().isVisible() && !top.isVisible());
        designer.press("0");
        QVERIFY(designer.view().isVisible() && top.isVisible());
        designer.stroke({{50, 50}, {60, 50}}, Qt::MiddleButton);
        const double topScale = top.projection()->scale(), solidScale = designer.view().camera().scale;
        QTest::keyClick(&designer.view(), Qt::Key_Minus, Qt::ControlModifier);
        QCOMPARE(designer.view().camera().scale, solidScale / 1.5);
        QCOMPARE(top.projection()->scale(), topScale);
        designer.press("8");
        QVERIFY(!designer.view().isVisible() && top.isVisible());
    }

    void aRightDragTurnsAndTiltsAboutTheMiddle() {
        SolidDesigner designer(flatLevel(21, 21));
        const SolidCamera before = designer.view().camera();
        QCOMPARE(before.yaw, 0.0);
        const QPoint middle = designer.at({10, 10, 0});
        designer.stroke({{100, 100}, {200, 130}}, Qt::RightButton);
        QVERIFY(designer.view().camera().yaw > 0.3 && designer.view().camera().pitch > before.pitch);
        QVERIFY((designer.at({10, 10, 0}) - middle).manhattanLength() < before.scale);
        QVERIFY(!designer.workspace().document().modified());
    }

    void theBrushPaintsTheSurfaceUnderThePointer() {
        SolidDesigner designer(levelWithHighDeck());
        designer.workspace().choose([](Choices& choices) { choices.layer = 'm'; });
        designer.stroke({designer.at({5, 5, 0})});
        QCOMPARE(designer.column({5, 5}), "0m|5..6b");
        designer.stroke({designer.at({5, 2, 6})});
        QCOMPARE(designer.column({5, 2}), "0|5..6m");
        // The deck's side belongs to the deck.
        designer.stroke({designer.view().projection()->toScreen({4, 6.5}, 5.5).toPoint()});
        QCOMPARE(designer.column({4, 6}), "0|5..6m");
    }

    void aRouteIsDrawnUnderABridge() {
        SolidDesigner designer(levelWithHighDeck());
        designer.press("P");
        designer.stroke({designer.at({1, 5, 0}), designer.at({5, 5, 0}), designer.at({9, 5, 0})});
        QTest::keyClick(&designer.view(), Qt::Key_Return);
        QCOMPARE(designer.level().routes.size(), 1U);
        const Route route = designer.level().routes.front();
        QVERIFY(route.line.points.back().cell() == (Cell{9, 5}));
        for (const Place& point : route.line.points)
            QCOMPARE(designer.level().spotOf(point).z, 0);
        QTRY_VERIFY(designer.workspace().analysis().verdict(route.name));
        QVERIFY(designer.workspace().analysis().verdict(route.name)->status == RouteStatus::Ok);
    }

    void aHeightBrushDoesNotChaseTheGroundThatItRaises() {
        SolidDesigner designer(flatLevel(9, 9));
        designer.press("H");
        designer.type("amount", "6");
        designer.stroke({designer.at({4, 6, 0}), designer.at({4, 5, 0}), designer.at({4, 4, 0})});
        for (int y = 3; y <= 7; ++y)
            QCOMPARE(designer.column({4, y}), y == 3 || y == 7 ? "0" : "6");
    }

    void thePictureFollowsEdits() {
        SolidDesigner designer(flatLevel(9, 9));
        const auto colorNow = [&] {
            designer.view().repaint();
            if (!QTest::qWaitFor([&] { return designer.view().settled(); }, 60000)) return QColor();
            return designer.view().grab().toImage().pixelColor(designer.at({4, 4, 0}));
        };
        const QColor plain = colorNow();
        designer.workspace().choose([](Choices& choices) { choices.layer = 'w'; });
        designer.stroke({designer.at({4, 4, 0}), designer.at({1, 4, 0})});
        QVERIFY(colorNow() != plain);
        designer.press("Ctrl+Z");
        QCOMPARE(colorNow(), plain);
    }

    void eachViewGetsItsOwnPictureOfTheCrowd() {
        SolidDesigner designer(flatLevel(20, 20));
        designer.press("0");
        designer.press("F5");
        const auto& pictures = PlayController::of(designer.workspace()).frame().pictures;
        QTRY_VERIFY(!pictures[0].picture.isNull() && !pictures[1].picture.isNull());
        QTRY_VERIFY(pictures[1].view->centreOf({3, 4, 5}) == designer.view().projection()->centreOf({3, 4, 5}));
        designer.press("9");
        QTRY_VERIFY(pictures[0].picture.isNull() && !pictures[1].picture.isNull());
    }
};

CAIRN_TEST(SolidViewTest);

} // namespace cairn::test

#include "SolidViewTest.moc"
