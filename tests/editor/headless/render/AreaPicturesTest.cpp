#include "editor/headless/render/painters/AreaPainter.h"
#include "tests/support/Levels.h"
#include "tests/support/TestRegistry.h"

#include <QPainter>
#include <QTest>

namespace cairn::test {

class AreaPicturesTest : public QObject {
    Q_OBJECT

    /// Whether the middle of each cell of the first row is tinted. The viewport leaves out the corners where names go.
    static QString tinted(const Level& level, std::optional<int> slice) {
        const Scene scene{shared(level), {}, 0, {.slice = slice}};
        QImage image(400, 40, QImage::Format_RGB32);
        image.fill(Qt::white);
        const TopProjection view(scene, 40, {20, 20}, QRectF(0, 1, 400, 39));
        QPainter painter(&image);
        paintAreas(painter, view);
        painter.end();
        QString row;
        for (int x = 0; x < level.grid.width; ++x)
            row += image.pixelColor(20 + 40 * x, 20) == Qt::white ? '.' : '#';
        return row;
    }

private slots:
    void onlyTheShownStoreyIsTinted() {
        Level level = levelFromRows({"0 0|3..4 0|3..4 _ 0"});
        level.areas.push_back({"hall", "", PlaceSet::of(std::array{Place{0, 0, 0}, Place{1, 0, 0}, Place{3, 0}})});
        level.areas.push_back({"roof", "", PlaceSet::of(std::array{Place{2, 0}})});
        QCOMPARE(tinted(level, {}), "#.#..");
        QCOMPARE(tinted(level, 2), "##...");
    }
};

CAIRN_TEST(AreaPicturesTest);

} // namespace cairn::test

#include "AreaPicturesTest.moc"
