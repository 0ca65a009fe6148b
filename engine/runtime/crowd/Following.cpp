#include "engine/runtime/crowd/Following.h"

#include "engine/runtime/crowd/Crossings.h"
#include "engine/runtime/crowd/Errands.h"
#include "engine/runtime/smoothing/StraightLine.h"

namespace cairn::crowds {
namespace {

// In cells.
constexpr double onTheLine = 0.03;
constexpr double onThePoint = 1e-6;
constexpr double nearThePoint = 0.05;
constexpr double takeOffReach = 0.25;
constexpr double turningReach = 0.45;
/// A unit heads for the farthest of these on its segment that it can walk to.
constexpr std::array leads{4.0, 1.2, 0.4, 0.0};

class Follower {
public:
    Follower(CrowdState& crowd, Unit& unit, Way& way) : crowd_(crowd), unit_(unit), way_(way) {}

    Intent follow(double seconds) {
        const bool looks = (way_.untilLook -= unit_.speedHere() * seconds) <= 0;
        for (;;) {
            const WayPoint& corner = way_.points[way_.next];
            away_ = distance(unit_.at.point, corner.at.point);
            way_.mileage = corner.mileage - away_;
            if (corner.halts || way_.next + 1 == way_.points.size()) {
                if (away_ > (unit_.stuck > unit_.beat() ? nearThePoint : onThePoint)) break;
                arrive(corner);
                return {};
            }
            if (way_.points[way_.next + 1].isCrossed) {
                if (unit_.at.node == corner.at.node && (away_ < takeOffReach || unit_.stuck > 0.25 * unit_.beat()))
                    return takeOff();
                break;
            }
            if (!turns(looks)) break;
            if (unit_.errand == Errand::Follow && !unit_.yield &&
                !leadsTo(view(), corner.at, way_.points[way_.next], crowd_.onePerCell))
                return lost();
        }
        if (crowd_.onePerCell) return lost();
        if (way_.untilLook <= 0) {
            if (!isOnTheLine() && !look(way_.next, true)) return lost();
            way_.untilLook = std::clamp(way_.lead / 2, 0.15, 1.0);
        }
        return headOn(seconds);
    }

private:
    OpenGraph view() const { return crowd_.ground.viewOf(unit_); }

    Intent lost() {
        loseWay(crowd_, unit_);
        return {};
    }

    double offTheLine() const {
        return distanceToSegment(unit_.at.point, way_.startOf(way_.next).point, way_.points[way_.next].at.point);
    }
    bool isOnTheLine() const { return way_.lead > leads[2] && offTheLine() < onTheLine; }

    void arrive(const WayPoint& point) {
        if (!crowd_.ground.reaches(unit_, point.at)) {
            lost();
        } else if (unit_.yield) {
            ++way_.next;
            crowd_.claims.remove(CrowdState::secondOf(unit_));
        } else {
            reachPoint(crowd_, unit_);
        }
        unit_.velocity = {};
        unit_.stuck = 0;
    }

    Intent takeOff() {
        const WayPoint& landing = way_.points[way_.next + 1];
        if (!leadsTo(view(), unit_.at, landing, crowd_.onePerCell)) {
            ++way_.next;
            return lost();
        }
        if (beginCrossing(crowd_, unit_, way_)) return {};
        const Point across = landing.at.point - unit_.at.point;
        return {.refused = across * (unit_.speedHere() / std::max(distance(across, {}), 1.0))};
    }

    /// Chooses the lead on the walk to a point. At a pinch it will do that its centre has a straight way.
    bool look(std::size_t index, bool atAPinch) {
        const OpenGraph open = view();
        const NodeId end = way_.points[index].at.node;
        double tried = -1;
        for (const double lead : std::span(leads).subspan(unit_.errand == Errand::Follow ? 1 : 0)) {
            const bool isPinch = lead < leads[1];
            if (lead == 0 && !atAPinch) break;
            const double share = way_.shareAhead(index, unit_.at.point, lead);
            if (std::exchange(tried, share) == share && !(isPinch && atAPinch)) continue;
            const Point point = way_.pointAt(index, share);
            const auto leadsOn = [&](NodeId node) {
                return walksTo(open, {node, point}, isPinch && atAPinch ? 0 : 0.9 * unit_.build.wallGap, isPinch);
            };
            // A straight walk ends on one floor at most, and the heights of its ends do not tell on which.
            const Cell cell = crowd_.ground.grid().cellAt(point);
            bool isFound = share >= 1 && leadsOn(end);
            for (int floor = share < 1 ? open.graph().floorCount(cell) : 0; floor-- > 0 && !isFound;) {
                const NodeId node = nodeId(cell, floor);
                isFound = open.graph().stands(node) && open.isOpen(node) && leadsOn(node);
            }
            if (!isFound) continue;
            way_.lead = lead;
            return true;
        }
        return false;
    }

    bool walksTo(const OpenGraph& open, const Stance& spot, double wallGap, bool atAnyCost) const {
        if (spot.node == unit_.at.node) return true;
        const double cost = straightWalkCost(open, unit_.at, spot, wallGap);
        const Penalty worst =
            std::max(open.graph().surface(spot.node).penalty, open.graph().surface(unit_.at.node).penalty);
        // No short cut through mud.
        const double fair = 1.5 * (10 + penaltyValue(worst)) * distance(unit_.at.point, spot.point) +
                            3 * open.graph().mobility().stepCost;
        return cost != noWay && (cost <= fair || atAnyCost);
    }

    /// In a throng a unit may never get near a corner, and need not.
    bool turns(bool looks) {
        const Point corner = way_.points[way_.next].at.point;
        if (away_ > turningReach) {
            if (!looks) return false;
            const bool isPast = dot(unit_.at.point - corner, corner - way_.startOf(way_.next).point) > 0;
            const double slack = 2 * std::min(offTheLine(), 1.0) + (unit_.yield || unit_.blocker != noSlot ? 1 : 0);
            if (away_ > turningReach + slack + (isPast ? 2 : 0)) return false;
        }
        if (!look(way_.next + 1, false)) {
            if (away_ > 2 * longestStride) return false;
            if (!look(way_.next + 1, true) && away_ > nearThePoint) return false;
        }
        ++way_.next;
        way_.untilLook = std::min(way_.lead / 2, 1.0);
        return true;
    }

    Intent headOn(double seconds) const {
        const WayPoint& corner = way_.points[way_.next];
        const Point ahead =
            way_.pointAt(way_.next, way_.shareAhead(way_.next, unit_.at.point, way_.lead)) - unit_.at.point;
        const double length = distance(ahead, {}), room = corner.halts ? away_ : way_.toGo();
        if (length == 0) return {};
        double speed = unit_.speedHere();
        if (const double braking = 1.4 * accelerationOf(unit_) * room; braking < speed * speed)
            speed = std::sqrt(braking);
        const bool settles = room < away_ + onThePoint && away_ <= speed * seconds;
        return {ahead * ((settles ? away_ / seconds : speed) / length), room, settles};
    }

    CrowdState& crowd_;
    Unit& unit_;
    Way& way_;
    double away_ = 0; ///< from the next point
};

} // namespace

Intent followWay(CrowdState& crowd, Unit& unit, Way& way, double seconds) {
    return Follower(crowd, unit, way).follow(seconds);
}

void loseWay(CrowdState& crowd, Unit& unit) {
    unit.stuck = 0;
    if (unit.yield)
        crowd.setYield(unit, std::nullopt);
    else
        crowd.askForPlan(unit, Plan::Rejoin);
}

} // namespace cairn::crowds
