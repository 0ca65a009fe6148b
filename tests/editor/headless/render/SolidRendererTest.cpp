#include "editor/headless/render/solid/SolidRenderer.h"

#include "editor/headless/render/Overlay.h"
#include "editor/headless/render/solid/ColumnMarch.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace cairn::test {
namespace {

/// The first span on a pixel's line of sight, found by creeping along it.
std::optional<std::pair<Cell, int>> spanByCreeping(const SolidProjection& view, QPointF pixel) {
    const int slice = view.scene().options.slice.value_or(maxHeight);
    constexpr int steps = 6000;
    const double top = view.solids().highest(), depth = top - view.solids().base();
    for (int step = 1; step < steps; ++step) {
        const double z = top - depth * step / steps;
        const Cell cell = view.grid().cellAt(view.toGround(pixel, z));
        const ColumnView column = view.level().columns.at(cell);
        for (int floor = 0; floor < std::ssize(column); ++floor)
            if (z > column[floor].bottom && z < column[floor].top && z < slice) return std::pair(cell, floor);
    }
    return std::nullopt;
}

/// Pure red, green or blue, so that a span can be told from its neighbours however it is shaded.
int channelOf(Cell cell, int top) {
    return (cell.x + 2 * cell.y + top + 300) % 3;
}

Overlay::Tint channelTint(const Scene& /*scene*/) {
    return [](Cell cell, const Span& span) { return 0xFF000000 | 0xFF0000U >> 8 * channelOf(cell, span.top); };
}

int strongestChannel(QRgb color) {
    const std::array channels{qRed(color), qGreen(color), qBlue(color)};
    return static_cast<int>(std::ranges::max_element(channels) - channels.begin());
}

} // namespace

class SolidRendererTest : public QObject {
    Q_OBJECT

private slots:
    void pickingAndDrawingAgreeWithALineOfSight() {
        const Overlay channels{"channels", {}, "", "", false, channelTint, nullptr};
        const QRect viewport(0, 0, 320, 240);
        for (int seed = 0; seed < 18; ++seed) {
            Random random(seed);
            Scene scene{shared(randomLevel(seed)), {}, 0, {{}, &channels}};
            if (seed >= 12) scene.options.slice = scene.level->columns.heightRange().second - 2;
            const double yaw = seed < 6 ? seed % 2 * std::numbers::pi / 2 : random.between(-314, 314) / 100.0;
            const SolidCamera camera = SolidCamera{yaw, random.between(30, 150) / 100.0}.fittedTo(scene, viewport);
            const SolidProjection view(scene, camera, viewport);
            const QImage image = renderSolid(scene, camera, viewport.size(), {1, false});
            int hits = 0, misses = 0;
            for (int trial = 0; trial < 150; ++trial) {
                const QPoint pixel(random.between(0, 319), random.between(0, 239));
                const QPointF centre = pixel + QPointF(0.5, 0.5);
                const SolidHit hit = pickSolid(view, centre);
                const auto found = hit.floor < 0 ? std::nullopt : std::optional(std::pair(hit.cell, hit.floor));
                misses += found == spanByCreeping(view, centre) ? 0 : 1;
                if (!found) continue;
                ++hits;
                const Span& span = scene.level->columns.at(hit.cell)[hit.floor];
                QVERIFY(scene.level->grid.cellAt(hit.ground) == hit.cell);
                if (hit.z == span.top && !isCut(span, scene.options.slice))
                    QCOMPARE(strongestChannel(image.pixel(pixel)), channelOf(hit.cell, span.top));
            }
            QVERIFY2(hits > 15, qPrintable(QString::number(seed)));
            // Creeping can step over the very tip of a corner.
            QVERIFY2(misses <= 1, qPrintable(QString::number(seed)));
        }
    }

    void aWallHidesWhatIsBehindItUntilItIsCutAway() {
        Scene scene{shared(levelFromRows({"3*0", "3*8", "3*0"})), {}, 0, {}};
        const auto hidden = [&](double yaw, Spot spot) {
            const QRect viewport(0, 0, 200, 200);
            return SolidProjection(scene, SolidCamera{yaw, 0.6}.fittedTo(scene, viewport), viewport).hidesSpot(spot);
        };
        QVERIFY(hidden(0, {1, 0, 0}) && !hidden(0, {1, 2, 0}) && !hidden(0, {1, 1, 8}));
        QVERIFY(!hidden(3.14, {1, 0, 0}) && hidden(3.14, {1, 2, 0}));
        scene.options.slice = 0;
        QVERIFY(!hidden(0, {1, 0, 0}) && hidden(0, {1, 1, 8}));
    }

    void heightsKeepTheirTrueProportion() {
        Level level = flatLevel(4, 4);
        level.grid.cellSize = 2;
        level.grid.heightUnit = 3;
        const Scene scene{shared(level), {}, 0, {}};
        const SolidProjection view(scene, {0, std::numbers::pi / 3, 10}, {});
        QCOMPARE(view.toScreen({1, 0}, 2), QPointF(10, -15));
    }

    void groundUnderADeckIsDarker() {
        const std::string row = "4*0g 4*0g|5..6b 4*0g";
        const Scene scene{shared(levelFromRows({row, row, row})), {}, 0, {}};
        const QRect viewport(0, 0, 400, 300);
        const SolidProjection view(scene, SolidCamera{0, 0.5}.fittedTo(scene, viewport), viewport);
        const QImage image = renderSolid(scene, view.camera(), viewport.size());
        const auto lightAt = [&](Spot spot) { return qGray(image.pixel(view.centreOf(spot).toPoint())); };
        QVERIFY(lightAt({7, 1, 0}) < lightAt({1, 1, 0}) - 20);
    }

    void aLevelOfTinyCellsIsStillDrawnWhole() {
        const Scene scene{shared(flatLevel(1024, 1024, Shape::HexOddR)), {}, 0, {}};
        const QRect viewport(0, 0, 200, 150);
        const SolidProjection view(scene, SolidCamera().fittedTo(scene, viewport), viewport);
        const QImage image = renderSolid(scene, view.camera(), viewport.size());
        for (const Spot spot : {Spot{40, 40, 0}, Spot{980, 40, 0}, Spot{40, 980, 0}, Spot{980, 980, 0}})
            QCOMPARE(image.pixel(view.centreOf(spot).toPoint()), image.pixel(viewport.center()));
        QVERIFY(image.pixel(viewport.center()) != scene.background);
        QCOMPARE(image.pixel(0, 0), scene.background);
    }
};

CAIRN_TEST(SolidRendererTest);

} // namespace cairn::test

#include "SolidRendererTest.moc"
