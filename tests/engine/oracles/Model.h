#pragma once

#include "engine/authoring/level/Level.h"
#include "tests/engine/oracles/Geometry.h"

#include <set>

namespace cairn::test::oracle {

/// Where one agent can stand and move, worked out from the level one surface at a time.
class Model {
public:
    struct Move {
        Spot to;
        MoveKind kind = MoveKind::Walk;
        double cost = 0;
    };

    /// For agents of size 1. A `closed` layer blocks, but leaves the penalties as they were.
    Model(const Level& level, const Agent& agent, LayerMask closed = 0);

    const Grid& grid() const { return level_.grid; }
    const Mobility& mobility() const { return agent_.mobility; }
    const std::set<Spot>& spots() const { return spots_; }
    double penalty(Spot spot) const { return penalties_.at(spot); }
    /// The surface that a place names, if the agent can stand on it.
    std::optional<Spot> standing(const Place& place) const;
    std::vector<Move> moves(Spot from) const;
    /// The walk or step into a cell that touches this one, whatever the rule for corners.
    std::optional<Spot> onFoot(Spot from, Cell into) const;
    /// The surfaces beside a corner by which two walks or steps lead round it.
    std::vector<Spot> waysRound(Spot from, Spot to) const;
    bool hasDiagonal(Spot from, Spot to) const;
    /// What it costs to go on from one move to the next, given the cells that they lead through.
    double turnCost(Cell before, Cell at, Cell next) const;
    /// Whether any barrier on the side between two cells overlaps the air that a move between these would use.
    bool meetsBarrier(Spot from, Spot to) const;

private:
    struct Surface {
        int ceiling = 0;
        double penalty = 0;
        bool blur = true;
    };

    struct Air {
        int low = 0;
        int high = 0;
    };

    struct Met {
        const Layer* layer = nullptr;
        bool acts = false; ///< on a move in this direction
    };

    /// Nothing if the layer blocks the agent.
    std::optional<double> penaltyOf(const Layer& layer) const;
    const Layer* terrainOf(LayerMask layers) const;
    Air airBetween(Spot from, Spot to) const;
    std::vector<Met> barriersBetween(Cell from, Cell to, Air air) const;
    /// Nothing if a barrier blocks the move.
    std::optional<double> toll(Spot from, Spot to) const;
    std::optional<MoveKind> kindByHeights(Spot from, Spot to) const;
    double groundCost(Spot from, Spot to, double length) const;
    bool isGap(Cell cell, Air air, int lowerEnd) const;
    void addLeaps(Spot from, Cell first, std::vector<Move>& found) const;
    void addSurface(Cell cell, const Span& span, int ceiling);
    std::vector<Spot> spotsIn(Cell cell) const;
    std::optional<MoveKind> kindOfMove(Spot from, Spot to) const;
    void keepClearOfWalls();
    void blurAlong(Point axis);
    void blur();

    Level level_;
    Agent agent_;
    LayerMask closed_;
    std::set<Spot> spots_;
    std::map<Spot, Surface> surfaces_;
    std::map<Spot, double> penalties_;
};

} // namespace cairn::test::oracle
