#include "engine/runtime/route/RouteShape.h"

namespace cairn {
namespace {

/// A route passes within its tolerance of each point, whatever its smoothing.
double wobbleOf(const DrawnLine& line) {
    return std::min(line.smoothing, line.tolerance);
}

bool isWithinBudget(double cost, double budget) {
    return cost <= budget + 1e-6 + 1e-9 * budget;
}

template <class Item>
void keepOnly(std::vector<Item>& items, std::span<const std::size_t> indices) {
    for (std::size_t i = 0; i < indices.size(); ++i)
        items[i] = items[indices[i]];
    items.resize(indices.size());
}

} // namespace

void thinPositions(const OpenGraph& view, DrawnLine& line, std::vector<InkPoint>& positions) {
    const auto thin = [&](Wobble wobble, const MayJoin& mayJoin) {
        const std::vector<std::size_t> kept = thinLine(positions, wobble, mayJoin);
        keepOnly(positions, kept);
        keepOnly(line.points, kept);
    };
    const auto walk = [&](std::size_t from, std::size_t to) {
        if (!fitsLine(view, line, line.points[from]) || !fitsLine(view, line, line.points[to])) return noWay;
        return straightWalkCost(view, {view.nodeAt(line.points[from]), positions[from].point},
                                {view.nodeAt(line.points[to]), positions[to].point});
    };
    if (line.loop) {
        line.points.push_back(line.points.front());
        positions.push_back(positions.front());
    }
    // Samples along a segment say nothing. This allows for a game's single precision.
    constexpr double noise = 1e-3;
    thin({std::min(noise, wobbleOf(line)), noise}, {});

    std::vector<double> costTo(positions.size());
    std::vector<std::size_t> blockedTo(positions.size());
    for (std::size_t i = 1; i < positions.size(); ++i) {
        const double cost = walk(i - 1, i);
        costTo[i] = costTo[i - 1] + (cost == noWay ? 0 : cost);
        blockedTo[i] = blockedTo[i - 1] + (cost == noWay ? 1 : 0);
    }
    thin({wobbleOf(line), line.heightTolerance}, [&](std::size_t from, std::size_t to) {
        return blockedTo[from] != blockedTo[to] || isWithinBudget(walk(from, to), costTo[to] - costTo[from]);
    });
    if (line.loop) {
        line.points.pop_back();
        positions.pop_back();
    }
    line.smoothing = 0;
}

RouteShape::RouteShape(const OpenGraph& view, Stance start) : view_(view), corners_{{start}}, legEnds_{0} {}

/// With true lengths, by way of the centres of the first and last cell.
double RouteShape::costByCells(const Path& cells, Point from, Point to) const {
    const NavGraph& graph = view_.graph();
    double cost = 0;
    Point before = from;
    for (std::size_t i = 0; i < cells.cells.size(); ++i) {
        const NodeId node = nodeOf(cells.cells[i]);
        const Point centre = graph.grid().centre(cellOf(node));
        const double in = distance(before, centre) / (i == 0 ? 1 : 2);
        const double out = i == cells.moves.size()
                               ? distance(centre, to)
                               : distance(centre, graph.grid().centre(cells.cells[i + 1].cell())) / 2;
        cost += (in + out) * (10 + penaltyValue(graph.surface(node).penalty));
        if (i > 0) cost += graph.mobility().surcharge(cells.moves[i - 1]) + costValue(view_.extraAt(node));
        before = centre;
    }
    return cost;
}

void RouteShape::walkTo(Stance stance, double cost, double budget) {
    if (stance != corners_.back().stance)
        corners_.push_back({stance, MoveKind::Walk, cost, corners_.back().budget + budget});
}

void RouteShape::addLeg(const Path& cells, Point end, bool stops) {
    const Stance from = corners_.back().stance, to{nodeOf(cells.cells.back()), end};
    const double straight = std::ranges::all_of(cells.moves, isOnFoot) ? straightWalkCost(view_, from, to) : noWay;
    if (const double budget = costByCells(cells, from.point, end); isWithinBudget(straight, budget))
        walkTo(to, straight, budget);
    else
        addWayRound(cells, to);
    corners_.back().fixed = corners_.back().fixed || stops;
    legEnds_.push_back(corners_.size() - 1);
}

void RouteShape::addWayRound(const Path& cells, Stance end) {
    const SmoothPath round = smoothPath(view_, cells);
    const auto centre = [&](std::size_t i) { return stanceAtCentre(view_.graph().grid(), nodeOf(round.points[i])); };
    const auto walks = [&](Stance to) {
        const double cost = straightWalkCost(view_, corners_.back().stance, to);
        if (cost != noWay) walkTo(to, cost, cost);
        return cost != noWay;
    };
    otherMovesCost_ += costValue(round.cost);
    for (std::size_t i = 0; i < round.moves.size(); ++i) {
        const Stance next = centre(i + 1), wanted = i + 1 == round.moves.size() ? end : next;
        if (!isOnFoot(round.moves[i])) {
            corners_.back().fixed = true;
            corners_.push_back({wanted, round.moves[i], 0, corners_.back().budget, true});
            continue;
        }
        otherMovesCost_ -= straightWalkCost(view_, centre(i), next);
        // An exact end goes by way of its cell's centre only where a wall is in the way.
        if (walks(wanted) || walks(next)) continue;
        walks(centre(i));
        if (!walks(wanted)) walks(next);
    }
    if (!walks(end) && walks(centre(round.moves.size()))) walks(end);
}

RouteShape::Smoothed RouteShape::smoothed(const DrawnLine& line) const {
    std::vector<InkPoint> ink;
    ink.reserve(corners_.size());
    for (const Corner& corner : corners_)
        ink.push_back({corner.stance.point, 0, corner.fixed});
    const auto costBetween = [&](std::size_t from, std::size_t to) {
        return to == from + 1 ? corners_[to].cost : straightWalkCost(view_, corners_[from].stance, corners_[to].stance);
    };
    const std::vector<std::size_t> kept = thinLine(ink, {wobbleOf(line)}, [&](std::size_t from, std::size_t to) {
        return isWithinBudget(costBetween(from, to), corners_[to].budget - corners_[from].budget);
    });

    Smoothed result;
    double cost = otherMovesCost_;
    for (std::size_t k = 0; k < kept.size(); ++k) {
        const Corner& corner = corners_[kept[k]];
        result.path.points.push_back(view_.graph().spot(corner.stance.node));
        result.positions.push_back(corner.stance.point);
        if (k == 0) continue;
        result.path.moves.push_back(corner.arrival);
        cost += costBetween(kept[k - 1], kept[k]);
    }
    result.path.cost = toCost(cost);
    for (const std::size_t end : legEnds_)
        result.legEnds.push_back(static_cast<std::size_t>(std::ranges::lower_bound(kept, end) - kept.begin()));
    return result;
}

} // namespace cairn
