#include "engine/runtime/route/RouteSolver.h"

#include "engine/runtime/route/LegObstacle.h"
#include "engine/runtime/smoothing/RoundCorners.h"
#include "engine/runtime/tables/Regions.h"

#include <boost/container_hash/hash.hpp>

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

/// For each stop, how many legs lead up to it.
std::vector<std::size_t> legsBeforeStops(const RouteResult& route) {
    std::vector<std::size_t> firstPoints{0}, counts;
    for (const Leg& leg : route.legs)
        firstPoints.push_back(firstPoints.back() + leg.line.size() - 1);
    for (const LineStop& stop : route.line.stops) {
        const auto found = std::ranges::lower_bound(firstPoints, static_cast<std::size_t>(stop.point));
        counts.push_back(found == firstPoints.end() ? 0 : static_cast<std::size_t>(found - firstPoints.begin()));
    }
    return counts;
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
      earlier_(std::move(query.earlier)), regions_(std::move(query.regions)), search_(scratch),
      positions_(std::move(query.positions)), partial_(query.partial) {
    result_.line = std::move(query.line);
    if (!positions_.empty()) thinPositions(view_, result_.line, positions_);
    result_.closed = query.closed;
    result_.setting = GraphSetting::of(graph);
    if (earlier_ && earlier_->closed == result_.closed && earlier_->line.tolerance == result_.line.tolerance &&
        earlier_->line.heightTolerance == result_.line.heightTolerance && earlier_->setting == result_.setting)
        for (const Leg& leg : earlier_->legs)
            earlierLegs_.emplace(hashOfLeg(leg), &leg);
    stops_ = pointsWithStops(result_.line);
    std::size_t first = 0;
    for (auto& points : splitIntoLegs(view_, result_.line)) {
        Leg& leg = result_.legs.emplace_back();
        const std::size_t last = (first + points.size() - 1) % result_.line.points.size();
        leg.line = std::move(points);
        if (stops_[last]) leg.obstacle = obstacleToStop(view_, result_.line, last);
        if (!leg.obstacle && stops_[first]) leg.obstacle = obstacleToStop(view_, result_.line, first);
        first = last;
    }
}

bool RouteSolver::advance(std::size_t budget) {
    while (stage_ != Stage::Done && budget > 0) {
        const std::size_t legCount = result_.legs.size();
        if (stage_ == Stage::Shaping) {
            budget -= std::min(budget, shapeLeg());
        } else if (current_ > legCount || (current_ == legCount && !walkablePart_ && !addWalkablePart())) {
            merge();
        } else if (Leg& leg = current_ < legCount ? result_.legs[current_] : *walkablePart_;
                   stage_ == Stage::BetweenLegs) {
            beginLeg(leg);
            --budget;
        } else {
            budget -= std::min(budget, flood_    ? flood(leg, *flood_)
                                       : choice_ ? choose(leg, *choice_, budget)
                                                 : search(leg, budget));
        }
    }
    return stage_ == Stage::Done;
}

std::size_t RouteSolver::search(Leg& leg, std::size_t budget) {
    const std::size_t before = search_.expanded();
    const bool ended = search_.advance(joined_ ? budget : std::min(budget, expansionsOnTrust - before));
    const std::size_t work = search_.expanded() - before;
    result_.expanded += work;
    noteSettled(leg);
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
    // Not `Auto`, which reads far parts of the map that the footprint would have to hold.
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

std::size_t RouteSolver::choose(Leg& leg, PathChoice& choice, std::size_t budget) {
    const std::size_t before = choice.steps();
    const bool ended = choice.advance(budget);
    const std::size_t work = choice.steps() - before;
    noteSettled(leg);
    if (ended) {
        leg.path = choice.path();
        choice_.reset();
        endLeg(leg, stage_ == Stage::InCorridor ? RouteStatus::Ok : RouteStatus::Detour);
    }
    return work;
}

void RouteSolver::noteSettled(Leg& leg) {
    const NavGraph& graph = view_.graph();
    for (const NodeId node : search_.settled()) {
        leg.footprint.add(graph, cellOf(node));
        if (graph.parts().links.empty()) continue;
        // A link's far end is read too, for its height and its doors.
        for (const Edge& edge : graph.edges(node))
            if (edge.kind() == MoveKind::Link) leg.footprint.add(graph, cellOf(edge.target()));
    }
    search_.forgetSettled();
}

void RouteSolver::endSearch(Leg& leg) {
    if (search_.found()) {
        choice_.emplace(search_, search_.costTo(search_.end()), leg.line.back().cell(), search_.end());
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

bool RouteSolver::addWalkablePart() {
    const auto broken = std::ranges::find(result_.legs, RouteStatus::Broken, &Leg::status);
    if (!partial_ || broken == result_.legs.end() || view_.nodeAt(broken->line.front()) == noNode) return false;
    walkablePart_ = Leg{.line = lineBeforeObstacle(view_, result_.line, broken->line)};
    return true;
}

void RouteSolver::merge() {
    stage_ = Stage::Done;
    if (result_.line.points.empty()) return;
    const NodeId start = view_.nodeAt(result_.line.points.front());
    Path& path = result_.path;
    if (result_.legs.empty()) path.cells.push_back(view_.graph().spot(start));
    for (const Leg& leg : result_.legs) {
        result_.status = std::max(result_.status, leg.status);
        path.append(leg.path);
    }
    if (result_.status == RouteStatus::Broken) path = {{}, {}, path.cost};
    if (path.cells.empty() && !walkablePart_) return;
    shape_.emplace(view_, Stance{start, positionOf(0)});
    current_ = 0;
    stage_ = Stage::Shaping;
}

/// A loop's index goes on to its first point again.
Point RouteSolver::positionOf(std::size_t point) const {
    point %= result_.line.points.size();
    return positions_.empty() ? view_.graph().grid().centre(result_.line.points[point].cell())
                              : positions_[point].point;
}

std::size_t RouteSolver::shapeLeg() {
    if (current_ == result_.legs.size() || result_.legs[current_].status == RouteStatus::Broken) {
        finish();
        return 0;
    }
    const Leg& leg = result_.legs[current_++];
    shapedPoint_ += leg.line.size() - 1;
    shape_->addLeg(leg.path, positionOf(shapedPoint_), stops_[shapedPoint_ % stops_.size()]);
    return leg.path.cells.size();
}

void RouteSolver::finish() {
    stage_ = Stage::Done;
    if (walkablePart_ && !walkablePart_->path.moves.empty()) {
        // It ends on the drawn segment, where that is exact and passes through its last cell.
        const Grid& grid = view_.graph().grid();
        const Cell cell = walkablePart_->line.back().cell();
        const std::size_t point = shapedPoint_ + walkablePart_->line.size() - 2;
        const Point from = positionOf(point), to = positionOf(point + 1);
        const Point onLine = from + (to - from) * nearestAlong(grid.centre(cell), from, to);
        shape_->addLeg(walkablePart_->path,
                       !positions_.empty() && grid.cellAt(onLine) == cell ? onLine : grid.centre(cell), false);
    }
    RouteShape::Smoothed smoothed = shape_->smoothed(result_.line);
    result_.smooth = std::move(smoothed.path);
    if (result_.status == RouteStatus::Broken) return;
    for (const std::size_t legs : legsBeforeStops(result_))
        result_.stopPoints.push_back(smoothed.legEnds[legs]);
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
