#include "editor/headless/render/painters/RoutePainter.h"
#include "editor/headless/report/Offscreen.h"
#include "engine/authoring/bake/Bake.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QPainter>
#include <QTest>

namespace cairn::test {

class RoutePicturesTest : public QObject {
    Q_OBJECT

    /// In pixels, across a straight route at 100 pixels a cell.
    static int darkenedWidth(double bodyRadius, bool selected) {
        Level level = flatLevel(5, 3);
        level.agents[0].mobility.bodyRadius = bodyRadius;
        const Route route{"straight", {}, {{{0, 1}, {4, 1}}}};
        const Scene scene{shared(level), bake(level, level.agents[0]), 0, {}};
        const auto result = std::make_shared<const RouteResult>(solveRoute(*scene.graph, {route.line}));
        QImage picture(500, 300, QImage::Format_RGB32);
        picture.fill(Qt::white);
        QPainter painter(&picture);
        const ShownRoute shown{&route, result, selected, true};
        paintRoutes(painter, TopProjection(scene, 100, {50, 50}, picture.rect()), {&shown, 1});
        painter.end();
        // On the border of two cells, which the marks of the path's cells leave free.
        int first = picture.height(), last = -1;
        for (int y = 0; y < picture.height(); ++y) {
            if (picture.pixelColor(100, y) == Qt::white) continue;
            first = std::min(first, y);
            last = y;
        }
        return last + 1 - first;
    }

private slots:
    void aSelectedRouteShowsTheBodysWidth() {
        const Offscreen offscreen;
        QVERIFY(std::abs(darkenedWidth(0.25, true) - 50) <= 2);
        QVERIFY(std::abs(darkenedWidth(0.4, true) - 80) <= 2);
        QVERIFY(darkenedWidth(0.4, false) < 20);
    }
};

CAIRN_TEST(RoutePicturesTest);

} // namespace cairn::test

#include "RoutePicturesTest.moc"
