#include "engine/runtime/crowd/Seats.h"

namespace cairn::crowds {

void Seats::enter(Flood& flood, const Entry& cell, const Ground& ground, const Unit& unit, bool onePerCell) {
    constexpr double halfDiagonal = 0.71;
    const OpenGraph view = ground.viewOf(unit);
    const Grid& grid = ground.grid();
    const NodeId node = cell.at.node;
    const Point origin = flood.origin.point, centre = cell.at.point;
    const auto offer = [&](Point point, double handicap) {
        flood.open.push({std::max(cell.rank, distance(point, origin)) + handicap, ++flood.serial, {node, point}});
    };
    if (onePerCell) {
        offer(centre, 0);
    } else {
        const Surroundings around = ground.surroundingsOf(unit, node);
        const bool isWalled = (around.walls | around.corners) != 0;
        // Any tighter, and a latecomer cannot slip to its place.
        const double across = 2.4 * unit.build.radius, down = across * hexRowSpacing;
        const auto first = [](double offset, double stride) { return static_cast<int>(std::ceil(offset / stride)); };
        for (int row = first(centre.y - 0.6 - origin.y, down); origin.y + row * down < centre.y + 0.6; ++row) {
            const double left = origin.x + (row % 2 == 0 ? 0 : across / 2);
            for (int column = first(centre.x - 0.6 - left, across); left + column * across < centre.x + 0.6; ++column)
                if (const Point point{left + column * across, origin.y + row * down};
                    grid.cellAt(point) == cellOf(node))
                    offer(isWalled ? clearOfWalls(view, {node, point}) : point, 0);
        }
        // The honeycomb may miss a passage altogether.
        if (isWalled) offer(centre, 0.5);
    }
    for (const Edge& edge : view.graph().edges(node)) {
        if (edge.kind() == MoveKind::Link || !isReversible(view, node, edge) ||
            !flood.seen.insert(edge.target()).second)
            continue;
        const Stance next = stanceAtCentre(grid, edge.target());
        // Ground that is slow, or a long way round, counts as farther.
        const double walked =
            cell.walked + distance(centre, next.point) * (isOnFoot(edge.kind()) ? 1 : 3) *
                              std::max(1.0, ground.paceAt(unit, node) / ground.paceAt(unit, next.node));
        const double rank = std::max({cell.rank, distance(next.point, origin) - halfDiagonal, 0.65 * walked - 1});
        flood.open.push({rank, ++flood.serial, next, walked});
    }
}

std::optional<Stance> Seats::nearest(const Ground& ground, const Unit& unit, const Stance& wanted, bool onePerCell,
                                     const IsFree& isFree) {
    constexpr std::size_t mostFloods = 16;
    if (isFree(wanted)) return wanted;
    auto flood = std::ranges::find_if(floods_, [&](const Flood& each) {
        return each.origin == wanted && each.agent == unit.agent && each.keys == unit.keys;
    });
    if (flood == floods_.end()) {
        if (floods_.size() == mostFloods) floods_.erase(std::ranges::min_element(floods_, {}, &Flood::serial));
        flood = floods_.insert(floods_.end(), {unit.agent, unit.keys, wanted});
        flood->open.push({0, 0, stanceAtCentre(ground.grid(), wanted.node), 0});
        flood->seen.insert(wanted.node);
    }
    while (!flood->open.empty()) {
        const Entry entry = flood->open.top();
        flood->reach = entry.rank + 2 * unit.build.radius;
        if (entry.walked < 0 && isFree(entry.at)) return entry.at;
        flood->open.pop();
        if (entry.walked >= 0) enter(*flood, entry, ground, unit, onePerCell);
    }
    return std::nullopt;
}

void Seats::forgetAround(const Body& body) {
    std::erase_if(floods_, [&](const Flood& flood) {
        return distance(body.centre, flood.origin.point) < flood.reach + body.radius + 2;
    });
}

} // namespace cairn::crowds
