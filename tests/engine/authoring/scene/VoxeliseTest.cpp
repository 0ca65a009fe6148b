#include "engine/authoring/scene/Voxelise.h"

#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <random>

namespace cairn::test {

class VoxeliseTest : public QObject {
    Q_OBJECT

    using Triangles = std::vector<SceneTriangle>;

    static void addQuad(Triangles& all, SceneCorner a, SceneCorner b, SceneCorner c, SceneCorner d) {
        all.push_back({{a, b, c}});
        all.push_back({{a, c, d}});
    }
    static void addSheet(Triangles& all, SceneCorner from, SceneCorner to) {
        addQuad(all, from, {from.x, from.y, to.z}, to, {to.x, to.y, from.z});
    }
    /// It looks down if `left` is the greater.
    static void addFloor(Triangles& all, float left, float right, float z, float rise = 0) {
        addQuad(all, {left, -1, z}, {left, 21, z}, {right, 21, z + rise}, {right, -1, z + rise});
    }
    static void addBlock(Triangles& all, float left, float right, float low, float high) {
        addFloor(all, left, right, high);
        addFloor(all, right, left, low);
        for (const float x : {left, right})
            addSheet(all, {x, -1, low}, {x, 21, high});
    }
    static ColumnMap stacksOf(const Triangles& all, Shape shape = Shape::Square8) {
        return voxelise({.shape = shape, .width = 20, .height = 20, .cellSize = 0.5, .heightUnit = 0.1}, all,
                        {{0}, 45, 4, 13});
    }
    static Triangles ground() {
        Triangles all;
        addFloor(all, -1, 21, 0);
        return all;
    }

private slots:
    void aBarrierStandsWhereverAWallPartsTwoCentres_data() { addSeeds(24); }
    void aBarrierStandsWhereverAWallPartsTwoCentres() {
        QFETCH(int, seed);
        std::mt19937 random(seed);
        const Grid grid{static_cast<Shape>(seed % 6), 20, 20};
        const double angle = static_cast<double>(random() % 6283) / 1000;
        const Point middle{8.37, 7.21}, along{std::cos(angle), std::sin(angle)}, from = middle - along * 30,
                                                                                 to = middle + along * 30;
        Triangles all = ground();
        addSheet(all, {static_cast<float>(from.x), static_cast<float>(from.y), 0},
                 {static_cast<float>(to.x), static_cast<float>(to.y), 30});
        const ColumnMap stacks = stacksOf(all, grid.shape);
        const auto beside = [&](Cell cell) { return dot(grid.centre(cell) - middle, {-along.y, along.x}); };
        int wrong = 0;
        grid.bounds().grown(-1).forEach([&](Cell cell) {
            for (int side = 0; side < grid.sideCount(); ++side) {
                const Cell next = grid.neighbour(cell, side);
                if (std::min(std::abs(beside(cell)), std::abs(beside(next))) < 0.01) continue;
                const bool barred = (stacks.at(cell)[0].barriers.sides().on(side) |
                                     stacks.at(next)[0].barriers.sides().on(grid.oppositeSide(side))) != 0;
                wrong += barred == (beside(cell) * beside(next) < 0) ? 0 : 1;
            }
        });
        QCOMPARE(wrong, 0);
    }

    void aClosedMeshIsSolidAndASheetIsNot() {
        Triangles all = ground();
        addBlock(all, 1.5, 4.5, -1, 40);
        addFloor(all, 7.5, 10.5, 40);
        addBlock(all, 13.5, 16.5, 25, 28);
        const ColumnMap stacks = stacksOf(all);
        QVERIFY(std::ranges::equal(stacks.at({3, 5}), Column{groundSpan(40)}));
        QVERIFY(std::ranges::equal(stacks.at({9, 5}), Column{groundSpan(0), {39, 40}}));
        QVERIFY(std::ranges::equal(stacks.at({15, 5}), Column{groundSpan(0), {25, 28}}));
        QVERIFY(!stacks.hasBarriers());
    }

    void aThinThingIsAKerbARailOrABeamByItsHeight() {
        Triangles all = ground();
        addBlock(all, 2.2F, 2.3F, 0, 2);
        addBlock(all, 6.2F, 6.3F, 9, 10);
        addBlock(all, 10.2F, 10.3F, 22, 24);
        const ColumnMap stacks = stacksOf(all);
        QCOMPARE(stacks.barrierCount(), 20U);
        QCOMPARE(stacks.at({6, 5})[0].barriers.layers(), layerMask('r'));
        QCOMPARE(gapAbove(stacks.at({10, 5}), 0).ceiling, 22);
    }

    void onlyGentleSlopesCanBeStoodOn() {
        Triangles all;
        addFloor(all, -1, 4, 0, 25);
        addFloor(all, 9.5, 14.5, 0, 26);
        const ColumnMap stacks = stacksOf(all);
        QVERIFY(std::ranges::equal(stacks.at({3, 5}), Column{groundSpan(20)}));
        QCOMPARE(stacks.at({12, 5})[0].layers, layerMask('s'));
    }

    void anyHeapOfTrianglesGivesSoundColumns_data() { addSeeds(12); }
    void anyHeapOfTrianglesGivesSoundColumns() {
        QFETCH(int, seed);
        std::mt19937 random(seed);
        Triangles all(120);
        for (SceneTriangle& triangle : all)
            for (SceneCorner& corner : triangle.corners)
                corner = {static_cast<float>(random() % 48) / 2 - 2, static_cast<float>(random() % 48) / 2 - 2,
                          static_cast<float>(random() % 90)};
        const ColumnMap stacks = stacksOf(all, static_cast<Shape>(seed % 6));
        CellRect{0, 0, 20, 20}.forEach([&](Cell cell) { QVERIFY(isWellFormed(stacks.at(cell))); });
    }

    void aTowerOfTooManyFloorsIsRefused() {
        Triangles all;
        for (int storey = 0; storey < 17; ++storey)
            addFloor(all, 0, 5, static_cast<float>(30 * storey));
        QVERIFY_THROWS_EXCEPTION(std::length_error, stacksOf(all));
    }
};

CAIRN_TEST(VoxeliseTest);

} // namespace cairn::test

#include "VoxeliseTest.moc"
