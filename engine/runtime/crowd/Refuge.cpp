#include "engine/runtime/crowd/Refuge.h"

#include "engine/runtime/crowd/Lane.h"

namespace cairn::crowds {
namespace {

constexpr std::size_t mostVisits = 8192;
/// Once a place is known from which somebody else would have to move, it looks this much longer for an empty one.
constexpr std::size_t visitsForAnEmptyPlace = 48;
// What it costs, in cells, to go where another stands.
constexpr double pastBystander = 1.5;
constexpr double pastAsker = 5;
constexpr double lastResort = 1e5;

/// Dijkstra's search over the few cells around a unit, with costs that come from the bodies on them.
class RefugeSearch {
public:
    RefugeSearch(CrowdState& crowd, const RefugeQuestion& question)
        : crowd_(crowd), question_(question), unit_(question.unit), view_(crowd.ground.viewOf(unit_)),
          asker_(crowd, question.asker, question.asker.yield ? question.asker.yield->way : question.asker.way) {
        if (&question.winner != &question.asker && &question.winner != &unit_)
            winner_.emplace(crowd, question.winner, question.winner.way);
    }
    ~RefugeSearch() {
        for (const Visit& visit : visits_)
            crowd_.visits[visit.at.node] = 0;
    }
    RefugeSearch(const RefugeSearch&) = delete;
    RefugeSearch& operator=(const RefugeSearch&) = delete;

    std::optional<Refuge> run() {
        reach({.at = unit_.at});
        std::optional<Index> fallback;
        for (std::size_t left = mostVisits; left > 0 && !open_.empty(); --left) {
            const auto [cost, index] = open_.top();
            open_.pop();
            if (cost > visits_[index].cost) continue;
            if (!fallback && cost > question_.costLimit) break;
            settle(index);
            const Visit& visit = visits_[index];
            if (visit.shelter && !visit.isTaken && !visit.isClaimed) return refugeOnTheWayTo(index);
            if (visit.shelter && !fallback) left = visitsForAnEmptyPlace;
            if (visit.shelter && (!fallback || (visits_[*fallback].isClaimed && !visit.isClaimed))) fallback = index;
            expand(index);
        }
        return fallback ? std::optional(refugeOnTheWayTo(*fallback)) : std::nullopt;
    }

private:
    using Index = std::uint32_t;

    struct Visit {
        Stance at;
        Index parent = 0;
        MoveKind arrival = MoveKind::Walk;
        double cost = 0;
        double walked = 0;
        bool passesAsker = false;
        bool passesGoal = false; ///< the winner's
        bool isSettled = false;
        bool isTaken = false;
        bool isClaimed = false;
        std::optional<Point> shelter = {}; ///< where in its cell the unit is in nobody's way
    };

    void reach(const Visit& visit) {
        Index& known = crowd_.visits[visit.at.node];
        if (known == 0) {
            visits_.push_back(visit);
            known = static_cast<Index>(visits_.size());
        } else if (visit.cost < visits_[known - 1].cost) {
            visits_[known - 1] = visit;
        } else {
            return;
        }
        open_.emplace(visit.cost, known - 1);
    }

    Lane::Passing passing(const Lane& lane, const Stance& stance, double walked) const {
        return lane.passing(crowd_.ground.bodyAt(unit_, stance), view_.graph().floorCount(cellOf(stance.node)) > 1,
                            walked + 8 + 4 * crowd_.widestRadius);
    }

    Lane::Passing closestPassing(const Stance& stance, double walked) const {
        const Lane::Passing one = passing(asker_, stance, walked);
        return winner_ ? std::ranges::min(one, passing(*winner_, stance, walked), {}, &Lane::Passing::spare) : one;
    }

    std::optional<Point> shelterIn(const Visit& visit) const {
        constexpr double farthestFromCentre = 0.4;
        Stance stance = stanceAtCentre(crowd_.ground.grid(), visit.at.node);
        const Lane::Passing closest = closestPassing(stance, visit.walked);
        if (closest.spare >= 0) return stance.point;
        const Point away = unit_.centreAt(stance.point) - closest.nearest;
        if (crowd_.onePerCell || closest.spare < -farthestFromCentre || dot(away, away) < 0.01) return std::nullopt;
        stance.point = stance.point + away * ((0.01 - closest.spare) / distance(away, {}));
        stance.point = clearOfWalls(view_, stance);
        return closestPassing(stance, visit.walked).spare >= 0 ? std::optional(stance.point) : std::nullopt;
    }

    /// Whether two could stand at the ends of these branches, each clear of the way to the other.
    bool isFork(Index one, Index other) const {
        const double room = crowd_.comfort() * (unit_.build.radius + question_.asker.build.radius);
        const std::array ends{visits_[one].at.point, visits_[other].at.point};
        for (std::array<Index, 2> branches{one, other}; branches[0] != branches[1];) {
            const std::size_t side = visits_[branches[0]].walked > visits_[branches[1]].walked ? 0 : 1;
            const Visit& visit = visits_[branches[side]];
            if (distanceToSegment(ends[1 - side], visit.at.point, visits_[visit.parent].at.point) < room) return false;
            branches[side] = visit.parent;
        }
        return true;
    }

    void settle(Index index) {
        Visit& visit = visits_[index];
        visit.isSettled = true;
        visit.shelter = shelterIn(visit);
        if (visit.shelter && index == 0 && distance(*visit.shelter, unit_.at.point) < 0.3) visit.shelter.reset();
        if (visit.shelter && (visit.passesAsker || visit.passesGoal)) {
            // Farther along the same passage the two would only meet again.
            bool forks = false;
            for (auto earlier = beyond_.rbegin(); earlier != beyond_.rend() && earlier - beyond_.rbegin() < 24;
                 ++earlier)
                forks = forks || (std::abs(visits_[*earlier].walked - visit.walked) < 2.5 && isFork(index, *earlier));
            beyond_.push_back(index);
            if (!forks) visit.shelter.reset();
        }
        if (!visit.shelter) return;
        const Body there = crowd_.ground.bodyAt(unit_, {visit.at.node, *visit.shelter});
        forEachTouching(crowd_.bodies, there, [&](BodyGrid::Index /*other*/) { visit.isTaken = true; });
        forEachTouching(crowd_.claims, there, [&](BodyGrid::Index other) {
            visit.isClaimed = visit.isClaimed || CrowdState::isSecond(other);
        });
    }

    template <class Act>
    void forEachTouching(const BodyGrid& grid, const Body& body, Act act) const {
        grid.forEachNear(body.centre, body.radius + crowd_.widestRadius, [&](BodyGrid::Index index, const Body& other) {
            if (CrowdState::slotOf(index) != unit_.slot && body.isLevelWith(other) &&
                distance(body.centre, other.centre) < leastGap * (body.radius + other.radius))
                act(index);
        });
    }

    /// Whether a move runs into a body.
    bool meets(const Stance& from, const Visit& to, const Body& other) const {
        const Body end = crowd_.ground.bodyAt(unit_, to.at);
        const Point start = to.arrival == MoveKind::Link ? end.centre : unit_.centreAt(from.point);
        const double passing = distanceToSegment(other.centre, start, end.centre);
        return passing < leastGap * (end.radius + other.radius) && end.isLevelWith(other) &&
               (start == end.centre || passing < distance(other.centre, start) - 1e-6);
    }

    void expand(Index index) {
        const Visit from = visits_[index];
        const Way& winnersWay = question_.winner.way;
        for (const Edge& edge : view_.graph().edges(from.at.node)) {
            const Index known = crowd_.visits.get(edge.target());
            if ((known != 0 && visits_[known - 1].isSettled) || !isReversible(view_, from.at.node, edge)) continue;
            Visit to{stanceAtCentre(crowd_.ground.grid(), edge.target()), index, edge.kind()};
            const double length = distance(from.at.point, to.at.point);
            to.walked = from.walked + std::max(length, 0.1);
            to.cost = from.cost + length + std::max(0.0, costValue(edge.cost()) / 10 - 1.5) + wobble(edge.target());
            if (known != 0 && to.cost >= visits_[known - 1].cost) continue;
            to.passesAsker =
                from.passesAsker || meets(from.at, to, crowd_.bodies[CrowdState::firstOf(question_.asker)]);
            to.passesGoal = from.passesGoal ||
                            (&question_.winner != &unit_ && !winnersWay.isDone() && !question_.winner.line.repeats &&
                             meets(from.at, to, crowd_.ground.bodyAt(question_.winner, winnersWay.points.back().at)));
            if (to.passesAsker && !from.passesAsker) to.cost += question_.sparesAsker ? lastResort / 2 : pastAsker;
            if (to.passesGoal && !from.passesGoal) to.cost += lastResort;
            bool isShut = false;
            forEachTouching(crowd_.bodies, crowd_.ground.bodyAt(unit_, to.at), [&](BodyGrid::Index other) {
                const Unit& bystander = crowd_.units[CrowdState::slotOf(other)];
                isShut = isShut || bystander.isImmovable();
                to.cost += &bystander == &question_.winner && winner_ ? pastAsker : pastBystander;
            });
            if (!isShut) reach(to);
        }
    }

    /// Makes it try other places once the same ones have failed a few times.
    double wobble(NodeId node) const {
        constexpr int patience = 6;
        if (question_.winner.asks < patience) return 0;
        return static_cast<double>((node + crowd_.lastSerial) * 0x9E3779B97F4A7C15 >> 56) / 128;
    }

    /// In a throng it takes the first place on the way to an empty one, and whoever is there moves up.
    Refuge refugeOnTheWayTo(Index empty) const {
        Index last = empty;
        for (Index index = empty; index != 0; index = visits_[index].parent)
            if (visits_[index].shelter && !visits_[index].isClaimed) last = index;
        Refuge refuge{{}, visits_[empty].cost, visits_[last].passesAsker};
        refuge.askerMileage = passing(asker_, unit_.at, 0).mileage;
        refuge.exit = unit_.at.point;
        for (Index index = last;; index = visits_[index].parent) {
            const Visit& visit = visits_[index];
            const Stance centre = stanceAtCentre(crowd_.ground.grid(), visit.at.node);
            refuge.way.push_back({index == last ? Stance{centre.node, *visit.shelter} : centre, visit.arrival});
            if (const Lane::Passing touch = passing(asker_, visit.at, visit.walked);
                touch.spare < 0 && touch.mileage > refuge.askerMileage) {
                refuge.askerMileage = touch.mileage;
                if (!winner_) refuge.exit = visit.at.point;
            }
            if (const Lane::Passing touch = winner_ ? passing(*winner_, visit.at, visit.walked) : Lane::Passing{};
                touch.spare < 0 && refuge.winnerMileage < touch.mileage) {
                refuge.winnerMileage = touch.mileage;
                refuge.exit = visit.at.point;
            }
            if (index == 0) break;
        }
        std::ranges::reverse(refuge.way);
        refuge.way = withCrossings(view_, refuge.way, crowd_.onePerCell);
        return refuge;
    }

    CrowdState& crowd_;
    const RefugeQuestion& question_;
    const Unit& unit_;
    OpenGraph view_;
    Lane asker_;
    std::optional<Lane> winner_; ///< if that is a third unit
    std::vector<Visit> visits_;
    std::vector<Index> beyond_; ///< the shelters past the asker or its goal
    std::priority_queue<std::pair<double, Index>, std::vector<std::pair<double, Index>>, std::greater<>> open_;
};

} // namespace

std::optional<Refuge> findRefuge(CrowdState& crowd, const RefugeQuestion& question) {
    return RefugeSearch(crowd, question).run();
}

} // namespace cairn::crowds
