#include "engine/runtime/route/RouteSolver.h"

#include "engine/runtime/route/LegObstacle.h"
#include "engine/runtime/search/Straighten.h"
#include "engine/runtime/smoothing/RoundCorners.h"
#include "engine/runtime/tables/Regions.h"

#include <boost/container_hash/hash.hpp>

#include <map>

namespace cairn {
namespace {

/// A search that has expanded this many nodes first finds out whether there is any way, rather than flood the map.
constexpr std::size_t expansionsOnTrust = 1024;
/// About as many expansions take as long as flooding one patch.
constexpr std::size_t workOfPatch = 128;

std::size_t hashOfLeg(const Leg& leg) {
    std::size_t hash = 0;
    for (const Place& place : leg.line)
        for (const int number : {place.x, place.y, place.z.value_or(0)})
            boost::hash_combine(hash, number);
    return hash;
}

/// Why the stop on a point cannot be made, if it cannot.
std::optional<Obstacle> obstacleToStop(const OpenGraph& view, const DrawnLine& line, std::size_t point) {
    const Place& place = line.points[point];
    if (fitsLine(view, line, place)) return std::nullopt;
    if (std::optional<Obstacle> obstacle = obstacleAt(view, place)) {
        obstacle->text = "cannot stop: " + obstacle->text;
        return obstacle;
    }
    const Spot floor = view.graph().spot(view.nodeAt(place));
    return Obstacle{Obstacle::Kind::OffLine, floor,
                    "cannot stop: the stop at " + cellText(place.cell()) + " is at height " +
                        std::to_string(place.z.value_or(0)) + ", but the floor is at " + std::to_string(floor.z)};
}

/// For each stop, its index among the cells of the merged legs.
std::vector<std::size_t> cellsOfStops(const RouteResult& route) {
    std::map<int, std::size_t> cellOfPoint;
    std::size_t point = 0, cell = 0;
    for (const Leg& leg : route.legs) {
        point += leg.line.size() - 1;
        cell += leg.path.moves.size();
        cellOfPoint[static_cast<int>(point)] = cell;
    }
    std::vector<std::size_t> cells;
    cells.reserve(route.line.stops.size());
    for (const LineStop& stop : route.line.stops)
        cells.push_back(cellOfPoint[stop.point]);
    return cells;
}

} // namespace

const Leg* RouteResult::worstLeg() const {
    const auto found = std::ranges::find(legs, status, &Leg::status);
    return status == RouteStatus::Ok || found == legs.end() ? nullptr : &*found;
}

RouteSolver::RouteSolver(const NavGraph& graph, RouteQuery query, AStar& scratch)
    : conditions_(std::move(query.conditions)),
      view_(graph, query.closed, conditions_.get(),
            query.line.points.empty() ? noNode : graph.surfaceAt(query.line.points.front())),
      earlier_(std::move(query.earlier)), regions_(std::move(query.regions)), search_(scratch) {
    result_.line = std::move(query.line);
    result_.closed = query.closed;
    result_.setting = GraphSetting::of(graph);
    if (earlier_ && earlier_->closed == result_.closed && earlier_->line.tolerance == result_.line.tolerance &&
        earlier_->line.heightTolerance == result_.line.heightTolerance && earlier_->setting == result_.setting)
        for (const Leg& leg : earlier_->legs)
            earlierLegs_.emplace(hashOfLeg(leg), &leg);
    const std::vector<bool> stops = pointsWithStops(result_.line);
    std::size_t first = 0;
    for (auto& points : splitIntoLegs(view_, result_.line)) {
        Leg& leg = result_.legs.emplace_back();
        const std::size_t last = (first + points.size() - 1) % result_.line.points.size();
        leg.line = std::move(points);
        if (stops[last]) leg.obstacle = obstacleToStop(view_, result_.line, last);
        if (!leg.obstacle && stops[first]) leg.obstacle = obstacleToStop(view_, result_.line, first);
        first = last;
    }
}

bool RouteSolver::advance(std::size_t budget) {
    while (stage_ != Stage::Done && budget > 0) {
        if (current_ == result_.legs.size()) {
            merge();
        } else if (stage_ == Stage::BetweenLegs) {
            beginLeg(result_.legs[current_]);
            --budget;
        } else {
            Leg& leg = result_.legs[current_];
            budget -= std::min(budget, flood_ ? flood(leg, *flood_) : search(leg, budget));
        }
    }
    return stage_ == Stage::Done;
}

std::size_t RouteSolver::search(Leg& leg, std::size_t budget) {
    const std::size_t before = search_.expanded();
    const std::size_t noted = search_.settled().size();
    const bool ended = search_.advance(joined_ ? budget : std::min(budget, expansionsOnTrust - before));
    const std::size_t work = search_.expanded() - before;
    result_.expanded += work;
    for (const NodeId node : std::span(search_.settled()).subspan(noted))
        leg.footprint.add(view_.graph(), cellOf(node));
    if (ended)
        endSearch(leg);
    else if (!joined_ && search_.expanded() >= expansionsOnTrust)
        flood_.emplace(view_.graph(), view_.nodeAt(leg.line.front()), view_.nodeAt(leg.line.back()));
    return work;
}

std::size_t RouteSolver::flood(Leg& leg, ChunkFlood& patches) {
    ++result_.expanded;
    if (!patches.advance()) return workOfPatch;
    joined_ = patches.found();
    if (!joined_) {
        for (const NodeId node : patches.met())
            leg.footprint.add(view_.graph(), cellOf(node));
        endLeg(leg, RouteStatus::Broken);
    }
    flood_.reset();
    return 0;
}

const Leg* RouteSolver::reusable(const Leg& leg) const {
    const auto found = earlierLegs_.find(hashOfLeg(leg));
    if (found == earlierLegs_.end()) return nullptr;
    const Leg* known = found->second;
    return known->line == leg.line && known->footprint.matches(view_.graph()) ? known : nullptr;
}

void RouteSolver::beginLeg(Leg& leg) {
    // A leg that a stop breaks gets no footprint, so it is not reused once the stop has gone.
    if (leg.obstacle) {
        endLeg(leg, RouteStatus::Broken);
        return;
    }
    if (const Leg* known = reusable(leg)) {
        leg = *known;
        ++current_;
        return;
    }
    ++result_.legsSolved;
    for (const Place& point : leg.line)
        leg.footprint.add(view_.graph(), point.cell());
    leg.obstacle = obstacleAt(view_, leg.line.front());
    const NodeId start = view_.nodeAt(leg.line.front()), goal = view_.nodeAt(leg.line.back());
    if (leg.obstacle || goal == noNode) {
        endLeg(leg, RouteStatus::Broken);
    } else if (regions_ && !regions_->connects(start, goal)) {
        endLeg(leg, RouteStatus::Broken);
        leg.footprint = {}; // the regions have read the whole map
    } else {
        joined_ = regions_ != nullptr;
        beginSearch(leg, Stage::InCorridor);
    }
}

void RouteSolver::beginSearch(const Leg& leg, Stage stage) {
    // Not `Auto`, which would let the far parts of the map choose between ways of the same cost.
    const Heuristic heuristic = fittingHeuristic(view_.graph().grid());
    AStar::Setup setup{.view = view_,
                       .start = view_.nodeAt(leg.line.front()),
                       .goal = view_.nodeAt(leg.line.back()),
                       .estimate = GridEstimate(view_.graph(), heuristic, leg.line.back().cell()),
                       .recordSettled = true};
    if (stage == Stage::InCorridor) setup.corridor = Corridor(view_.graph(), result_.line, leg.line);
    search_.begin(std::move(setup));
    stage_ = stage;
}

void RouteSolver::endSearch(Leg& leg) {
    const NavGraph& graph = view_.graph();
    // A link's far end is read too, for its height and its doors.
    for (const NavLink& link : graph.parts().links)
        if (search_.costTo(link.from) != noCost) leg.footprint.add(graph, cellOf(link.to));

    if (search_.found()) {
        leg.path = search_.pathTo(view_.nodeAt(leg.line.back()));
        const Corridor corridor(graph, result_.line, leg.line);
        straighten(view_, leg.path, [&](NodeId node) {
            leg.footprint.add(graph, cellOf(node));
            return stage_ != Stage::InCorridor || corridor(node);
        });
        endLeg(leg, stage_ == Stage::InCorridor ? RouteStatus::Ok : RouteStatus::Detour);
    } else if (stage_ == Stage::InCorridor) {
        beginSearch(leg, Stage::Anywhere);
    } else {
        endLeg(leg, RouteStatus::Broken);
    }
}

void RouteSolver::endLeg(Leg& leg, RouteStatus status) {
    leg.status = status;
    if (status != RouteStatus::Ok && !leg.obstacle)
        leg.obstacle = firstObstacleOnLeg(view_, result_.line, leg.line,
                                          [&](Cell cell) { leg.footprint.add(view_.graph(), cell); });
    stage_ = Stage::BetweenLegs;
    ++current_;
}

void RouteSolver::merge() {
    stage_ = Stage::Done;
    Path& path = result_.path;
    Waypoints waypoints{{}, result_.line.tolerance};
    if (result_.legs.empty() && !result_.line.points.empty())
        path.cells.push_back(view_.graph().spot(view_.nodeAt(result_.line.points.front())));
    for (const Leg& leg : result_.legs) {
        result_.status = std::max(result_.status, leg.status);
        path.append(leg.path);
        waypoints.indices.push_back(path.moves.size());
    }
    if (result_.status == RouteStatus::Broken) path = {{}, {}, path.cost};
    if (path.cells.empty()) return;

    const std::vector<std::size_t> stopCells = cellsOfStops(result_);
    waypoints.fixed = stopCells;
    std::ranges::sort(waypoints.fixed);
    std::vector<std::size_t> kept;
    result_.smooth = smoothPath(view_, path, waypoints, &kept);
    for (const std::size_t cell : stopCells)
        result_.stopPoints.push_back(static_cast<std::size_t>(std::ranges::lower_bound(kept, cell) - kept.begin()));
    if (!result_.line.rounded) return;
    result_.stopCurvePoints = result_.stopPoints;
    result_.curve = roundCorners(view_, result_.smooth, result_.stopCurvePoints);
}

RouteResult solveRoute(const NavGraph& graph, RouteQuery query, AStar& scratch) {
    RouteSolver solver(graph, std::move(query), scratch);
    solver.advance(std::numeric_limits<std::size_t>::max());
    return solver.takeResult();
}

RouteResult solveRoute(const NavGraph& graph, RouteQuery query) {
    AStar scratch;
    return solveRoute(graph, std::move(query), scratch);
}

} // namespace cairn
