#include "engine/runtime/smoothing/Smoothing.h"

#include "engine/runtime/smoothing/StraightLine.h"
#include "engine/runtime/smoothing/Trail.h"

namespace cairn {
namespace {

class Smoother {
public:
    Smoother(const OpenGraph& view, const Trail& trail) : view_(view), trail_(trail) {}

    SmoothPath run() {
        kept_.reserve(usualPoints);
        kept_.emplace_back();
        for (std::size_t index = 1; index < trail_.size(); ++index)
            if (isFixed(index)) split(kept_.back().index, index, 0);
        dropPoints(false);
        for (std::size_t k = 1; k + 1 < kept_.size(); ++k)
            slide(k);
        // Points that cost nothing to lose go first, so that the savings are spent only on the rest.
        dropPoints(false);
        dropPoints(true);

        SmoothPath smooth{.points = {}, .moves = {}, .cost = toCost(totalCost())};
        smooth.points.reserve(kept_.size());
        smooth.moves.reserve(kept_.size() - 1);
        const auto isOffCentre = [&](const Kept& point) {
            const Stance& stance = trail_[point.index].stance;
            return stance != stanceAtCentre(view_.graph().grid(), stance.node);
        };
        const bool hasPositions = std::ranges::any_of(kept_, isOffCentre);
        for (const Kept& point : kept_) {
            const TrailPoint& at = trail_[point.index];
            smooth.points.push_back(view_.graph().spot(at.stance.node));
            if (point.index > 0) smooth.moves.push_back(isOnFoot(at.arrival) ? MoveKind::Walk : at.arrival);
            if (hasPositions) smooth.positions.push_back(at.stance.point);
        }
        return smooth;
    }

private:
    struct Line {
        std::size_t from = 0;
        std::size_t to = 0;
        double cost = noWay;
    };

    struct Kept {
        std::size_t index = 0;
        double cost = 0;  ///< of the segment that ends here
        Line bypass = {}; ///< the last that was tried in place of this point
    };

    static constexpr std::size_t usualPoints = 32;
    static constexpr std::size_t longSegment = 24; ///< moves
    static constexpr double evenEnough = 1.02;

    static bool atMost(double cost, double limit) { return cost <= limit + 1e-9 * (1 + limit); }
    Point at(std::size_t index) const { return trail_[index].stance.point; }
    bool isFixed(std::size_t index) const {
        return index + 1 == trail_.size() || trail_[index].fixed || !isOnFoot(trail_[index].arrival) ||
               !isOnFoot(trail_[index + 1].arrival);
    }

    double totalCost() const {
        double total = 0;
        for (const Kept& point : kept_)
            total += point.cost;
        return total;
    }

    double lineCost(std::size_t from, std::size_t to) const {
        return straightWalkCost(view_, trail_[from].stance, trail_[to].stance);
    }

    /// A cheapest path strays from a line only where it must, so this is most often the corner of what is in the way.
    std::size_t farthestBetween(std::size_t from, std::size_t to) const {
        const Point normal{at(from).y - at(to).y, at(to).x - at(from).x};
        const double onTheLine = dot(at(from), normal);
        std::size_t farthest = (from + to) / 2;
        double most = 1e-6;
        for (std::size_t index = from + 1; index < to; ++index) {
            const double aside = std::abs(dot(at(index), normal) - onTheLine);
            if (aside <= most) continue;
            most = aside;
            farthest = index;
        }
        return farthest;
    }

    /// Replaces a stretch with one segment, or else each of its two parts.
    void split(std::size_t from, std::size_t to, int depth) {
        // Beyond this the parts are halves, or a path that winds to and fro would take quadratic time.
        constexpr int deepest = 12;
        const double asItIs = trail_[to].cost - trail_[from].cost;
        const double cost = to == from + 1 ? asItIs : lineCost(from, to);
        if (atMost(cost, asItIs)) {
            kept_.push_back({to, cost});
            return;
        }
        const std::size_t middle = depth < deepest ? farthestBetween(from, to) : (from + to) / 2;
        split(from, middle, depth + 1);
        kept_.back().bypass = {from, to, cost};
        split(middle, to, depth + 1);
    }

    /// Moves a point along the trail for as long as that is both shorter and cheaper, in strides that grow while they
    /// succeed. Most points are already at their corners.
    void slide(std::size_t k) {
        if (isFixed(kept_[k].index)) return;
        const std::size_t before = kept_[k - 1].index, after = kept_[k + 1].index;
        // Where the ground's cost varies, what this saves is not worth the lines that it tries.
        const double in = kept_[k].cost * distance(at(kept_[k].index), at(after));
        const double out = kept_[k + 1].cost * distance(at(before), at(kept_[k].index));
        if (!atMost(in, out * evenEnough) || !atMost(out, in * evenEnough)) return;
        const auto lengthBy = [&](std::size_t index) {
            return distance(at(before), at(index)) + distance(at(index), at(after));
        };
        const auto moveTo = [&](std::size_t index) {
            if (index <= before || index >= after || atMost(lengthBy(kept_[k].index), lengthBy(index))) return false;
            // The segment that grows is the likelier to be blocked, and near the end that moves.
            const bool back = index < kept_[k].index;
            if (!back && index - before > longSegment && lineCost(index, before) == noWay) return false;
            const double grown = back ? lineCost(index, after) : lineCost(before, index);
            const double now = kept_[k].cost + kept_[k + 1].cost;
            if (atMost(now, grown)) return false;
            const double shrunk = back ? lineCost(before, index) : lineCost(index, after);
            if (atMost(now, grown + shrunk)) return false;
            kept_[k].index = index;
            kept_[k].cost = back ? shrunk : grown;
            kept_[k + 1].cost = back ? grown : shrunk;
            return true;
        };
        for (const bool back : {true, false}) {
            const auto moveBy = [&](std::size_t stride) {
                return moveTo(back ? kept_[k].index - stride : kept_[k].index + stride);
            };
            std::size_t stride = 1;
            while (moveBy(stride))
                stride *= 2;
            if (stride == 1) continue;
            while ((stride /= 2) > 0)
                moveBy(stride);
            return;
        }
    }

    /// `acrossTheWhole` lets one segment cost more, while the whole costs no more than the trail.
    void dropPoints(bool acrossTheWhole) {
        double total = totalCost();
        const auto drops = [&](std::size_t before, Kept& point, Kept& after) {
            if (isFixed(point.index)) return false;
            if (point.bypass.from != before || point.bypass.to != after.index)
                point.bypass = {before, after.index, lineCost(before, after.index)};
            const double old = point.cost + after.cost, cost = point.bypass.cost;
            if (acrossTheWhole ? !atMost(total - old + cost, trail_.back().cost - trail_.front().cost)
                               : !atMost(cost, old))
                return false;
            total += cost - old;
            after.cost = cost;
            return true;
        };
        for (std::size_t count = 0; std::exchange(count, kept_.size()) != kept_.size();) {
            std::size_t last = 0;
            for (std::size_t k = 1; k < count; ++k) {
                // The point after a dropped one waits for the next pass, so that segments grow by doubling.
                if (k + 1 < count && drops(kept_[last].index, kept_[k], kept_[k + 1])) ++k;
                kept_[++last] = kept_[k];
            }
            kept_.resize(last + 1);
        }
    }

    const OpenGraph& view_;
    const Trail& trail_;
    std::vector<Kept> kept_;
};

} // namespace

SmoothPath smoothPath(const OpenGraph& view, const Path& path) {
    return path.cells.empty() ? SmoothPath{} : Smoother(view, trailAlong(view, path)).run();
}

SmoothPath smoothPathBetween(const OpenGraph& view, const Path& path, const ExactEnds& ends,
                             std::optional<std::size_t> goal, std::span<const std::size_t> fixed) {
    if (path.cells.empty()) return {};
    Trail trail = trailAlong(view, path);
    for (const std::size_t index : fixed)
        trail[index].fixed = true;
    const Stance centre = trail.back().stance;
    const std::optional<Point> end = goal && *goal < ends.goals.size() ? ends.goals[*goal] : std::nullopt;
    if (ends.start) startAt(view, trail, *ends.start);
    endAt(view, trail, end ? clearOfWalls(view, {centre.node, *end}) : centre.point);
    return Smoother(view, trail).run();
}

} // namespace cairn
