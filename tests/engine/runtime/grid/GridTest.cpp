#include "engine/runtime/grid/LineWalk.h"
#include "tests/engine/oracles/Geometry.h"
#include "tests/engine/oracles/Property.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

#include <set>

namespace cairn::test {

class GridTest : public QObject {
    Q_OBJECT

    static Grid anyGrid() { return {static_cast<Shape>(anyOf(0, 5)), 8, 8}; }
    static Cell anyCell() { return {anyOf(-9, 9), anyOf(-9, 9)}; }

private slots:
    void sidesAreOneApart() {
        QVERIFY(holds([] {
            const Grid grid = anyGrid();
            const Cell cell = anyCell();
            std::set<Cell> sides;
            for (int side = 0; side < grid.sideCount(); ++side) {
                const Cell beside = grid.neighbour(cell, side);
                sides.insert(beside);
                if (grid.directionTo(cell, beside) != side) return false;
                if (grid.neighbour(beside, grid.oppositeSide(side)) != cell) return false;
            }
            const std::vector<Cell> expected = oracle::sidesOf(grid.shape, cell);
            return sides == std::set(expected.begin(), expected.end()) &&
                   distance(grid.centre(cell), oracle::centreOf(grid.shape, cell)) < 1e-9;
        }));
    }

    void aPointBelongsToTheNearestCentre() {
        QVERIFY(holds([] {
            const Grid grid = anyGrid();
            const Point point{anyOf(-900, 900) / 100.0, anyOf(-900, 900) / 100.0};
            const auto away = [&](Cell cell) { return distance(point, oracle::centreOf(grid.shape, cell)); };
            const Cell found = grid.cellAt(point);
            return std::ranges::all_of(oracle::sidesOf(grid.shape, found),
                                       [&](Cell other) { return away(found) <= away(other) + 1e-9; });
        }));
    }

    void aLineWalkVisitsWhatTheLineCrosses() {
        QVERIFY(holds([] {
            const Grid grid = anyGrid();
            const Cell from = anyCell(), to = anyCell();
            std::set<std::vector<Cell>> walked, clipped;
            for (const Lean lean : {Lean::Left, Lean::Right}) {
                std::vector<Cell> cells{from};
                for (LineWalk walk(grid, from, to, lean); !walk.done(); cells.push_back(walk.cell()))
                    walk.next();
                walked.insert(cells);
            }
            for (const double shift : oracle::shiftsFor(grid)) {
                std::vector<Cell> cells;
                for (const oracle::Crossed& part : oracle::cellsCrossed(grid.shape, from, to, shift))
                    cells.push_back(part.cell);
                clipped.insert(cells);
            }
            return walked == clipped;
        }));
    }

    void cellsAlongALineShareSides() {
        QVERIFY(holds([] {
            const Grid grid = anyGrid();
            const Cell from = anyCell(), to = anyCell();
            const std::vector<Cell> cells = cellsAlong(grid, from, to);
            const auto apart = [&](Cell a, Cell b) {
                return std::ranges::count(oracle::sidesOf(grid.shape, a), b) == 0;
            };
            return cells.front() == from && cells.back() == to &&
                   std::ranges::adjacent_find(cells, apart) == cells.end();
        }));
    }
};

CAIRN_TEST(GridTest);

} // namespace cairn::test

#include "GridTest.moc"
