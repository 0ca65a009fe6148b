#pragma once

#include "engine/runtime/grid/Grid.h"

#include <vector>

/// Slow and plain statements of the rules, which share no code with the engine.
namespace cairn::test::oracle {

Point centreOf(Shape shape, Cell cell);
/// The cells whose centres are 1 away, on the map or off it.
std::vector<Cell> sidesOf(Shape shape, Cell cell);

struct Crossed {
    Cell cell;
    double from = 0; ///< how far along the line, from 0 to 1
    double to = 1;
};

/// Clips the line between two centres, moved sideways by `shift`, against every cell near it.
std::vector<Crossed> cellsCrossed(Shape shape, Cell from, Cell to, double shift);
/// Shifts that take a line off the borders of hexes, one to each side. Squares need none.
std::vector<double> shiftsFor(const Grid& grid);

} // namespace cairn::test::oracle
