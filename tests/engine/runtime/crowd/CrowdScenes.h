#pragma once

#include "tests/engine/runtime/crowd/WatchedCrowd.h"

#include <cairn/LevelBuilder.h>

namespace cairn::test {

/// Flat ground with no ground at each `#`. Its one agent has the default speed.
LevelBuilder levelOfPicture(const std::vector<std::string>& rows, double bodyRadius = 0.375,
                            Shape shape = Shape::Square8);

/// Units with a way to their goals, and room to give way.
struct CrowdScene {
    std::vector<std::string> picture;
    std::vector<std::pair<Place, Place>> trips;
};

/// The navigation of rows as a level file spells them.
Navigation navigationOfRows(const std::vector<std::string>& rows, const Mobility& agent = {},
                            Shape shape = Shape::Square8);

/// Row by row.
std::vector<Place> blockOf(CellRect cells);
/// These places trade with their mirror images.
CrowdScene swapping(std::vector<std::string> picture, const std::vector<Place>& places);

/// Two rooms of 14 by 15, joined by a passage.
std::vector<std::string> twoRooms(int length, int gap);

/// Rooms, one-cell doors, passages, crossings and dead ends. Some units stand idle, and some share a goal.
CrowdScene randomScene(int seed, int units);

} // namespace cairn::test
