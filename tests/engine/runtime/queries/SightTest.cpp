#include "engine/runtime/queries/Sight.h"

#include "engine/authoring/bake/Bake.h"
#include "engine/runtime/queries/SightSweep.h"
#include "tests/engine/oracles/Exports.h"
#include "tests/engine/oracles/Geometry.h"
#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

#include <set>

namespace cairn::test {

class SightTest : public QObject {
    Q_OBJECT

    /// Reads the level's own spans, along two lines that lie a hair to either side of the true one.
    struct Oracle {
        const Level& level;
        LayerMask closed;
        int height;

        static constexpr double hair = 1e-5;

        bool fillsAir(LayerMask layers) const {
            bool solid = false;
            for (const Layer& layer : level.layers)
                if ((layers & layerMask(layer.key)) != 0) solid = layer.blocked && !layer.low;
            return solid || (layers & closed) != 0;
        }

        bool stopsWithin(Cell cell, double one, double other) const {
            const ColumnView column = level.grid.contains(cell) ? level.columns.at(cell) : ColumnView();
            for (std::size_t floor = 0; floor < column.size(); ++floor) {
                const bool filled = fillsAir(column[floor].layers);
                const double top = filled ? gapAbove(column, floor).ceiling + 0.1 : column[floor].top;
                if (std::max(one, other) > column[floor].bottom + hair && std::min(one, other) < top - hair)
                    return true;
            }
            return false;
        }

        bool hasWall(Cell cell, Cell beyond, double z) const {
            const ColumnView column = level.grid.contains(cell) ? level.columns.at(cell) : ColumnView();
            bool found = false;
            for (std::size_t floor = 0; floor < column.size(); ++floor)
                column[floor].barriers.forEach([&](Barrier barrier) {
                    found = found ||
                            (level.grid.neighbour(cell, barrier.side) == beyond && fillsAir(layerMask(barrier.key)) &&
                             z > column[floor].top - hair && z < gapAbove(column, floor).ceiling + hair);
                });
            return found;
        }

        bool sees(Spot from, Spot to) const {
            const auto zAt = [&](double along) { return from.z + height - 0.5 + (to.z - from.z) * along; };
            const std::array lines{oracle::cellsCrossed(level.grid.shape, from.cell(), to.cell(), 1e-8),
                                   oracle::cellsCrossed(level.grid.shape, from.cell(), to.cell(), -1e-8)};
            // The cells that both cross are the even stretches, and what lies between them the odd ones.
            std::array<std::set<int>, 2> stopped;
            for (std::size_t side = 0; side < 2; ++side) {
                int stretch = -1;
                Cell before = from.cell();
                for (const oracle::Crossed& part : lines[side]) {
                    const double z = zAt(part.from);
                    if (hasWall(before, part.cell, z) || hasWall(part.cell, before, z)) stopped[side].insert(stretch);
                    const bool shared = std::ranges::count(lines[1 - side], part.cell, &oracle::Crossed::cell) > 0;
                    if (stopsWithin(part.cell, z, zAt(part.to))) stopped[side].insert(shared ? stretch + 1 : stretch);
                    stretch += shared ? 2 : 0;
                    before = part.cell;
                }
            }
            return std::ranges::none_of(stopped[0], [&](int stretch) { return stopped[1].contains(stretch); });
        }
    };

private slots:
    void agreesWithGeometryBothWays_data() { addSeeds(48); }
    void agreesWithGeometryBothWays() {
        QFETCH(int, seed);
        Random random(seed);
        Level level = randomLevelOfEitherKind(seed, 10, 9);
        for (int count = 0; count < 6; ++count) {
            const int bottom = random.between(0, 4);
            level.columns.set(randomPlace(random, level.grid).cell(),
                              {Span(clampedHeight(bottom), clampedHeight(bottom + 1))});
        }
        const NavSet file = readBack(bytesOf(exportOf(level)));
        const NavGraph& graph = *random.pick(file.graphs);
        const OpenGraph view(graph, random.chance(40) ? layerMask('d') : 0);
        const Oracle geometry{level, view.closed(), graph.mobility().height};
        const Sight sight(view);
        std::vector<NodeId> surfaces;
        level.grid.bounds().forEach([&](Cell cell) {
            for (int floor = 0; floor < graph.floorCount(cell); ++floor)
                surfaces.push_back(nodeId(cell, floor));
        });
        for (int round = 0; round < 3; ++round) {
            const NodeId from = random.pick(surfaces);
            const double range = random.between(0, 9);
            std::vector<NodeId> expected;
            for (const NodeId to : surfaces) {
                const bool visible = geometry.sees(graph.spot(from), graph.spot(to));
                QVERIFY2(sight.sees(from, to) == visible, (cellText(cellOf(from)) + cellText(cellOf(to))).c_str());
                QCOMPARE(sight.sees(to, from), visible);
                const double away = distance(oracle::centreOf(level.grid.shape, cellOf(from)),
                                             oracle::centreOf(level.grid.shape, cellOf(to)));
                if (visible && away < range + 1e-6) expected.push_back(to);
            }
            QVERIFY(seenFrom(view, from, range) == expected);
        }
    }

    void aSweepSeesWhatSingleLinesDo_data() { addSeeds(48); }
    void aSweepSeesWhatSingleLinesDo() {
        QFETCH(int, seed);
        Random random(seed);
        // Sparse enough for long lines.
        Level level = randomLevelOfEitherKind(seed, 40, 36);
        level.grid.bounds().forEach([&](Cell cell) {
            if (random.chance(85)) level.columns.set(cell, {groundSpan(random.chance(90) ? 0 : 1)});
        });
        for (int count = random.between(0, 60); count > 0; --count)
            addRandomBarrier(random, level);
        const NavGraphPtr graph = bake(level, random.pick(level.agents));
        std::vector<NodeId> surfaces;
        level.grid.bounds().forEach([&](Cell cell) {
            for (int floor = 0; floor < graph->floorCount(cell); ++floor)
                surfaces.push_back(nodeId(cell, floor));
        });
        std::vector<SightSweep::Eye> eyes(random.between(1, 3));
        Conditions conditions;
        for (SightSweep::Eye& eye : eyes) {
            eye = {random.pick(surfaces), static_cast<double>(random.between(10, 60))};
            conditions.setClosed(eye.node, random.chance(50));
        }
        for (int count = 0; count < 20; ++count)
            conditions.setClosed(random.pick(surfaces));
        const OpenGraph view(*graph, random.chance(40) ? layerMask('d') : 0, &conditions);
        const Sight sight(view);
        SightSweep sweep(view, eyes);
        for (bool done = false; !done;)
            done = sweep.advance(7);
        for (const NodeId to : surfaces) {
            const auto sees = [&](const SightSweep::Eye& eye) {
                const double away = distance(level.grid.centre(cellOf(eye.node)), level.grid.centre(cellOf(to)));
                return away < eye.range + 1e-6 && sight.sees(eye.node, to);
            };
            if (std::ranges::any_of(eyes, sees)) QVERIFY(sweep.left() > 0 && sweep.take() == to);
        }
        QCOMPARE(sweep.left(), 0U);
    }
};

CAIRN_TEST(SightTest);

} // namespace cairn::test

#include "SightTest.moc"
