#include "engine/runtime/search/PathSearch.h"

#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/search/Straighten.h"
#include "engine/runtime/tables/Hierarchy.h"
#include "engine/runtime/tables/Regions.h"

namespace cairn {
namespace {

std::string whileClosed(const OpenGraph& view) {
    std::string names;
    for (const auto& layer : view.graph().parts().layers)
        if ((view.closed() & layerMask(layer.key)) != 0) names += (names.empty() ? "" : ", ") + layer.name;
    return names.empty() ? names : " with " + names + " closed";
}

} // namespace
namespace {

// A short path is found sooner than the tables are read from memory, so it is first tried without them.
constexpr int nearbyCells = 12;
constexpr std::size_t nearbyExpansions = 200;

} // namespace

PathSearch::PathSearch(const NavGraph& graph, const PathQuery& query, AStar& scratch, const SearchTables* tables)
    : view_(graph, query.closed), query_(query), search_(scratch),
      tables_(tables && tables->revision == graph.revision() && query.heuristic == Heuristic::Auto ? tables : nullptr),
      start_(view_.nodeAt(query.from)), goal_(view_.nodeAt(query.to)) {
    result_.optimal = isAdmissible(query.heuristic, graph.grid());
    if (start_ == noNode || goal_ == noNode) {
        if (const auto obstacle = obstacleAt(view_, start_ == noNode ? query.from : query.to))
            result_.reason = obstacle->text;
        if (start_ != noNode && query.partial)
            beginSearch(nullptr);
        else
            finish(start_ == noNode ? PathStatus::StartBlocked : PathStatus::GoalBlocked);
    } else if (!tables_) {
        beginSearch(nullptr);
    } else if (tables_->regions && !tables_->regions->connects(start_, goal_)) {
        if (query.partial)
            beginSearch(nullptr);
        else
            finish(PathStatus::Unreachable);
    } else if (CellRect::of(query.from.cell()).grown(nearbyCells).contains(query.to.cell()) && !query.recordSearched) {
        tryingNearby_ = true;
        beginSearch(nullptr);
    } else {
        searchWithTables();
    }
}

void PathSearch::beginSearch(const Landmarks* landmarks) {
    search_.begin(
        {.view = view_,
         .start = start_,
         .goal = goal_,
         .estimate = goal_ == noNode ? GridEstimate() : GridEstimate(view_.graph(), query_.heuristic, cellOf(goal_)),
         .landmarks = landmarks,
         .recordSettled = query_.partial || query_.recordSearched});
}

void PathSearch::searchWithTables() {
    // The hierarchy knows nothing of doors, but its path is still the best if it passes none. It searches no cells.
    if (tables_->hierarchy && !query_.recordSearched && view_.graph().mobility().turnCost == 0) {
        auto path = tables_->hierarchy->find(view_.graph(), start_, goal_, result_.expanded);
        if (path && (query_.closed == 0 || path->isOpenIn(view_))) {
            finish(PathStatus::Ok, std::move(*path));
            return;
        }
    }
    beginSearch(tables_->landmarks.get());
}

bool PathSearch::advance(std::size_t budget) {
    if (std::exchange(tryingNearby_, false) && !search_.advance(nearbyExpansions)) {
        result_.expanded += search_.expanded();
        searchWithTables();
    }
    if (!done_ && search_.advance(budget)) endSearch();
    return done_;
}

void PathSearch::endSearch() {
    result_.expanded += search_.expanded();
    if (query_.recordSearched) result_.searched = search_.settled();
    if (search_.found())
        finish(PathStatus::Ok, search_.pathTo(goal_));
    else if (query_.partial)
        finish(PathStatus::Partial, search_.pathTo(nearestToGoal()));
    else
        finish(PathStatus::Unreachable);
}

void PathSearch::finish(PathStatus status, Path path) {
    done_ = true;
    result_.status = status;
    result_.path = std::move(path);
    if (result_.optimal) straighten(view_, result_.path, {}, tables_ ? tables_->even.get() : nullptr);
    if (status != PathStatus::Ok && result_.reason.empty())
        result_.reason = "no moves of " + view_.graph().agent() + " lead from " + cellText(query_.from.cell()) +
                         " to " + cellText(query_.to.cell()) + whileClosed(view_);
    if (query_.smooth) result_.smooth = smoothPath(view_, result_.path, {}, nullptr, tables_ ? tables_->even.get() : nullptr);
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

PathResult findPath(const NavGraph& graph, const PathQuery& query, AStar& scratch, const SearchTables* tables) {
    PathSearch search(graph, query, scratch, tables);
    search.advance(std::numeric_limits<std::size_t>::max());
    return search.takeResult();
}

PathResult findPath(const NavGraph& graph, const PathQuery& query) {
    AStar scratch;
    return findPath(graph, query, scratch);
}

} // namespace cairn
