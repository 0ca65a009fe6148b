#include "engine/runtime/crowd/Detour.h"

namespace cairn::crowds {
namespace {

// What another unit adds to the cost of a cell. A detour passes none that stands, or a queue would never keep still.
constexpr double forLeading = 0.1;
constexpr double forMoving = 1;
constexpr double forStanding = 4;

/// A* over the cells ahead of a unit, with tolls for the bodies on them.
class DetourSearch {
public:
    DetourSearch(CrowdState& crowd, const Unit& unit) : crowd_(crowd), unit_(unit), view_(crowd.ground.viewOf(unit)) {}
    ~DetourSearch() {
        for (const Reached& cell : reached_)
            crowd_.visits[cell.at.node] = 0;
    }
    DetourSearch(const DetourSearch&) = delete;
    DetourSearch& operator=(const DetourSearch&) = delete;

    double costOf(const Edge& edge) {
        const Index index = indexOf(edge.target());
        return costValue(edge.cost()) / 10 + reached_[index].toll;
    }

    /// Empty unless it costs less than the limit.
    std::vector<WayPoint> wayTo(const Stance& end, double limit) {
        constexpr int mostCells = 300;
        using Entry = std::pair<double, Index>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        const Index start = indexOf(unit_.at.node);
        reached_[start].cost = 0;
        open.emplace(0, start);
        for (int left = mostCells; left > 0 && !open.empty();) {
            const Index index = open.top().second;
            open.pop();
            if (std::exchange(reached_[index].isSettled, true)) continue;
            --left;
            const Reached from = reached_[index];
            if (from.at.node == end.node) return wayBetween(start, index);
            for (const Edge& edge : view_.graph().edges(from.at.node)) {
                if (!isOnFoot(edge.kind()) || !view_.allows(from.at.node, edge)) continue;
                const Index next = indexOf(edge.target());
                if (reached_[next].toll > (index == start ? 0 : forMoving)) continue;
                const double cost = from.cost + costOf(edge);
                Reached& to = reached_[next];
                const double estimate = cost + distance(to.at.point, end.point);
                if (to.isSettled || cost >= to.cost || estimate >= limit) continue;
                to = {to.at, to.toll, cost, index, edge.kind()};
                open.emplace(estimate, next);
            }
        }
        return {};
    }

private:
    using Index = std::uint32_t;

    struct Reached {
        Stance at;
        double toll = 0;
        double cost = std::numeric_limits<double>::infinity();
        Index parent = 0;
        MoveKind arrival = MoveKind::Walk;
        bool isSettled = false;
    };

    Index indexOf(NodeId node) {
        Index& known = crowd_.visits[node];
        if (known == 0) {
            const Stance at = stanceAtCentre(crowd_.ground.grid(), node);
            reached_.push_back({at, tollAt(at)});
            known = static_cast<Index>(reached_.size());
        }
        return known - 1;
    }

    double tollAt(const Stance& place) const {
        const Body there = crowd_.ground.bodyAt(unit_, place);
        double toll = 0;
        crowd_.bodies.forEachNear(
            there.centre, there.radius + crowd_.widestRadius, [&](BodyGrid::Index index, const Body& body) {
                const Unit& other = crowd_.units[CrowdState::slotOf(index)];
                if (&other == &unit_ || !there.isLevelWith(body) ||
                    distance(there.centre, body.centre) >= leastGap * (there.radius + body.radius))
                    return;
                toll = std::max(toll, !other.crossing                   ? forStanding
                                      : dot(other.wish, unit_.wish) > 0 ? forLeading
                                                                        : forMoving);
            });
        return toll;
    }

    std::vector<WayPoint> wayBetween(Index start, Index end) const {
        std::vector<WayPoint> points;
        for (Index index = end; index != start; index = reached_[index].parent)
            points.push_back({reached_[index].at, reached_[index].arrival, true});
        points.push_back({reached_[start].at});
        std::ranges::reverse(points);
        return points;
    }

    CrowdState& crowd_;
    const Unit& unit_;
    OpenGraph view_;
    std::vector<Reached> reached_;
};

} // namespace

bool takeDetour(CrowdState& crowd, Unit& unit) {
    Way& way = unit.way;
    if (!unit.isWalking() || way.points[way.next].at.node != unit.at.node) return false;
    const std::size_t last = std::min(way.points.size() - 1, way.next + (unit.errand == Errand::Follow ? 6 : 16));
    const OpenGraph view = crowd.ground.viewOf(unit);
    DetourSearch search(crowd, unit);
    std::size_t joint = way.next;
    double cost = 0;
    for (; joint < last && !way.points[joint].halts; ++joint) {
        const Edge* edge = view.edgeBetween(way.points[joint].at.node, way.points[joint + 1].at.node);
        if (!edge || !isOnFoot(edge->kind())) break;
        cost += search.costOf(*edge);
    }
    if (joint < way.next + 2) return false;
    std::vector<WayPoint> detour = search.wayTo(way.points[joint].at, cost - 0.2);
    if (detour.size() < 2 || detour[1].at == way.points[way.next + 1].at) return false;
    way.next = joint;
    way.rejoinBy(std::move(detour));
    return true;
}

} // namespace cairn::crowds
