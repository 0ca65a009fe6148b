#pragma once

#include "engine/runtime/crowd/BodyGrid.h"
#include "engine/runtime/crowd/Unit.h"

namespace cairn::crowds {

/// What a crowd stands on.
struct Ground {
    Ground(std::vector<NavGraphPtr> agents, LayerMask closedLayers, ConditionsPtr given, std::size_t budget);

    const Grid& grid() const { return graphs.front()->grid(); }
    const NavGraph& graphOf(const Unit& unit) const { return *graphs[unit.agent]; }
    OpenGraph viewOf(const Unit& unit) const { return {graphOf(unit), closed & ~unit.keys, conditions.get()}; }
    int topOf(NodeId node) const { return graphs.front()->surface(node).gap.top; }
    Aim aimAt(const Stance& stance) const { return {graphs.front()->spot(stance.node), stance.point}; }

    Build buildOf(const Unit& unit, bool onePerCell) const;
    Surroundings surroundingsOf(const Unit& unit, NodeId node) const;
    /// The share of its speed that a unit has there.
    double paceAt(const Unit& unit, NodeId node) const;
    /// A unit's body, as if it stood there.
    Body bodyAt(const Unit& unit, const Stance& stance) const;
    /// Whether its body can go straight there.
    bool reaches(const Unit& unit, const Stance& to) const { return leadsTo(viewOf(unit), unit.at, {to}, false); }

    std::vector<NavGraphPtr> graphs;
    LayerMask closed;
    ConditionsPtr conditions;
    std::size_t tableBudget;
    // The grid's own, worked out once.
    int sideCount;
    std::array<Point, maxSides> sides{};
    std::array<Point, maxSides + 1> corners{};
};

/// Whether a unit that takes this move can come straight back.
inline bool isReversible(const OpenGraph& view, NodeId from, const Edge& edge) {
    return view.allows(from, edge) && (isOnFoot(edge.kind()) || view.edgeBetween(edge.target(), from));
}

} // namespace cairn::crowds
