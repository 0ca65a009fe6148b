#include "engine/runtime/crowd/Ground.h"

#include "engine/runtime/smoothing/EvenGround.h"

namespace cairn::crowds {

Ground::Ground(std::vector<NavGraphPtr> agents, LayerMask closedLayers, ConditionsPtr given, std::size_t budget)
    : graphs(std::move(agents)), closed(closedLayers), conditions(std::move(given)), tableBudget(budget),
      sideCount(grid().sideCount()) {
    for (int side = 0; side < sideCount; ++side) {
        sides[side] = grid().towards(side);
        corners[side] = grid().corner(side);
    }
    corners[sideCount] = corners[0];
}

Build Ground::buildOf(const Unit& unit, bool onePerCell) const {
    constexpr double thinnest = 0.1;
    // Wide enough that two never share a cell, and thin enough to pass a neighbour diagonally.
    constexpr double fillsACell = 0.43;
    const Mobility& agent = graphOf(unit).mobility();
    const double inset = (agent.size - 1) / 2.0;
    const double radius = onePerCell
                              ? std::max(1.36 * inset, 1.73 * inset - 0.42) + std::max(agent.bodyRadius, fillsACell)
                              : inset + std::max(agent.bodyRadius, thinnest);
    return {.radius = radius,
            .inset = inset,
            .wallGap = std::max(agent.bodyRadius - 0.004, 0.001),
            .height = agent.height,
            .climb = 3.0 * std::max(agent.step, 1),
            .speed = unit.ownSpeed.value_or(agent.speed)};
}

double Ground::paceAt(const Unit& unit, NodeId node) const {
    const NavGraph& graph = graphOf(unit);
    return graph.layers(node) == 0 ? 1 : 10 / (10 + penaltyValue(graph.terrainPenalty(node)));
}

Surroundings Ground::surroundingsOf(const Unit& unit, NodeId node) const {
    const OpenGraph view = viewOf(unit);
    Surroundings around{grid().centre(cellOf(node)), paceAt(unit, node), topOf(node)};
    const bool asBaked = EvenGround::knowsRims(view.graph()) && view.isPlainAround(node);
    const unsigned suspects = asBaked ? EvenGround::around(view.graph(), node)[indexInPage(node)].corners : ~0U;
    if (suspects == 0) return around;
    unsigned walls = 0, ends = 0;
    for (int side = 0; side < sideCount; ++side)
        if ((suspects >> side & 1) != 0 && !view.onFoot(node, side)) walls |= 1U << side;
    const unsigned others = suspects & ~(walls | walls << 1 | walls >> (sideCount - 1));
    for (int corner = 0; corner < sideCount; ++corner)
        if ((others >> corner & 1) != 0 && wallEndsAt(view, node, corner)) ends |= 1U << corner;
    around.walls = static_cast<std::uint8_t>(walls);
    around.corners = static_cast<std::uint8_t>(ends);
    return around;
}

Body Ground::bodyAt(const Unit& unit, const Stance& stance) const {
    const int top = topOf(stance.node);
    return {.centre = unit.centreAt(stance.point),
            .radius = unit.build.radius,
            .bottom = static_cast<std::int16_t>(top),
            .top = static_cast<std::int16_t>(std::min<int>(top + unit.build.height, sky))};
}

} // namespace cairn::crowds
