#include "engine/search/PathSearch.h"

#include "engine/nav/Obstacle.h"

namespace cairn {

PathSearch::PathSearch(const NavGraph& graph, const PathQuery& query, AStar& scratch)
    : view_(graph, query.closed), query_(query), search_(scratch), goal_(view_.nodeAt(query.to)) {
    result_.optimal = isAdmissible(query.heuristic, graph.grid());
    const NodeId start = view_.nodeAt(query.from);
    if (start == noNode || goal_ == noNode) {
        result_.status = start == noNode ? PathStatus::StartBlocked : PathStatus::GoalBlocked;
        if (const auto obstacle = obstacleAt(view_, start == noNode ? query.from : query.to))
            result_.reason = obstacle->text;
        done_ = start == noNode || !query.partial;
        if (done_) return;
    }
    search_.begin({.view = view_,
                   .start = start,
                   .goal = goal_,
                   .estimate = goal_ == noNode ? GridEstimate() : GridEstimate(graph, query.heuristic, cellOf(goal_)),
                   .recordSettled = query.partial || query.recordSearched});
}

bool PathSearch::advance(std::size_t budget) {
    if (!done_ && search_.advance(budget)) finish();
    return done_;
}

void PathSearch::finish() {
    done_ = true;
    result_.expanded = search_.expanded();
    if (query_.recordSearched) result_.searched = search_.settled();
    if (search_.found()) {
        result_.status = PathStatus::Ok;
        result_.path = search_.pathTo(goal_);
    } else {
        if (goal_ != noNode)
            result_.reason = "no moves of " + view_.graph().agent() + " lead from " + cellText(query_.from.cell()) +
                             " to " + cellText(query_.to.cell());
        if (!query_.partial) return;
        result_.status = PathStatus::Partial;
        result_.path = search_.pathTo(nearestToGoal());
    }
    if (query_.smooth) result_.smooth = smoothPath(view_, result_.path);
}

NodeId PathSearch::nearestToGoal() const {
    const Grid& grid = view_.graph().grid();
    const Point goal = grid.centre(query_.to.cell());
    // Squared distances between centres are whole numbers, so rounding makes ties exact.
    const auto rank = [&](NodeId node) {
        const Point away = grid.centre(cellOf(node)) - goal;
        return std::pair(std::round(dot(away, away)), search_.costTo(node));
    };
    return std::ranges::min(search_.settled(), {}, rank);
}

PathResult findPath(const NavGraph& graph, const PathQuery& query, AStar& scratch) {
    PathSearch search(graph, query, scratch);
    search.advance(std::numeric_limits<std::size_t>::max());
    return search.takeResult();
}

PathResult findPath(const NavGraph& graph, const PathQuery& query) {
    AStar scratch;
    return findPath(graph, query, scratch);
}

} // namespace cairn
