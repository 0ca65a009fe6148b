#pragma once

#include "engine/nav/OpenGraph.h"

namespace cairn {

/// Why an agent cannot stand somewhere or make a move.
struct Obstacle {
    enum class Kind : std::uint8_t {
        OffMap,
        NoGround,
        BlockedTerrain,
        Closed,
        TooNarrow,
        NoHeadroom,
        TooHigh,
        TooDeep,
        Corner,
        OffLine
    };

    Kind kind = Kind::NoGround;
    Spot spot;        ///< what cannot be entered
    int excess = 0;   ///< for headroom, rises and drops: the steps of z by which the move fails
    std::string text; ///< such as "rise of 3 at (4, 7); guard jumps 2"
    bool operator==(const Obstacle&) const = default;
};

/// Nothing if the agent can stand there.
std::optional<Obstacle> obstacleAt(const OpenGraph& view, const Place& place);

/// Nothing if a move leads from a node to this surface of a neighbouring column.
std::optional<Obstacle> obstacleBetween(const OpenGraph& view, NodeId from, NodeId to);

/// Nothing if a move leads from a node into a neighbouring cell; else the obstacle at the surface nearest in height.
std::optional<Obstacle> obstacleTowards(const OpenGraph& view, NodeId from, Cell to);

} // namespace cairn
