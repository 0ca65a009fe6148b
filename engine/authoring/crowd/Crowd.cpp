#include "engine/authoring/crowd/Crowd.h"

#include "engine/authoring/crowd/Motion.h"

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
    : world_(std::move(world)), goals_(seed), traffic_(world_.graph->grid().bounds()),
      requests_(crowdRequestOptions(threads)) {}

void Crowd::setWorld(CrowdWorld world) {
    const CrowdWorld old = std::exchange(world_, std::move(world));
    const NavGraph& graph = *world_.graph;
    const bool regridded = graph.grid() != old.graph->grid();
    const bool newTarget = world_.target != old.target || world_.goals != old.goals;
    const bool newRoutes = world_.routes != old.routes, newDoors = world_.closed != old.closed;
    if (regridded) clearTraffic();
    for (Walker& walker : walkers_) {
        if ((walker.purpose == Purpose::Seek && newTarget) || (walker.purpose == Purpose::Patrol && newRoutes)) {
            walker.returning = walker.onRoute = false;
            interrupt(walker);
        }
        if (newDoors) interrupt(walker);
        if (world_.graph == old.graph && !newDoors) continue;
        std::optional<Spot> footing = footingNear(world_.view(), placeOf(walker.spot));
        if (footing == walker.spot && !regridded) continue;
        if (!footing) footing = goals_.anywhere(world_.view());
        interrupt(walker);
        walker.onRoute = false;
        standAt(walker, graph.grid(), footing.value_or(walker.spot));
    }
}

std::size_t Crowd::spawn(std::size_t count, std::optional<Purpose> purpose, const std::optional<Place>& around) {
    const NavGraph& graph = *world_.graph;
    const OpenGraph view = world_.view();
    std::vector<Spot> centres;
    for (const Place& place : around ? std::vector<Place>{*around} : world_.spawns)
        if (const auto footing = footingNear(view, place)) centres.push_back(*footing);
    if (graph.nodeCount() == 0 || (around && centres.empty())) return 0;
    count = std::min(count, largestCrowd - walkers_.size());
    const auto spread = static_cast<std::size_t>(std::sqrt(count));
    for (std::size_t added = 0; added < count; ++added) {
        Walker walker;
        walker.purpose = purpose.value_or(allPurposes[walkers_.size() % allPurposes.size()]);
        walker.pace = goals_.between(3.5, 4.5) * (walker.purpose == Purpose::Chase ? 1.3 : 1);
        const std::size_t turn = walkers_.size() + (purpose ? 0 : walkers_.size() / allPurposes.size());
        walker.home = centres.empty() ? goals_.anywhere(view).value_or(Spot{})
                                      : goals_.ramble(view, centres[turn % centres.size()], goals_.below(spread));
        walker.lap = goals_.below(largestCrowd);
        standAt(walker, graph.grid(), walker.home);
        walkers_.push_back(std::move(walker));
    }
    return count;
}

void Crowd::advance(double seconds) {
    std::vector<Reply> replies = requests_.drain();
    // The order in which threads finish must not reach the random numbers.
    std::ranges::sort(replies, {}, [](const Reply& reply) { return reply.ticket.id; });
    for (const Reply& reply : replies)
        receive(reply);
    for (std::size_t index = 0; index < walkers_.size(); ++index)
        act(index, seconds);
    sendRequests(near_, mostTickets);
    // Without tables a long search is slow, and a walker stands still while it holds a ticket.
    sendRequests(far_, world_.tables ? mostTickets : mostTickets / 8);
}

CrowdCounts Crowd::counts() const {
    CrowdCounts counts = totals_;
    counts.walkers = walkers_.size();
    counts.stuck = static_cast<std::size_t>(std::ranges::count(walkers_, WalkerState::Stuck, &Walker::state));
    counts.queued = near_.walkers.size() + near_.tickets + far_.walkers.size() + far_.tickets;
    return counts;
}

void Crowd::receive(const Reply& reply) {
    --(farTickets_.erase(reply.ticket.id) > 0 ? far_ : near_).tickets;
    Walker& walker = walkers_[reply.ticket.owner];
    if (walker.ticket != reply.ticket) return;
    walker.ticket.reset();
    ++totals_.answered;
    totals_.latency += reply.latency;
    if (auto path = smoothPathOf(reply); path && !path->moves.empty())
        setOut(walker, world_.graph->grid(), std::move(path), reply.revision);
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
        const Stride stride = followPath(walker, *world_.graph, seconds, traffic_);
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
    if (walker.revision != world_.graph->revision()) return true;
    if (!walker.quarry) return false;
    const Point quarry = walkers_[*walker.quarry].position;
    const double strayed = distance(quarry, world_.graph->grid().centre(walker.path->points.back().cell()));
    return strayed > 1 + distance(quarry, walker.position) / 3;
}

void Crowd::joinLine(std::size_t index) {
    Walker& walker = walkers_[index];
    if (std::exchange(walker.inLine, true)) return;
    const bool staysNear = walker.purpose == Purpose::Wander ||
                           (walker.purpose == Purpose::Patrol && (walker.onRoute || world_.routes.empty()));
    (staysNear ? near_ : far_).walkers.push_back(index);
}

void Crowd::conclude(std::size_t index, bool arrived) {
    Walker& walker = walkers_[index];
    walker.path.reset();
    walker.state = arrived ? WalkerState::Resting : WalkerState::Stuck;
    walker.timer = goals_.conclude(walkers_, index, arrived);
}

void Crowd::interrupt(Walker& walker) {
    if (walker.ticket) requests_.cancel(*walker.ticket);
    // One that is part of the way over a gap or through a barrier goes back, as the way may have closed.
    if (walker.path && !isOnFoot(walker.path->moves[walker.segment]) && walker.along > 0)
        standAt(walker, world_.graph->grid(), walker.spot);
    walker.ticket.reset();
    walker.path.reset();
    walker.state = WalkerState::Planning;
}

void Crowd::sendRequests(Line& line, std::size_t limit) {
    while (!line.walkers.empty() && line.tickets < limit) {
        const std::size_t index = line.walkers.front();
        Walker& walker = walkers_[index];
        if (wantsNewPath(walker)) {
            Request request;
            request.owner = index;
            request.priority = &line == &near_ ? 1 : 0;
            request.graph = world_.graph;
            request.tables = world_.tables;
            // One that chose at random and re-plans still wants to go where it was going.
            const bool keepsGoal =
                walker.purpose == Purpose::Wander || (walker.purpose == Purpose::Seek && world_.goals.size() > 1);
            request.query = walker.path && keepsGoal
                                ? PathQuery{placeOf(walker.spot), placeOf(walker.path->points.back())}
                                : goals_.next(world_, walkers_, index);
            std::visit([this](auto& query) { query.closed = world_.closed; }, request.query);
            walker.ticket = requests_.submit(std::move(request));
            if (!walker.ticket) return;
            ++line.tickets;
            if (&line == &far_) farTickets_.insert(walker.ticket->id);
            walker.path.reset();
            walker.state = WalkerState::Waiting;
        }
        walker.inLine = false;
        line.walkers.pop_front();
    }
}

} // namespace cairn
