#include "engine/runtime/route/RouteShape.h"

#include "engine/runtime/smoothing/Trail.h"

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

void RouteShape::walkTo(Stance stance, double cost, double budget) {
    if (stance != corners_.back().stance)
        corners_.push_back({stance, MoveKind::Walk, cost, corners_.back().budget + budget});
}

void RouteShape::addLeg(const Path& cells, Point end, bool stops) {
    Trail trail = trailAlong(view_, cells);
    startAt(view_, trail, corners_.back().stance.point);
    endAt(view_, trail, clearOfWalls(view_, {trail.back().stance.node, end}));
    const double straight = std::ranges::all_of(cells.moves, isOnFoot)
                                ? straightWalkCost(view_, trail.front().stance, trail.back().stance)
                                : noWay;
    if (const double budget = trail.back().cost - trail.front().cost; isWithinBudget(straight, budget))
        walkTo(trail.back().stance, straight, budget);
    else
        addWayRound(cells, end);
    corners_.back().fixed = corners_.back().fixed || stops;
    legEnds_.push_back(corners_.size() - 1);
}

void RouteShape::addWayRound(const Path& cells, Point end) {
    const SmoothPath round = smoothPathBetween(view_, cells, {corners_.back().stance.point, {end}}, 0);
    otherMovesCost_ += costValue(round.cost);
    for (std::size_t i = 1; i < round.points.size(); ++i) {
        Stance next = stanceAtCentre(view_.graph().grid(), view_.graph().surfaceAt(placeOf(round.points[i])));
        if (!round.positions.empty()) next.point = round.positions[i];
        if (isOnFoot(round.moves[i - 1])) {
            const double cost = straightWalkCost(view_, corners_.back().stance, next);
            otherMovesCost_ -= cost;
            walkTo(next, cost, cost);
        } else {
            corners_.back().fixed = true;
            corners_.push_back({next, round.moves[i - 1], 0, corners_.back().budget, true});
        }
    }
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
    bool offCentre = false;
    for (std::size_t k = 0; k < kept.size(); ++k) {
        const Corner& corner = corners_[kept[k]];
        result.path.points.push_back(view_.graph().spot(corner.stance.node));
        result.path.positions.push_back(corner.stance.point);
        offCentre = offCentre || corner.stance != stanceAtCentre(view_.graph().grid(), corner.stance.node);
        if (k == 0) continue;
        result.path.moves.push_back(corner.arrival);
        cost += costBetween(kept[k - 1], kept[k]);
    }
    if (!offCentre) result.path.positions.clear();
    result.path.cost = toCost(cost);
    for (const std::size_t end : legEnds_)
        result.legEnds.push_back(static_cast<std::size_t>(std::ranges::lower_bound(kept, end) - kept.begin()));
    return result;
}

} // namespace cairn
