#include "engine/runtime/search/TurnPathSearch.h"

#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/search/WhyNoWay.h"

namespace cairn {

TurnPathResult resultByTurns(const OpenGraph& view, TurnPath way, bool smooth, const ExactEnds& ends,
                             std::optional<std::size_t> goal) {
    PathResult found;
    found.status = PathStatus::Ok;
    if (smooth) found.smooth = smoothPathBetween(view, way.path, ends, goal, way.turnEnds());
    found.path = std::move(way.path);
    found.costs = std::move(way.costs);
    return {std::move(found), std::move(way.turns), way.left};
}

TurnPathSearch::TurnPathSearch(const NavGraph& graph, PathQuery query, TurnBudget budget)
    : query_(std::move(query)), view_(viewOf(graph, query_)) {
    const NodeId start = view_.nodeAt(query_.from);
    if (start == noNode) {
        status_ = PathStatus::StartBlocked;
        return;
    }
    std::vector<Place> goals{query_.to};
    goals.insert(goals.end(), query_.otherGoals.begin(), query_.otherGoals.end());
    auto [listed, unlisted] = destinationOf(view_, start, goals, query_.within, query_.throughWalls, query_.heuristic);
    if (listed.empty() && !unlisted) {
        status_ = query_.partial ? PathStatus::Partial : PathStatus::GoalBlocked;
        if (!query_.partial) return;
        // The ground beside a blocked goal can mostly be reached, and that saves searching the whole map.
        constexpr std::size_t mostCells = 4096;
        listed = endsNear(
            view_, goals, [](NodeId /*node*/) { return true; }, mostCells);
    }
    ends_ = listed.empty() ? unlisted : std::make_shared<const EndSet>(graph, query_.heuristic, listed);
    const auto fromStart = [&](const Place& goal) {
        return squaredCellDistance(graph.grid(), cellOf(start), goal.cell());
    };
    search_.emplace(TurnSearch::Setup{.view = view_,
                                      .start = start,
                                      .budget = budget,
                                      .heading = query_.heading,
                                      .costLimit = query_.maxCost,
                                      .ends = ends_,
                                      .towards = std::ranges::min(goals, {}, fromStart).cell()});
    if (query_.partial) goals_.emplace(graph.grid(), goals);
}

bool TurnPathSearch::advance(std::size_t budget) {
    if (!search_) return true;
    if (!search_->advance(budget)) return false;
    if (search_->found()) return true;
    status_ = query_.partial ? PathStatus::Partial : PathStatus::Unreachable;
    return !query_.partial || lookForNearest(budget);
}

bool TurnPathSearch::lookForNearest(std::size_t budget) {
    for (std::size_t work = 0; work < budget && lookedAt_ < search_->reachedCount();) {
        const TurnSearch::Arrival arrival = search_->reached(lookedAt_++);
        work += goals_->forEachWithin(cellOf(arrival.node), std::get<0>(nearest_), [&](double away, std::size_t goal) {
            nearest_ = std::min(nearest_, {away, arrival.time, arrival.cost, arrival.node, goal});
        });
    }
    return lookedAt_ == search_->reachedCount();
}

TurnPathResult TurnPathSearch::result() const {
    TurnPathResult result{};
    if (status_ == PathStatus::Ok || status_ == PathStatus::Partial) {
        const NodeId end =
            search_->found() ? search_->reached(search_->reachedCount() - 1).node : std::get<3>(nearest_);
        const std::size_t goal = search_->found() ? ends_->goalAt(end).value_or(0) : std::get<4>(nearest_);
        result = resultByTurns(view_, search_->pathTo(end), query_.smooth, query_.exact,
                               status_ == PathStatus::Ok ? std::optional(goal) : std::nullopt);
        result.found.goal = goal;
    }
    PathResult& found = result.found;
    found.status = status_;
    found.optimal = isAdmissible(query_.heuristic, view_.graph().grid());
    found.expanded = search_ ? search_->expanded() : 0;
    for (std::size_t index = 0; query_.recordSearched && search_ && index < search_->reachedCount(); ++index)
        found.searched.push_back(search_->reached(index).node);
    if (status_ == PathStatus::Ok) return result;
    const bool blamesAnEnd =
        !search_ || (status_ == PathStatus::Partial && !query_.within && query_.otherGoals.empty());
    const auto obstacle =
        blamesAnEnd ? obstacleAt(view_, status_ == PathStatus::StartBlocked ? query_.from : query_.to) : std::nullopt;
    found.reason = obstacle ? obstacle->text : whyNoWay(view_, query_);
    return result;
}

} // namespace cairn
