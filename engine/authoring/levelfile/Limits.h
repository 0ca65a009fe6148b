#pragma once

// What a level file may hold. The reader and `LevelBuilder` both ask here, so whatever is built opens again.

#include "engine/authoring/level/Level.h"
#include "engine/runtime/grid/WorldMapping.h"

namespace cairn {

// Each of these calls `visit(key, number, lowest, highest)` for every number that a file may leave out.

template <class Visit>
void forEachLimited(Grid& grid, Visit visit) {
    visit("diagonalCost", grid.diagonalCost, 10.0, 20.0);
    visit("cellSize", grid.cellSize, smallestWorldScale, largestWorldScale);
    visit("heightUnit", grid.heightUnit, smallestWorldScale, largestWorldScale);
}

template <class Visit>
void forEachLimited(Layer& layer, Visit visit) {
    visit("penalty", layer.penalty, lowestPenalty, highestPenalty);
}

template <class Visit>
void forEachLimited(Blur& blur, Visit visit) {
    visit("radius", blur.radius, 0, maxBlurRadius);
    visit("edgePenalty", blur.edgePenalty, 0.0, highestPenalty);
}

template <class Visit>
void forEachLimited(Mobility& body, Visit visit) {
    visit("height", body.height, 1, 2 * maxHeight);
    visit("step", body.step, 0, 2 * maxHeight);
    visit("jump", body.jump, 0, farthestPlace);
    visit("drop", body.drop, 0, farthestPlace);
    visit("radius", body.radius, 0, maxAgentRadius);
    visit("stepCost", body.stepCost, 0.0, highestPenalty);
    visit("jumpCost", body.jumpCost, 0.0, highestPenalty);
    visit("dropCost", body.dropCost, 0.0, highestPenalty);
}

template <class Visit>
void forEachLimited(DrawnLine& line, Visit visit) {
    visit("tolerance", line.tolerance, 0.0, 1e9);
    visit("heightTolerance", line.heightTolerance, 0.0, 1e9);
}

template <class Visit>
void forEachLimited(WorldFrame& frame, Visit visit) {
    visit("scale", frame.scale, smallestWorldScale, largestWorldScale);
}

/// Why these numbers do not go together, each being within its own limits.
inline std::optional<std::string> contradictionIn(const Mobility& body) {
    if (body.step <= body.height) return std::nullopt;
    return "a step of " + std::to_string(body.step) + " is more than the height of " + std::to_string(body.height);
}

} // namespace cairn
