#include "engine/authoring/crowd/Crowd.h"

#include "engine/authoring/crowd/Motion.h"

#include <iterator>

namespace cairn {
namespace {

/// Null if there is no way.
std::shared_ptr<const SmoothPath> smoothPathOf(const Reply& reply) {
    if (reply.path && reply.path->hasPath()) return std::make_shared<const SmoothPath>(reply.path->smooth);
    if (reply.route && reply.route->status != RouteStatus::Broken) return {reply.route, &reply.route->smooth};
    return nullptr;
}

RequestOptions crowdRequestOptions(unsigned threads) {
    RequestOptions options;
    options.threads = std::max(threads, 1U);
    return options;
}

} // namespace

Crowd::Crowd(CrowdWorld world, std::uint32_t seed, unsigned threads)
    : worlds_{std::move(world)}, goals_(seed), traffic_(worlds_.front().graph->grid().bounds()),
      requests_(crowdRequestOptions(threads)) {}

void Crowd::setWorlds(std::vector<CrowdWorld> worlds) {
    const std::vector<CrowdWorld> old = std::exchange(worlds_, std::move(worlds));
    if (world().graph->grid() != old.front().graph->grid()) clearTraffic();
    std::vector<std::size_t> becomes;
    for (const CrowdWorld& was : old) {
        const auto same = std::ranges::find_if(
            worlds_, [&](const CrowdWorld& now) { return now.graph->agent() == was.graph->agent(); });
        const std::size_t otherwise = old.size() == worlds_.size() ? becomes.size() : 0;
        becomes.push_back(same == worlds_.end() ? otherwise : static_cast<std::size_t>(same - worlds_.begin()));
    }
    for (Walker& walker : walkers_)
        adapt(walker, old[std::exchange(walker.type, becomes[walker.type])]);
}

void Crowd::adapt(Walker& walker, const CrowdWorld& old) {
    const CrowdWorld& now = worlds_[walker.type];
    const bool newTarget = walker.purpose == Purpose::Seek && (now.target != old.target || now.goals != old.goals);
    if (newTarget || (walker.purpose == Purpose::Patrol && now.routes != old.routes)) {
        walker.returning = walker.onRoute = false;
        interrupt(walker);
    }
    const bool newDoors = now.closed != old.closed;
    if (newDoors && walker.state != WalkerState::Resting) interrupt(walker);
    if (now.graph == old.graph && !newDoors) return;
    std::optional<Spot> footing = footingNear(now.view(), placeOf(walker.spot));
    if (footing == walker.spot && now.graph->grid() == old.graph->grid()) return;
    if (!footing) footing = goals_.anywhere(now.view());
    interrupt(walker);
    walker.onRoute = false;
    standAt(walker, now.graph->grid(), footing.value_or(walker.spot));
}

std::vector<Crowd::SpawnGround> Crowd::spawnGroundsFor(const std::optional<Place>& around,
                                                       const std::string& agent) const {
    std::vector<SpawnGround> grounds;
    for (std::size_t type = 0; type < worlds_.size(); ++type) {
        const CrowdWorld& each = worlds_[type];
        if (each.graph->nodeCount() == 0 || (!agent.empty() && each.graph->agent() != agent)) continue;
        SpawnGround ground{type};
        for (const Place& place : around ? std::vector<Place>{*around} : each.spawns)
            if (const auto footing = footingNear(each.view(), place)) ground.centres.push_back(*footing);
        if (!around || !ground.centres.empty()) grounds.push_back(std::move(ground));
    }
    return grounds;
}

/// The first patrol of a route starts at its first point, and each later one at some other.
bool Crowd::startOnARoute(Walker& walker, const std::vector<SpawnGround>& grounds) {
    std::size_t routes = 0;
    for (const SpawnGround& ground : grounds)
        routes += worlds_[ground.type].routes.size();
    if (routes == 0) return false;
    const std::size_t turn = walker.route;
    std::size_t index = turn % routes;
    auto ground = grounds.begin();
    for (; index >= worlds_[ground->type].routes.size(); ++ground)
        index -= worlds_[ground->type].routes.size();
    const CrowdWorld& own = worlds_[ground->type];
    const std::vector<Place>& points = own.routes[index].points;
    const std::size_t first = turn < routes || points.empty() ? 0 : goals_.below(points.size());
    for (std::size_t tried = 0; tried < points.size(); ++tried) {
        const std::size_t point = (first + tried) % points.size();
        const NodeId node = own.view().nodeAt(points[point]);
        if (node == noNode) continue;
        walker.type = ground->type;
        walker.route = index;
        walker.lap = point;
        walker.home = own.graph->spot(node);
        return true;
    }
    return false;
}

void Crowd::joinNearestRoute(Walker& walker) const {
    const CrowdWorld& own = worlds_[walker.type];
    const Grid& grid = own.graph->grid();
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t route = 0; route < own.routes.size(); ++route)
        for (std::size_t index = 0; index < own.routes[route].points.size(); ++index) {
            const Place& point = own.routes[route].points[index];
            const double away = distance(grid.centre(point.cell()), grid.centre(walker.home.cell())) +
                                std::abs(static_cast<double>(point.z.value_or(walker.home.z)) - walker.home.z);
            if (away >= least) continue;
            least = away;
            walker.route = route;
            walker.lap = index;
        }
}

std::size_t Crowd::spawn(std::size_t count, std::optional<Purpose> purpose, const std::optional<Place>& around,
                         const std::string& agent) {
    const std::vector<SpawnGround> grounds = spawnGroundsFor(around, agent);
    if (grounds.empty()) return 0;
    count = std::min(count, largestCrowd - walkers_.size());
    const auto spread = static_cast<std::size_t>(std::sqrt(count));
    for (std::size_t added = 0; added < count; ++added) {
        Walker walker;
        walker.purpose = purpose.value_or(allPurposes[walkers_.size() % allPurposes.size()]);
        walker.pace = goals_.between(3.5, 4.5) * (walker.purpose == Purpose::Chase ? 1.3 : 1);
        // Each purpose goes through the types, spawns and routes by itself, and starts at another of the first two.
        const auto slot = static_cast<std::size_t>(walker.purpose);
        walker.route = spawned_[slot]++;
        const std::size_t turn = walker.route + (purpose ? 0 : slot);
        const bool patrols = walker.purpose == Purpose::Patrol;
        const bool onRoute = patrols && !around && startOnARoute(walker, grounds);
        if (!onRoute) {
            const auto& [type, centres] = grounds[turn % grounds.size()];
            const OpenGraph view = worlds_[type].view();
            walker.type = type;
            walker.home = centres.empty() ? goals_.anywhere(view).value_or(Spot{})
                                          : goals_.ramble(view, centres[turn / grounds.size() % centres.size()],
                                                          goals_.below(spread));
            if (patrols) joinNearestRoute(walker);
        }
        standAt(walker, world().graph->grid(), walker.home);
        walkers_.push_back(std::move(walker));
        if (onRoute) conclude(walkers_.size() - 1, true);
    }
    return count;
}

void Crowd::advance(double seconds) {
    std::vector<Reply> replies = requests_.drain();
    std::ranges::move(fields_.drain(), std::back_inserter(replies));
    const std::size_t fieldCount = chooseFields();
    // The order in which threads finish must not reach the random numbers.
    std::ranges::sort(replies, {}, [](const Reply& reply) { return reply.ticket.id; });
    for (const Reply& reply : replies)
        receive(reply);
    for (std::size_t index = 0; index < walkers_.size(); ++index)
        act(index, seconds);
    sendRequests(near_, mostTickets);
    // Without tables a long search is slow, and a walker stands still while it holds a ticket.
    const bool quick =
        std::ranges::all_of(worlds_, [](const CrowdWorld& each) { return tablesOf(*each.graph) != nullptr; });
    sendRequests(far_, quick ? mostTickets : mostTickets / 8);
    sendRequests(shared_, mostTickets);
    fields_.start(fieldCount);
}

/// Returns how many fields the crowd needs.
std::size_t Crowd::chooseFields() {
    constexpr std::size_t mostSurfaces = 16 << 20; // in all fields together, at 16 bytes each
    std::vector<std::size_t> seekers(worlds_.size());
    for (const Walker& walker : walkers_)
        if (walker.purpose == Purpose::Seek) ++seekers[walker.type];
    hasFields_.assign(worlds_.size(), false);
    std::size_t fields = 0, surfaces = 0;
    for (std::size_t type = 0; type < worlds_.size(); ++type) {
        const CrowdWorld& own = worlds_[type];
        const std::size_t goals = own.goals.empty() && own.target ? 1 : own.goals.size();
        const std::size_t needed = goals * own.graph->nodeCount();
        // A field cannot count turns.
        if (goals == 0 || seekers[type] < goals * seekersForAField || own.graph->mobility().turnCost > 0 ||
            surfaces + needed > mostSurfaces)
            continue;
        hasFields_[type] = true;
        fields += goals;
        surfaces += needed;
    }
    return fields;
}

bool Crowd::readsAField(const Walker& walker) const {
    return walker.purpose == Purpose::Seek && !walker.returning && hasFields_[walker.type];
}

CrowdCounts Crowd::counts() const {
    CrowdCounts counts = totals_;
    counts.walkers = walkers_.size();
    counts.stuck = static_cast<std::size_t>(std::ranges::count(walkers_, WalkerState::Stuck, &Walker::state));
    counts.queued = near_.walkers.size() + far_.walkers.size() + shared_.walkers.size() + lineOfTicket_.size();
    counts.fields = fields_.counts();
    return counts;
}

void Crowd::receive(const Reply& reply) {
    --lineOfTicket_.extract(reply.ticket.id).mapped()->tickets;
    Walker& walker = walkers_[reply.ticket.owner];
    if (walker.ticket != reply.ticket) return;
    walker.ticket.reset();
    ++totals_.answered;
    totals_.latency += reply.latency;
    if (auto path = smoothPathOf(reply); path && !path->moves.empty())
        setOut(walker, world().graph->grid(), std::move(path), reply.revision);
    else
        conclude(reply.ticket.owner, path != nullptr);
}

void Crowd::act(std::size_t index, double seconds) {
    Walker& walker = walkers_[index];
    if (walker.state == WalkerState::Resting || walker.state == WalkerState::Stuck) {
        walker.timer -= seconds;
        if (walker.timer <= 0) walker.state = WalkerState::Planning;
    } else if (walker.state == WalkerState::Walking) {
        walker.timer += seconds;
        const Stride stride = followPath(walker, *worlds_[walker.type].graph, seconds, traffic_);
        if (stride == Stride::Arrived) conclude(index, true);
        if (stride == Stride::Blocked) interrupt(walker);
    }
    if (wantsNewPath(walker)) joinLine(index);
}

bool Crowd::wantsNewPath(const Walker& walker) const {
    if (walker.state != WalkerState::Walking) return walker.state == WalkerState::Planning;
    // A stroke makes a new graph every frame, and nobody would get anywhere if they asked that often.
    constexpr double patience = 0.5;
    if (walker.timer < patience || !isOnFoot(walker.path->moves[walker.segment])) return false;
    if (walker.revision != worlds_[walker.type].graph->revision()) return true;
    if (!walker.quarry) return false;
    const Point quarry = walkers_[*walker.quarry].position;
    const double strayed = distance(quarry, world().graph->grid().centre(walker.path->points.back().cell()));
    return strayed > 1 + distance(quarry, walker.position) / 3;
}

void Crowd::joinLine(std::size_t index) {
    Walker& walker = walkers_[index];
    if (std::exchange(walker.inLine, true)) return;
    const bool staysNear =
        walker.purpose == Purpose::Wander ||
        (walker.purpose == Purpose::Patrol && (walker.onRoute || worlds_[walker.type].routes.empty()));
    (staysNear ? near_ : readsAField(walker) ? shared_ : far_).walkers.push_back(index);
}

void Crowd::conclude(std::size_t index, bool arrived) {
    Walker& walker = walkers_[index];
    walker.path.reset();
    walker.state = arrived ? WalkerState::Resting : WalkerState::Stuck;
    walker.timer = goals_.conclude(worlds_[walker.type], walkers_, index, arrived);
}

void Crowd::interrupt(Walker& walker) {
    if (walker.ticket) requests_.cancel(*walker.ticket);
    // One that is part of the way over a gap or through a barrier goes back, as the way may have closed.
    if (walker.path && !isOnFoot(walker.path->moves[walker.segment]) && walker.along > 0)
        standAt(walker, world().graph->grid(), walker.spot);
    walker.ticket.reset();
    walker.path.reset();
    walker.facing.reset();
    walker.state = WalkerState::Planning;
}

void Crowd::sendRequests(Line& line, std::size_t limit) {
    while (!line.walkers.empty() && line.tickets < limit) {
        const std::size_t index = line.walkers.front();
        Walker& walker = walkers_[index];
        if (wantsNewPath(walker)) {
            const CrowdWorld& own = worlds_[walker.type];
            Request request;
            request.owner = index;
            request.priority = &line == &near_ ? 1 : 0;
            request.graph = own.graph;
            // One that chose at random and re-plans still wants to go where it was going.
            const bool keepsGoal =
                walker.purpose == Purpose::Wander || (walker.purpose == Purpose::Seek && own.goals.size() > 1);
            request.query = walker.path && keepsGoal
                                ? PathQuery{placeOf(walker.spot), placeOf(walker.path->points.back())}
                                : goals_.next(own, walkers_, index);
            if (auto* path = std::get_if<PathQuery>(&request.query)) path->closed = own.closed;
            if (auto* route = std::get_if<RouteQuery>(&request.query)) route->closed = own.closed;
            if (readsAField(walker))
                walker.ticket = fields_.submit(std::move(request));
            else
                walker.ticket = requests_.submit(std::move(request));
            if (!walker.ticket) return;
            ++line.tickets;
            lineOfTicket_[walker.ticket->id] = &line;
            walker.path.reset();
            walker.state = WalkerState::Waiting;
        }
        walker.inLine = false;
        line.walkers.pop_front();
    }
}

} // namespace cairn
