#pragma once

#include "engine/runtime/graph/OpenGraph.h"

namespace cairn {

/// Why an agent cannot stand somewhere or make a move.
struct Obstacle {
    enum class Kind : std::uint8_t {
        OffMap,
        NoGround,
        BlockedTerrain,
        Closed,
        TooNarrow,
        TooLarge,
        Barrier,
        NoHeadroom,
        TooHigh,
        TooDeep,
        Corner,
        OffLine
    };

    Kind kind = Kind::NoGround;
    Spot spot; ///< what cannot be entered

    std::string text; ///< such as "rise of 3 at (4, 7); guard jumps 2"
    bool operator==(const Obstacle&) const = default;
};

/// The steps of height by which a move between two gaps fails; 0 if it is possible.
int shortfall(const Mobility& agent, Gap from, Gap to);

inline bool movesEitherWay(const Mobility& agent, Gap a, Gap b) {
    return classifyMove(agent, a, b).possible() || classifyMove(agent, b, a).possible();
}

/// The layers of the barriers that a move between two neighbouring surfaces meets.
struct BarriersMet {
    LayerMask all = 0;
    LayerMask acting = 0;   ///< without those that act only the other way
    LayerMask blocking = 0; ///< of those, the ones that are blocked for the agent
};
BarriersMet barriersMet(const NavGraph& graph, NodeId from, NodeId to);

/// Whether the heights and the barriers let the agent move between two neighbouring surfaces, whatever their footing.
bool canCross(const NavGraph& graph, NodeId from, NodeId to, LayerMask closed = 0);

/// Whether a side of a node has no move, out or in.
bool isWall(const NavGraph& graph, NodeId node, int side);

/// Nothing if the agent can stand there.
std::optional<Obstacle> obstacleAt(const OpenGraph& view, const Place& place);

/// Nothing if a move leads from a node to this surface of a neighbouring column.
std::optional<Obstacle> obstacleBetween(const OpenGraph& view, NodeId from, NodeId to);

/// Nothing if a move leads from a node into a neighbouring cell; else the obstacle at the surface nearest in height.
std::optional<Obstacle> obstacleTowards(const OpenGraph& view, NodeId from, Cell to);

/// How far from a cell these look, on any side.
inline int reachOfObstacles(const Mobility& agent) {
    return agent.size + (leaps(agent) ? 2 * maxLeap : 0);
}

} // namespace cairn
