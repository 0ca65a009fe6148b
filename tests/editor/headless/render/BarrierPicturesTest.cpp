#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Overlay.h"
#include "editor/headless/render/painters/SectionPainter.h"
#include "editor/headless/render/solid/ColumnMarch.h"
#include "editor/headless/render/solid/SolidRenderer.h"
#include "editor/headless/render/top/TopRenderer.h"
#include "editor/headless/report/Offscreen.h"
#include "engine/authoring/bake/Bake.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {

class BarrierPicturesTest : public QObject {
    Q_OBJECT

    static constexpr QRgb paint = 0xFFE000E0;

    /// With a wall `x`, a fence `f` and a door `o`, all of one colour.
    static Level withBarrierLayers(Level level) {
        for (const char key : {'x', 'f', 'o'}) {
            Layer& layer = level.layers.emplace_back(Layer{key, std::string(1, key), 0, key != 'o'});
            layer.low = key == 'f';
            layer.color = "#e000e0";
        }
        return level;
    }

    static Level with(Level level, Cell cell, Barrier barrier, int floor = 0) {
        level.columns.edit(CellSet(CellRect::of(cell)), [&](Cell, Column& column) {
            column[floor].barriers = column[floor].barriers.with(barrier);
        });
        return level;
    }

    static Scene sceneWith(const Level& level, const ViewOptions& options = {}) {
        return {shared(level), bake(level, level.agents[0]), 0, options};
    }

    static QImage fromAbove(const Scene& scene, double scale = 60) {
        QImage image(300, 300, QImage::Format_RGB32);
        renderTop(scene, image, image.rect(), scale, {30, 30});
        return image;
    }

    static QPoint pixelAt(Point point) { return {qFloor(30 + 60 * point.x), qFloor(30 + 60 * point.y)}; }
    static bool isPaint(QRgb color) { return qRed(color) > qGreen(color) + 50 && qBlue(color) > qGreen(color) + 50; }

    static int paintIn(const QImage& image) {
        int count = 0;
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x)
                count += isPaint(image.pixel(x, y)) ? 1 : 0;
        return count;
    }

private slots:
    void eachFormLiesOnItsSideOnEveryShape() {
        for (int shape = 0; shape < 6; ++shape) {
            const Level level = withBarrierLayers(flatLevel(5, 5, static_cast<Shape>(shape)));
            const Grid& grid = level.grid;
            for (int side = 0; side < grid.sideCount(); ++side) {
                const auto picture = [&](Barrier barrier) {
                    return fromAbove(sceneWith(with(level, {2, 2}, barrier)));
                };
                const Point middle = grid.centre({2, 2}) + grid.towards(side) * 0.5;
                const QImage wall = picture({side, 'x'}), fence = picture({side, 'f'}), door = picture({side, 'o'});
                QCOMPARE(wall.pixel(pixelAt(middle)), paint);
                QCOMPARE(fence.pixel(pixelAt(middle)), paint);
                QVERIFY(paintIn(fence) < paintIn(wall));
                QVERIFY(qGray(door.pixel(pixelAt(middle))) > 200);
                // The arrow's head is wide where its shaft is not, and lies in the barrier's own cell.
                const QImage oneWay = picture({side, 'x', true});
                const Point out = grid.towards(side), aside = Point{-out.y, out.x} * 0.1;
                QCOMPARE(oneWay.pixel(pixelAt(middle - out * 0.05 + aside)), paperColor);
                QVERIFY(oneWay.pixel(pixelAt(middle + out * 0.05 + aside)) != paperColor);
            }
        }
    }

    void thoseThatShareASideAllShow() {
        Level level = with(with(withBarrierLayers(flatLevel(5, 5)), {2, 2}, {0, 'x'}), {3, 2}, {2, 'w'});
        level.layers[2].color = "#00e0e0";
        const QImage image = fromAbove(sceneWith(level));
        QList<QRgb> across;
        for (int x = pixelAt({2, 2}).x(); x < pixelAt({3, 2}).x(); ++x)
            across << image.pixel(x, pixelAt({2, 2}).y());
        QVERIFY(across.contains(paint) && across.contains(0xFF00E0E0));
    }

    void onlyThoseInSightShow() {
        Level level = with(withBarrierLayers(levelFromRows({"3*0", "0 0|3..4 0", "3*0"})), {1, 1}, {0, 'x'});
        QCOMPARE(paintIn(fromAbove(sceneWith(level))), 0);
        QVERIFY(paintIn(fromAbove(sceneWith(level, {.slice = 2}))) > 0);
        QCOMPARE(paintIn(fromAbove(sceneWith(level, {.slice = -1}))), 0);
        for (const double scale : {0.4, 2.0, 7.0}) {
            const QImage shown = fromAbove(sceneWith(level, {.slice = 2}), scale);
            Level hidden = level;
            hidden.layers[6].hidden = true;
            QVERIFY(shown != fromAbove(sceneWith(hidden, {.slice = 2}), scale));
        }
        level.layers[6].hidden = true;
        QCOMPARE(paintIn(fromAbove(sceneWith(level, {.slice = 2}))), 0);
    }

    void repaintingWhatChangedGivesTheWholePicture() {
        for (int seed = 0; seed < 24; ++seed) {
            Random random(seed);
            Level level = withBarrierLayers(flatLevel(40, 6, static_cast<Shape>(seed % 6)));
            level.agents[0].mobility.leap = 6;
            level.columns.edit(CellSet(CellRect{28, 0, 34, 6}), [](Cell, Column& column) { column.clear(); });
            const double scale = std::array{0.7, 3.3, 7.0, 21.5}[seed / 6];
            const QPointF origin(200 - 30 * scale, 20);
            const ViewOptions options{.slice = {}, .edges = seed % 2 == 1};
            Scene before = sceneWith(level, options);
            QImage kept(400, 170, QImage::Format_RGB32), whole = kept;
            renderTop(before, kept, kept.rect(), scale, origin);
            for (int edit = 0; edit < 12; ++edit) {
                const Cell cell{std::array{26, 27, 34, 35}[random.between(0, 3)], random.between(0, 5)};
                level =
                    with(level, cell, {random.between(0, level.grid.sideCount() - 1), "xfo"[edit % 3], edit % 4 == 0});
                Scene after{shared(level), rebake(level, level.agents[0], *before.level, before.graph), 0, options};
                const std::vector<CellRect> boxes = changedCells(before, after).value();
                for (const CellRect& cells : boxes) {
                    const auto [first, last] = level.grid.boxOf(cells.grown(1));
                    const QRectF box(origin + QPointF(first.x, first.y) * scale,
                                     origin + QPointF(last.x, last.y) * scale);
                    renderTop(after, kept, box.toAlignedRect().adjusted(-2, -2, 2, 2) & kept.rect(), scale, origin);
                }
                before = std::move(after);
            }
            renderTop(before, whole, whole.rect(), scale, origin);
            QVERIFY2(kept == whole, qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void theyStandUpInThe3dView() {
        const Level level = withBarrierLayers(flatLevel(3, 3));
        const SolidCamera camera{0, 0.5, 60, {90, 160}};
        const auto seenAt = [&](char key, double along, double z, const ViewOptions& options = {}) {
            const Scene scene = sceneWith(with(level, {1, 1}, {1, key}), options);
            const QPointF pixel = SolidProjection(scene, camera, {}).toScreen({1 + along, 1.5}, z);
            return isPaint(renderSolid(scene, camera, {300, 300}).pixel(pixel.toPoint()));
        };
        QVERIFY(seenAt('x', 0, 0.3) && seenAt('x', 0, 2.8) && !seenAt('x', 0, 3.5));
        QVERIFY(!seenAt('x', 0, 2.8, {.slice = 2}));
        QVERIFY(seenAt('f', 0.25, 1.2) && !seenAt('f', 0.25, 0.2) && !seenAt('f', 0.25, 2));
        QVERIFY(seenAt('o', 0.45, 1) && seenAt('o', 0, 2.8) && !seenAt('o', 0, 1));

        const Scene scene = sceneWith(with(level, {1, 1}, {1, 'x'}));
        const SolidProjection view(scene, camera, QRect(0, 0, 300, 300));
        QCOMPARE(pickSolid(view, view.toScreen({1, 1.5}, 2.5)).cell, (Cell{1, 1}));
        QVERIFY(view.hides({1, 1}, 0) && !view.hides({0, 1}, 0));
    }

    void theSectionShowsThoseThatItCuts() {
        const Offscreen offscreen;
        const Level level = withBarrierLayers(flatLevel(3, 3));
        const auto paintOnSide = [&](int side) {
            const Scene scene = sceneWith(with(level, {1, 1}, {side, 'x'}));
            const std::vector<Station> stations = sectionAlongLine(*scene.graph, {0, 1}, {2, 1});
            QImage image(300, 150, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            const SectionPainter section(*scene.level, stations, 2, image.size());
            section.paint(painter, image.rect(), Qt::black);
            return isPaint(image.pixel(qRound(section.boxOf(1).right()) - 3, 85));
        };
        QVERIFY(paintOnSide(0) && !paintOnSide(1) && !paintOnSide(2));
    }

    void leapsAndCrossingsShowOnlyWhereALevelHasThem() {
        Level level = withBarrierLayers(levelFromRows({"0 0 _ _ 0"}, Shape::Square4));
        const auto entries = [&] {
            return legendsOf(sceneWith(level, {.slice = {}, .edges = true}), 60).front().entries.size();
        };
        const auto shows = [&](MoveKind kind) {
            const QImage image = fromAbove(sceneWith(level, {.slice = {}, .edges = true}));
            const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / 4);
            return std::ranges::count(pixels, moveColor(kind).rgb()) > 0;
        };
        const std::size_t plain = entries();
        QVERIFY(!shows(MoveKind::Leap) && !shows(MoveKind::Cross));
        level.agents[0].mobility.leap = 2;
        QVERIFY(entries() == plain + 1 && shows(MoveKind::Leap));
        level = with(level, {0, 0}, {0, 'o'});
        QVERIFY(entries() == plain + 2 && shows(MoveKind::Cross));
    }
};

CAIRN_TEST(BarrierPicturesTest);

} // namespace cairn::test

#include "BarrierPicturesTest.moc"
