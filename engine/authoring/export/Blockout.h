#pragma once

#include "engine/authoring/level/Level.h"

#include <functional>

namespace cairn {

/// A flat piece of the outside of a level's stacks.
struct BlockFace {
    static constexpr int up = maxSides, down = maxSides + 1;

    int facing = up; ///< `up`, `down`, or the side of the cells that it stands on
    int bottom = 0;  ///< the same as `top`, unless it is a wall
    int top = 0;
    CellRect cells; ///< more than one only on squares
};

/// A barrier as a thin box, centred on a side of its cell.
struct BarrierBox {
    Cell cell;
    int side = 0;
    int bottom = 0;
    int top = 0;
};

/// The stacks as closed solids, with no face between two spans that touch.
class Blockout {
public:
    explicit Blockout(const Level& level);

    /// The faces of one chunk's spans that have this terrain, which is null for plain ground.
    std::vector<BlockFace> facesOf(int chunk, const Layer* terrain) const;
    /// One for each side of a surface in the chunk that has a barrier of this layer.
    std::vector<BarrierBox> barriersOf(int chunk, const Layer& layer) const;

private:
    using Visit = std::function<void(int facing, int bottom, int top)>;

    void forEachFace(Cell cell, const Span& span, const Visit& visit) const;

    const Level& level_;
    int base_; ///< where bottomless spans are cut off: one step under all else
};

} // namespace cairn
