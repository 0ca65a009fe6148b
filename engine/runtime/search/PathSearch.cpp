#include "engine/runtime/search/PathSearch.h"

#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/search/WhyNoWay.h"

namespace cairn {
namespace {

// A short path is found sooner than the tables are read, so it is first tried without them.
constexpr int nearbyCells = 8;
constexpr std::size_t expansionsBetweenLooks = 128;
// The tables are read once for each tile with an end in it.
constexpr std::size_t mostTilesWithEnds = 16;
// Looking for pockets takes a fixed share of a long search, and never so long that a slice overruns badly.
constexpr std::size_t firstPatience = 1024, lastPatience = 1 << 16, expansionsForPocketSurface = 16;
constexpr std::size_t endlessPatience = std::numeric_limits<std::size_t>::max();
constexpr std::size_t cellsWorthScanning = 20000;

std::vector<NodeId> nodesOf(const PathEnds& ends) {
    std::vector<NodeId> nodes(ends.size());
    std::ranges::transform(ends, nodes.begin(), &PathEnd::node);
    return nodes;
}

bool lieInFewTiles(const PathEnds& ends) {
    if (ends.size() <= mostTilesWithEnds) return true;
    std::vector<NodeId> tiles;
    for (const PathEnd& end : ends) {
        if (std::ranges::count(tiles, tiling::tileBitsOf(end.node)) > 0) continue;
        if (tiles.size() == mostTilesWithEnds) return false;
        tiles.push_back(tiling::tileBitsOf(end.node));
    }
    return true;
}

} // namespace

PathSearch::PathSearch(const NavGraph& graph, const PathQuery& query, AStar& scratch)
    : view_(viewOf(graph, query)), query_(query), search_(scratch), start_(view_.nodeAt(query.from)), goals_{query.to},
      patience_(firstPatience) {
    result_.optimal = isAdmissible(query.heuristic, graph.grid());
    goals_.insert(goals_.end(), query.otherGoals.begin(), query.otherGoals.end());
    if (start_ != noNode) {
        Destination destination =
            destinationOf(view_, start_, goals_, query.within, query.throughWalls, query.heuristic);
        ends_ = std::move(destination.listed);
        unlistedEnds_ = std::move(destination.unlisted);
    }
    if (unlistedEnds_) {
        beginSearch(false);
        return;
    }
    if (ends_.empty()) {
        if (const auto obstacle = obstacleAt(view_, start_ == noNode ? query.from : query.to))
            result_.reason = obstacle->text;
    }
    if (start_ == noNode || (ends_.empty() && !query.partial)) {
        finish(start_ == noNode ? PathStatus::StartBlocked : PathStatus::GoalBlocked);
        return;
    }
    wantsTables_ =
        query.heuristic == Heuristic::Auto && query.tableBudget > 0 && !query.recordSearched && lieInFewTiles(ends_);
    const CellRect nearby = CellRect::of(query_.from.cell()).grown(nearbyCells);
    if (std::ranges::none_of(ends_, [&](const PathEnd& end) { return nearby.contains(cellOf(end.node)); }))
        takeTables();
    aim();
}

bool PathSearch::takeTables() {
    if (!wantsTables_) return false;
    tables_ = tablesOf(view_.graph());
    wantsTables_ = tables_ == nullptr;
    return tables_ != nullptr;
}

bool PathSearch::mayReach(NodeId node) {
    return (!tables_ || !query_.partial || areJoined(*tables_, start_, node)) &&
           (!ways_ || ways_->leadsTo(node, largestPocket_) != WaySearch::Answer::No);
}

/// Drops the ends that are known to be out of reach, and begins the search that suits the rest.
void PathSearch::aim() {
    std::erase_if(ends_, [&](const PathEnd& end) { return !mayReach(end.node); });
    if (ends_.empty() && query_.partial) {
        ends_ = endsNear(
            view_, goals_, [&](NodeId node) { return mayReach(node); }, cellsWorthScanning);
        fallsShort_ = true;
    }
    if (ends_.empty() && !query_.partial)
        finish(PathStatus::Unreachable);
    else if (tables_ && !ends_.empty() && lieInFewTiles(ends_))
        readTables();
    else
        beginSearch(false);
}

void PathSearch::beginSearch(bool byDistances) {
    AStar::Setup setup{.view = view_,
                       .start = start_,
                       .byDistances = byDistances,
                       .costLimit = query_.maxCost,
                       .recordSettled = query_.partial || query_.recordSearched,
                       .goals = unlistedEnds_,
                       .heading = query_.heading};
    if (ends_.size() == 1) {
        setup.goal = ends_.front().node;
        if (!byDistances) setup.estimate = GridEstimate(view_.graph(), query_.heuristic, cellOf(setup.goal));
    } else if (!ends_.empty()) {
        setup.goals = std::make_shared<const EndSet>(view_.graph(), query_.heuristic, ends_);
    }
    search_.begin(std::move(setup));
    stage_ = Stage::Searching;
}

/// The tables know nothing of doors, conditions and turning. Where those cost nothing, there is no need to search.
void PathSearch::readTables() {
    if (view_.graph().mobility().turnCost > 0) {
        searchByDistances();
        return;
    }
    const Weight least = search_.distances().measure(view_.graph(), *tables_, start_, nodesOf(ends_));
    if (least >= heaviest || least > query_.maxCost) {
        giveUpOrSearch(least, false);
        return;
    }
    beginSearch(true);
    beginChoice(least, noNode);
}

void PathSearch::searchByDistances() {
    search_.distances().measureEverywhere(view_.graph(), *tables_, nodesOf(ends_));
    giveUpOrSearch(search_.distances().from(start_), true);
}

void PathSearch::giveUpOrSearch(Weight least, bool byDistances) {
    if ((least == noWeight || least > query_.maxCost) && !query_.partial)
        finish(PathStatus::Unreachable);
    else
        beginSearch(byDistances && least < heaviest);
}

bool PathSearch::advance(std::size_t budget) {
    while (stage_ != Stage::Done && budget > 0) {
        const std::size_t work = stage_ == Stage::Searching  ? search(budget)
                                 : stage_ == Stage::Choosing ? choose(budget)
                                                             : lookForNearest(budget);
        budget -= std::min(budget, work);
    }
    return stage_ == Stage::Done;
}

std::size_t PathSearch::search(std::size_t budget) {
    const std::size_t before = search_.expanded();
    const std::size_t slice = std::min({budget, patience_ - before, wantsTables_ ? expansionsBetweenLooks : budget});
    const bool ended = search_.advance(slice);
    const std::size_t work = search_.expanded() - before;
    result_.expanded += work;
    if (ended) {
        endSearch();
    } else if (takeTables()) {
        aim();
    } else {
        if (wantsTables_) payTowardsTables(view_.graph(), work, query_.tableBudget);
        if (search_.expanded() >= patience_) lookForPockets();
    }
    return work;
}

void PathSearch::lookForPockets() {
    largestPocket_ = static_cast<std::uint32_t>(patience_ / expansionsForPocketSurface);
    patience_ = patience_ < lastPatience ? 4 * patience_ : endlessPatience;
    if (!ways_) ways_.emplace(view_, start_);
    if (ends_.empty() || std::ranges::any_of(ends_, [&](const PathEnd& end) { return mayReach(end.node); })) return;
    if (query_.recordSearched) result_.searched = search_.settled();
    aim();
}

void PathSearch::endSearch() {
    if (query_.recordSearched) result_.searched = search_.settled();
    if (search_.found()) {
        beginChoice(search_.costTo(search_.end()), search_.end());
    } else if (query_.partial && !search_.settled().empty()) {
        nearest_ = Nearest{{view_.graph().grid(), goals_}};
        ends_.clear();
        stage_ = Stage::LookingForNearest;
    } else {
        finish(PathStatus::Unreachable);
    }
}

/// Gathers the settled nodes that are nearest a goal, and of those the cheapest.
std::size_t PathSearch::lookForNearest(std::size_t budget) {
    Nearest& nearest = *nearest_;
    std::size_t work = 0;
    while (work < budget && nearest.lookedAt < search_.settled().size()) {
        const NodeId node = search_.settled()[nearest.lookedAt++];
        work += nearest.goals.forEachWithin(cellOf(node), nearest.rank.first, [&](double away, std::size_t goal) {
            if (away > nearest.rank.first) return;
            const std::pair rank(away, search_.costTo(node));
            if (rank > nearest.rank) return;
            if (rank < std::exchange(nearest.rank, rank)) ends_.clear();
            ends_.push_back({node, goal});
        });
    }
    if (nearest.lookedAt < search_.settled().size()) return work;
    ends_ = sortedEnds(std::move(ends_));
    unlistedEnds_.reset();
    fallsShort_ = true;
    search_.aimAt(std::make_shared<const EndSet>(view_.graph(), query_.heuristic, ends_));
    beginChoice(nearest.rank.second, ends_.front().node);
    return work;
}

void PathSearch::beginChoice(Cost total, NodeId settledEnd) {
    if (!result_.optimal) {
        arrive(settledEnd, search_.pathTo(settledEnd));
        return;
    }
    choice_.emplace(search_, total, query_.to.cell(), settledEnd);
    stage_ = Stage::Choosing;
}

std::size_t PathSearch::choose(std::size_t budget) {
    const std::size_t before = choice_->steps();
    const bool ended = choice_->advance(budget);
    const std::size_t work = choice_->steps() - before;
    if (search_.expanded() == 0) result_.expanded += work;
    if (!ended) return work;
    if (choice_->found())
        arrive(choice_->end(), choice_->path());
    else
        searchByDistances();
    return work;
}

void PathSearch::arrive(NodeId end, Path path) {
    result_.goal = unlistedEnds_ ? unlistedEnds_->goalAt(end).value_or(0)
                                 : std::ranges::lower_bound(ends_, end, {}, &PathEnd::node)->goal;
    finish(fallsShort_ ? PathStatus::Partial : PathStatus::Ok, std::move(path));
}

void PathSearch::finish(PathStatus status, Path path) {
    stage_ = Stage::Done;
    result_.status = status;
    result_.path = std::move(path);
    if (status != PathStatus::Ok && result_.reason.empty()) result_.reason = whyNoWay(view_, query_);
    if (query_.recordCosts) result_.costs = result_.path.runningCosts(view_, query_.heading);
    if (query_.smooth)
        result_.smooth = smoothPathBetween(view_, result_.path, query_.exact,
                                           status == PathStatus::Ok ? std::optional(result_.goal) : std::nullopt);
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
