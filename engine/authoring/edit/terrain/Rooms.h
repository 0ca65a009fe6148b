#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

struct RoomPlan {
    CellRect box;
    bool round = false; ///< the ellipse in the box
    int floor = 0;
    int height = 4;                      ///< from the floor to the ceiling
    bool upper = false;                  ///< over lower ground it overhangs, instead of standing on a foundation
    bool roof = true;                    ///< one step thick
    std::optional<char> floorLayer = {}; ///< of the floor and the roof; nothing for plain ground
    std::optional<char> wallLayer = {};  ///< nothing for no walls
    const CellSet* within = nullptr;     ///< cells outside it stay as they are
};

/// The same plan with its floor on a surface. Indoors, the room keeps under the ceiling that is there.
RoomPlan standingOn(const Level& level, Spot surface, RoomPlan plan);

/// Levels the floor, clears the air over it, and adds the walls and the roof. Locked layers stay as they are.
void buildRoom(Level& level, const RoomPlan& plan, const Progress& progress = {});

} // namespace cairn
