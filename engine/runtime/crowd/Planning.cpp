#include "engine/runtime/crowd/Planning.h"

#include "engine/runtime/crowd/Errands.h"
#include "engine/runtime/smoothing/StraightLine.h"

namespace cairn::crowds {
namespace {

struct Party {
    Slot leader = 0;
    std::vector<Slot> followers = {};
};

bool mayShare(const CrowdState& crowd, const Unit& unit) {
    return unit.plan == Plan::Whole && unit.errand == Errand::GoTo && unit.obstacles.empty() && !unit.fallsShort &&
           !unit.crossing && !crowd.onePerCell;
}

/// Closes the cells of all that hold their ground, and of the unit's own obstacles.
ConditionsPtr conditionsAround(CrowdState& crowd, const Unit& unit) {
    const Ground& ground = crowd.ground;
    if (unit.obstacles.empty()) return ground.conditions;
    auto conditions =
        ground.conditions ? std::make_shared<Conditions>(*ground.conditions) : std::make_shared<Conditions>();
    for (const Unit& other : crowd.units) {
        if (other.id == 0 || &other == &unit ||
            (!(other.holdsGround && other.way.isDone()) && std::ranges::count(unit.obstacles, other.id) == 0))
            continue;
        const double reach = leastGap * (other.build.radius + unit.build.radius - unit.build.inset);
        conditions->setClosed(other.footing().node);
        const Point centre = other.centre();
        ground.grid().cellsIn(centre - Point{reach, reach}, centre + Point{reach, reach}).forEach([&](Cell cell) {
            const NodeId node = ground.graphOf(unit).surfaceAt({cell.x, cell.y, other.around.top});
            if (node != noNode && distance(ground.grid().centre(cell), centre) < reach &&
                std::abs(ground.topOf(node) - other.around.top) <= other.build.height)
                conditions->setClosed(node);
        });
    }
    return conditions;
}

Aim targetOf(const CrowdState& crowd, const Unit& unit) {
    return unit.plan == Plan::Whole ? unit.aim : crowd.ground.aimAt(unit.way.points[unit.way.next].at);
}

Request requestOf(CrowdState& crowd, const Unit& unit) {
    const Aim start = crowd.ground.aimAt(unit.footing()), target = targetOf(crowd, unit);
    PathQuery query{.from = placeOf(start.spot),
                    .to = placeOf(target.spot),
                    .closed = crowd.ground.closed & ~unit.keys,
                    .partial = true,
                    .smooth = !crowd.onePerCell,
                    .conditions = conditionsAround(crowd, unit),
                    .tableBudget = crowd.ground.tableBudget};
    if (query.smooth) query.exact = {start.point, {target.point}};
    return {.graph = crowd.ground.graphs[unit.agent], .query = std::move(query)};
}

std::vector<WayPoint> wayOf(const CrowdState& crowd, const Unit& unit, const PathResult& result) {
    if (!result.hasPath()) return {{unit.footing()}};
    const NavGraph& graph = crowd.ground.graphOf(unit);
    const std::vector<WayPoint> points =
        wayPointsOf(graph, crowd.onePerCell ? SmoothPath{result.path.cells, result.path.moves} : result.smooth);
    return withCrossings(crowd.ground.viewOf(unit), points, crowd.onePerCell);
}

void fallShort(CrowdState& crowd, Unit& unit, std::vector<WayPoint> points) {
    const Stance end = points.back().at;
    if (unit.plan == Plan::Whole && unit.fallsShort && unit.nearest == end.node) return;
    // Others stand on its place, but it can get about as near to the goal.
    const bool isNearEnough = unit.home && !unit.obstacles.empty() && unit.errand == Errand::GoTo &&
                              distance(end.point, unit.aim.point) < distance(unit.home->point, unit.aim.point) + 0.75;
    if (unit.errand == Errand::Follow && unit.plan == Plan::Rejoin) aimAtLine(unit);
    if (unit.hasReported && !unit.fallsShort)
        unit.aim = crowd.ground.aimAt(end);
    else if (!isNearEnough)
        unit.fallsShort = true;
    unit.nearest = end.node;
    crowd.setHome(unit, std::nullopt);
    unit.way.restart(std::move(points));
}

void adopt(CrowdState& crowd, Unit& unit, std::vector<WayPoint> points, bool isWhole) {
    if (!isWhole) {
        fallShort(crowd, unit, std::move(points));
    } else if (unit.plan == Plan::Rejoin) {
        unit.way.rejoinBy(std::move(points));
    } else {
        if (std::exchange(unit.fallsShort, false)) unit.hasReported = false;
        crowd.setHome(unit, std::nullopt);
        if (unit.errand == Errand::Follow) {
            const std::vector<WayPoint> line = wayAlongLine(crowd, unit, unit.line.resumeAt);
            points.back().linePoint = unit.line.resumeAt;
            points.back().halts = unit.line.points[unit.line.resumeAt].halts;
            points.insert(points.end(), line.begin() + 1, line.end());
        }
        unit.way.restart(std::move(points));
    }
    unit.plan = Plan::None;
    crowd.wake(unit.slot);
    crowd.show(unit);
}

/// The leader's way from another start, if that can go straight to one of its first corners at little more cost.
std::optional<std::vector<WayPoint>> joinedWay(const CrowdState& crowd, const Unit& unit,
                                               std::span<const WayPoint> way) {
    const OpenGraph view = crowd.ground.viewOf(unit);
    for (std::size_t corner = std::min<std::size_t>(2, way.size() - 1); corner > 0; --corner) {
        if (way[1].isCrossed || way[corner].isCrossed) continue;
        const double own = straightWalkCost(view, unit.at, way[corner].at);
        if (own == noWay || distance(unit.at.point, way[corner].at.point) < 2) continue;
        double theirs = 0;
        for (std::size_t index = 1; index <= corner; ++index)
            theirs += straightWalkCost(view, way[index - 1].at, way[index].at);
        // One that is already past the corner would walk back to it.
        const bool turnsBack = corner + 1 < way.size() && dot(way[corner].at.point - unit.at.point,
                                                              way[corner + 1].at.point - way[corner].at.point) < 0;
        if (turnsBack || own > theirs + 12 * distance(unit.at.point, way[0].at.point)) continue;
        std::vector<WayPoint> points{{unit.at}};
        points.insert(points.end(), way.begin() + static_cast<std::ptrdiff_t>(corner), way.end());
        return points;
    }
    return std::nullopt;
}

std::vector<Party> nextParties(CrowdState& crowd, std::size_t most) {
    constexpr double neighbourhood = 7;
    std::vector<Party> parties;
    std::unordered_set<Slot> following;
    for (; !crowd.planQueue.empty() && parties.size() < most; crowd.planQueue.pop_front()) {
        Unit& unit = crowd.units[crowd.planQueue.front()];
        unit.isQueued = false;
        if (unit.plan == Plan::Rejoin && unit.way.isDone()) unit.plan = Plan::None;
        if (unit.plan == Plan::None || following.contains(unit.slot)) continue;
        Party& party = parties.emplace_back(Party{unit.slot});
        if (!mayShare(crowd, unit)) continue;
        crowd.bodies.forEachNear(unit.centre(), neighbourhood, [&](BodyGrid::Index index, const Body& /*body*/) {
            const Unit& other = crowd.units[CrowdState::slotOf(index)];
            if (other.aim == unit.aim && other.isQueued && mayShare(crowd, other) && other.agent == unit.agent &&
                other.keys == unit.keys && following.insert(other.slot).second)
                party.followers.push_back(other.slot);
        });
    }
    return parties;
}

} // namespace

void planWays(CrowdState& crowd, RequestManager& requests, std::size_t mostSearches) {
    if (crowd.planQueue.empty()) return;
    const std::vector<Party> parties = nextParties(crowd, mostSearches);
    for (std::size_t index = 0; index < parties.size(); ++index) {
        Request request = requestOf(crowd, crowd.units[parties[index].leader]);
        request.owner = index;
        requests.submit(std::move(request));
    }
    requests.waitUntilIdle();
    std::vector<Reply> replies = requests.drain();
    std::ranges::sort(replies, {}, [](const Reply& reply) { return reply.ticket.owner; });
    for (const Reply& reply : replies) {
        if (!reply.path) throw std::bad_alloc();
        const Party& party = parties[reply.ticket.owner];
        Unit& leader = crowd.units[party.leader];
        std::vector<WayPoint> way = wayOf(crowd, leader, *reply.path);
        const bool isWhole = reply.path->status == PathStatus::Ok;
        for (const Slot slot : party.followers) {
            Unit& follower = crowd.units[slot];
            if (auto joined = joinedWay(crowd, follower, way))
                adopt(crowd, follower, std::move(*joined), isWhole);
            else if (!std::exchange(follower.isQueued, true))
                crowd.planQueue.push_front(slot);
        }
        adopt(crowd, leader, std::move(way), isWhole);
    }
}

} // namespace cairn::crowds
