#include "engine/runtime/search/PathSearch.h"

#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/search/Straighten.h"
#include "engine/runtime/search/WhyNoWay.h"
#include "engine/runtime/tables/Hierarchy.h"
#include "engine/runtime/tables/Regions.h"

namespace cairn {
namespace {

// A short path is found sooner than the tables are read from memory, so it is first tried without them.
constexpr int nearbyCells = 12;
constexpr std::size_t nearbyExpansions = 200;
// The hierarchy is asked once for each end.
constexpr std::size_t mostEndsForHierarchy = 32;
// Looking for pockets takes a fixed share of a long search, and never so long that a slice overruns badly.
constexpr std::size_t firstPatience = 1024, lastPatience = 1 << 18, expansionsForPocketSurface = 16;
constexpr std::size_t endlessPatience = std::numeric_limits<std::size_t>::max();
constexpr std::size_t cellsWorthScanning = 20000;

} // namespace

PathSearch::PathSearch(const NavGraph& graph, const PathQuery& query, AStar& scratch, const SearchTables* tables)
    : view_(viewOf(graph, query)), query_(query), search_(scratch),
      tables_(tables && tables->revision == graph.revision() && query.heuristic == Heuristic::Auto ? tables : nullptr),
      start_(view_.nodeAt(query.from)), goals_{query.to},
      patience_(query.partial || !view_.isPlain() ? firstPatience : endlessPatience) {
    result_.optimal = isAdmissible(query.heuristic, graph.grid());
    goals_.insert(goals_.end(), query.otherGoals.begin(), query.otherGoals.end());
    if (start_ != noNode) {
        Destination destination =
            destinationOf(view_, start_, goals_, query.within, query.throughWalls, query.heuristic);
        ends_ = std::move(destination.listed);
        unlistedEnds_ = std::move(destination.unlisted);
    }
    if (unlistedEnds_) {
        beginSearch(nullptr);
        return;
    }
    if (ends_.empty()) {
        if (const auto obstacle = obstacleAt(view_, start_ == noNode ? query.from : query.to))
            result_.reason = obstacle->text;
    }
    if (start_ == noNode || (ends_.empty() && !query.partial))
        finish(start_ == noNode ? PathStatus::StartBlocked : PathStatus::GoalBlocked);
    else
        aim();
}

bool PathSearch::mayReach(NodeId node) {
    return (!tables_ || !tables_->regions || tables_->regions->connects(start_, node)) &&
           (!ways_ || ways_->leadsTo(node, largestPocket_) != WaySearch::Answer::No);
}

/// Drops the ends that are known to be out of reach, and begins the search that suits the rest.
void PathSearch::aim() {
    std::erase_if(ends_, [&](const PathEnd& end) { return !mayReach(end.node); });
    if (ends_.empty() && query_.partial) {
        // Scanning more cells than a flood would visit gains nothing.
        const Regions* regions = tables_ ? tables_->regions.get() : nullptr;
        const std::size_t flood = regions ? regions->all()[regions->of(start_)].size : 0;
        ends_ = endsNear(
            view_, goals_, [&](NodeId node) { return mayReach(node); }, cellsWorthScanning + flood);
        fallsShort_ = true;
    }
    const CellRect nearby = CellRect::of(query_.from.cell()).grown(nearbyCells);
    const auto isNearby = [&](const PathEnd& end) { return nearby.contains(cellOf(end.node)); };
    const bool usesTables = tables_ && !ends_.empty();
    tryingNearby_ = usesTables && !query_.recordSearched && std::ranges::any_of(ends_, isNearby);
    if (ends_.empty() && !query_.partial)
        finish(PathStatus::Unreachable);
    else if (usesTables && !tryingNearby_)
        searchWithTables();
    else
        beginSearch(nullptr);
}

void PathSearch::beginSearch(const Landmarks* landmarks) {
    AStar::Setup setup{.view = view_,
                       .start = start_,
                       .costLimit = query_.maxCost,
                       .recordSettled = query_.partial || query_.recordSearched,
                       .goals = unlistedEnds_,
                       .heading = query_.heading};
    if (ends_.size() == 1) {
        setup.goal = ends_.front().node;
        setup.estimate = GridEstimate(view_.graph(), query_.heuristic, cellOf(setup.goal));
        setup.landmarks = landmarks;
    } else if (!ends_.empty()) {
        setup.goals = std::make_shared<const EndSet>(view_.graph(), query_.heuristic, ends_);
    }
    search_.begin(std::move(setup));
}

void PathSearch::searchWithTables() {
    // The hierarchy knows nothing of doors and conditions, but its path is still the best if none touches it. It
    // searches no cells.
    if (tables_->hierarchy && !query_.recordSearched && view_.graph().mobility().turnCost == 0 &&
        ends_.size() <= mostEndsForHierarchy) {
        std::optional<Path> best;
        NodeId bestEnd = noNode;
        for (const PathEnd& end : ends_) {
            auto path =
                tables_->hierarchy->find(view_.graph(), start_, end.node, result_.expanded, search_.hierarchyScratch());
            if (!path || (best && best->cost <= path->cost)) continue;
            best = std::move(path);
            bestEnd = end.node;
        }
        // With no path found, only the regions can tell "none" from one that is too expensive for the tables.
        const Regions* regions = best || query_.partial ? nullptr : tables_->regionsOf(view_.graph());
        const auto connected = [&](const PathEnd& end) { return regions->connects(start_, end.node); };
        if ((regions && std::ranges::none_of(ends_, connected)) ||
            (best && best->cost > query_.maxCost && !query_.partial)) {
            finish(PathStatus::Unreachable);
            return;
        }
        if (best && best->cost <= query_.maxCost && (view_.isPlain() || best->isOpenIn(view_))) {
            arrive(bestEnd, std::move(*best));
            return;
        }
    }
    beginSearch(tables_->landmarks.get());
}

bool PathSearch::advance(std::size_t budget) {
    while (!done_) {
        if (std::exchange(tryingNearby_, false) && !search_.advance(nearbyExpansions)) {
            result_.expanded += search_.expanded();
            searchWithTables();
            continue;
        }
        const std::size_t before = search_.expanded();
        if (search_.advance(std::min(budget, patience_ - before))) {
            endSearch();
        } else if (search_.expanded() < patience_) {
            break;
        } else {
            budget -= search_.expanded() - before;
            lookForPockets();
        }
    }
    return done_;
}

void PathSearch::lookForPockets() {
    if (!ways_) ways_.emplace(view_, start_);
    largestPocket_ = static_cast<std::uint32_t>(patience_ / expansionsForPocketSurface);
    patience_ = patience_ < lastPatience ? 4 * patience_ : endlessPatience;
    if (ends_.empty() || std::ranges::any_of(ends_, [&](const PathEnd& end) { return mayReach(end.node); })) return;
    result_.expanded += search_.expanded();
    if (query_.recordSearched) result_.searched = search_.settled();
    aim();
}

void PathSearch::endSearch() {
    result_.expanded += search_.expanded();
    if (query_.recordSearched) result_.searched = search_.settled();
    if (search_.found()) {
        arrive(search_.end(), search_.pathTo(search_.end()));
    } else if (query_.partial && !search_.settled().empty()) {
        const PathEnd nearest = nearestSettled();
        result_.goal = nearest.goal;
        finish(PathStatus::Partial, search_.pathTo(nearest.node));
    } else {
        finish(PathStatus::Unreachable);
    }
}

void PathSearch::arrive(NodeId end, Path path) {
    result_.goal = unlistedEnds_ ? unlistedEnds_->goalAt(end).value_or(0)
                                 : std::ranges::lower_bound(ends_, end, {}, &PathEnd::node)->goal;
    finish(fallsShort_ ? PathStatus::Partial : PathStatus::Ok, std::move(path));
}

void PathSearch::finish(PathStatus status, Path path) {
    done_ = true;
    result_.status = status;
    result_.path = std::move(path);
    if (result_.optimal) straighten(view_, result_.path);
    if (status != PathStatus::Ok && result_.reason.empty()) result_.reason = whyNoWay(view_, query_);
    if (query_.recordCosts) result_.costs = result_.path.runningCosts(view_, query_.heading);
    if (query_.smooth)
        result_.smooth = smoothPathBetween(view_, result_.path, query_.exact,
                                           status == PathStatus::Ok ? std::optional(result_.goal) : std::nullopt);
}

PathEnd PathSearch::nearestSettled() const {
    PathEnd nearest;
    std::pair<double, Cost> least{std::numeric_limits<double>::infinity(), noCost};
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
        for (const NodeId node : search_.settled()) {
            const std::pair rank(squaredCellDistance(view_.graph().grid(), cellOf(node), goals_[goal].cell()),
                                 search_.costTo(node));
            if (rank >= least) continue;
            least = rank;
            nearest = {node, goal};
        }
    }
    return nearest;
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
