#include "engine/runtime/crowd/Steering.h"

namespace cairn::crowds {
namespace {

// In cells, between two bodies.
constexpr double foresight = 1.45;
constexpr double brakingGap = 0.35;
/// Of the sum of two radii. Nearer than this, they push apart.
constexpr double touching = 0.96;

/// The velocity nearest to the wanted one that keeps all limits. Standing still always does.
Point withinLimits(Point wanted, std::span<const Limit> limits) {
    constexpr double slack = 1e-9;
    Point velocity = wanted;
    for (std::size_t index = 0; index < limits.size(); ++index) {
        const Limit& limit = limits[index];
        if (dot(velocity, limit.direction) <= limit.speed + slack) continue;
        const Point base = limit.direction * limit.speed, along = rightOf(limit.direction);
        double lowest = -std::numeric_limits<double>::infinity(), highest = -lowest;
        for (const Limit& earlier : limits.first(index)) {
            const double rate = dot(along, earlier.direction), spare = earlier.speed - dot(base, earlier.direction);
            if (rate > slack)
                highest = std::min(highest, spare / rate);
            else if (rate < -slack)
                lowest = std::max(lowest, spare / rate);
            else if (spare < -slack)
                return {};
        }
        if (lowest > highest + slack) return {};
        velocity = base + along * std::min(std::max(dot(wanted, along), lowest), highest);
    }
    return velocity;
}

class Helm {
public:
    Helm(CrowdState& crowd, const Unit& unit, const Intent& intent, double seconds)
        : crowd_(crowd), unit_(unit), own_(crowd.bodies[CrowdState::firstOf(unit)]), intent_(intent), seconds_(seconds),
          speed_(unit.speedHere()), lookout_(own_.centre + intent.velocity * (0.3 / speed_)) {}

    Steered steer() {
        crowd_.limits.clear();
        if ((unit_.around.walls | unit_.around.corners) != 0) keepOffWalls();
        alongWalls_ = withinLimits(intent_.velocity, crowd_.limits);
        crowd_.bodies.forEachNear(lookout_, own_.radius + crowd_.widestRadius + foresight,
                                  [this](BodyGrid::Index index, const Body& other) {
                                      if (&other != &own_ && own_.isLevelWith(other))
                                          regard(CrowdState::slotOf(index), other);
                                  });
        // All veer the same way, so that a throng turns like a roundabout.
        result_.isInThrong = mostLost_ > 0.3 * speed_ && joinsThrong(unit_, crowd_.bodies[2 * result_.blocker]);
        if (result_.isInThrong) sidestep_ = sidestep_ + rightOf(intent_.velocity) * (2 * mostLost_ / speed_);
        Point wanted = capped(intent_.velocity + sidestep_, speed_);
        if (push_ != Point{})
            wanted = capped(withinLimits(wanted, crowd_.limits) + capped(push_, 0.3 * speed_), speed_);
        const Point before = capped(unit_.velocity, speed_);
        if (!intent_.settles) wanted = before + capped(wanted - before, accelerationOf(unit_) * seconds_);
        result_.velocity = withinLimits(wanted, crowd_.limits);
        return result_;
    }

private:
    void keepOff(Point wall, Point otherwise) {
        const double away = distance(wall, unit_.at.point), gap = away - unit_.build.wallGap;
        if (gap >= speed_ * seconds_) return;
        const Point direction = away > 1e-9 ? (wall - unit_.at.point) * (1 / away) : otherwise;
        crowd_.limits.push_back({direction, std::max(gap, 0.0) / seconds_});
        if (gap < -1e-3) push_ = push_ + direction * (gap / seconds_);
    }

    void keepOffWalls() {
        // The path of a thinner body may run right through a corner.
        constexpr double roundsCorners = 0.05;
        const Ground& ground = crowd_.ground;
        for (int side = 0; side < ground.sideCount; ++side) {
            const Point from = unit_.around.centre + ground.corners[side];
            if ((unit_.around.walls >> side & 1) != 0) {
                const Point to = unit_.around.centre + ground.corners[side + 1];
                keepOff(from + (to - from) * nearestAlong(unit_.at.point, from, to), ground.sides[side]);
            } else if ((unit_.around.corners >> side & 1) != 0 && unit_.build.wallGap > roundsCorners) {
                keepOff(from, ground.sides[side]);
            }
        }
    }

    void regard(Slot slot, const Body& other) {
        const double both = own_.radius + other.radius;
        if (const Point seen = other.centre - lookout_; dot(seen, seen) > (both + foresight) * (both + foresight))
            return;
        const Point offset = other.nearestTo(own_.centre) - own_.centre;
        // Those who gather swap places instead of passing each other.
        const bool gathers = own_.group != 0 && own_.group == other.group &&
                             (own_.hasHome ? other.hasHome || own_.precedence < Precedence::Walking
                                           : other.hasHome && other.precedence < Precedence::Walking);
        const int rank = gathers ? 0 : static_cast<int>(own_.precedence) - static_cast<int>(other.precedence);
        if (!gathers) foresee(slot, other, offset, both, rank);
        const double squared = dot(offset, offset), near = both + brakingGap;
        if (squared >= near * near || squared == 0) return;
        if (gathers && squared < fellowSquared_ && dot(offset, intent_.velocity) > 0) {
            fellowSquared_ = squared;
            result_.fellow = slot;
        }
        const double away = std::sqrt(squared);
        keepDistance(slot, other, offset * (1 / away), away, both, rank);
    }

    /// Steps aside by as much as the two would overlap in passing. Each prefers its right.
    void foresee(Slot slot, const Body& other, Point offset, double both, int rank) {
        if (std::max(own_.precedence, other.precedence) < Precedence::Walking) return;
        const Point theirs = other.sweeps ? Point{} : rank < 0 ? other.wish : other.velocity;
        const Point closing =
            (intent_.velocity == Point{} ? Point{} : (intent_.velocity + unit_.velocity) * 0.5) - theirs;
        const double approach = dot(closing, offset), squared = dot(closing, closing);
        if (approach <= 0 || squared < 0.02 * speed_ * speed_) return;
        const double across = dot(rightOf(closing), offset), wide = both + 0.1 * std::min(both, 1.0);
        if (across * across >= wide * wide * squared) return;
        const double rate = std::sqrt(squared), miss = across / rate, ahead = approach / rate;
        // One that stops short of the other has nothing to pass.
        if (const double beyond = ahead - (rank < 0 ? other.room : intent_.room);
            beyond > 0 && beyond * beyond + miss * miss >= touching * touching * both * both)
            return;
        if (rank > 0) crowd_.wake(slot);
        if (own_.precedence == Precedence::Immovable) return;
        const bool queues = rank == 0 && dot(other.wish, intent_.velocity) > 0;
        const double share = rank < 0 ? 1.5 : rank > 0 || queues ? 0.5 : 1;
        const double shift = miss < 0.1 * both ? wide + miss : miss - wide;
        const double time = std::max((ahead - 0.5 * both) / rate, 0.4 / speed_);
        sidestep_ = sidestep_ + rightOf(closing) * (share * shift / (time * rate));
        result_.isNudged = result_.isNudged || rank < 0;
    }

    void keepDistance(Slot slot, const Body& other, Point direction, double away, double both, int rank) {
        const double gap = away - touching * both;
        double limit = std::max(0.0, away - leastGap * both) / seconds_;
        const bool isAhead = dot(other.wish, intent_.velocity) > 0 && dot(direction, other.wish + intent_.velocity) < 0;
        if (rank < 0 || (rank == 0 && !isAhead)) {
            const double theirs = other.sweeps ? 0 : dot(other.velocity, direction);
            limit = std::min(limit, std::max(0.0, theirs + gap * speed_ / brakingGap));
            if (gap < 0 && own_.precedence != Precedence::Immovable) {
                push_ = push_ + direction * ((gap - 0.01) * speed_ / brakingGap);
                result_.isNudged = result_.isNudged || rank < 0 || own_.precedence == Precedence::Resting;
            }
        }
        if (gap < 0) crowd_.wake(slot);
        if (limit < speed_) crowd_.limits.push_back({direction, limit});
        if (const double lost = std::max(dot(intent_.velocity, direction), dot(alongWalls_, direction)) - limit;
            lost > mostLost_) {
            mostLost_ = lost;
            result_.blocker = slot;
        }
    }

    CrowdState& crowd_;
    const Unit& unit_;
    const Body& own_;
    const Intent& intent_;
    double seconds_;
    double speed_;
    Point lookout_;    ///< it sees farther ahead than behind
    Point alongWalls_; ///< its velocity if it were alone
    Point sidestep_;
    Point push_;
    double mostLost_ = 0;
    double fellowSquared_ = std::numeric_limits<double>::infinity();
    Steered result_;
};

} // namespace

Steered steer(CrowdState& crowd, const Unit& unit, const Intent& intent, double seconds) {
    return Helm(crowd, unit, intent, seconds).steer();
}

} // namespace cairn::crowds
