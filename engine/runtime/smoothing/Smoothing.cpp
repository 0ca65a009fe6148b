#include "engine/runtime/smoothing/Smoothing.h"

#include "engine/runtime/smoothing/StraightLine.h"
#include "engine/runtime/smoothing/WaypointCover.h"
#include "engine/runtime/tables/EvenGround.h"

#include <bit>

namespace cairn {
namespace {

class Smoother {
public:
    Smoother(const OpenGraph& view, const Path& path, const Waypoints& waypoints, const EvenGround* even)
        : view_(view), graph_(view.graph()), path_(path), waypoints_(waypoints), even_(even),
          cheapestGround_(10 + penaltyValue(graph_.lowestPenalty())), nodes_(path.cells.size()),
          costSoFar_(path.cells.size()), tested_(std::min(std::bit_ceil(path.cells.size()), mostRemembered)) {
        // A loop of its own, in which the reads from memory overlap.
        std::vector<Penalty> penalties(nodes_.size());
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            const Spot spot = path.cells[i];
            nodes_[i] =
                even && !even->isStacked(spot.cell()) ? nodeId(spot.cell(), 0) : graph_.surfaceAt(placeOf(spot));
            penalties[i] = even ? even->at(spot.cell(), floorOf(nodes_[i])).penalty : graph_.surface(nodes_[i]).penalty;
        }
        for (std::size_t i = 0; i < path.moves.size(); ++i)
            costSoFar_[i + 1] = costSoFar_[i] + moveCost(i, penalties[i] + penalties[i + 1]);
    }

    SmoothPath run(std::vector<std::size_t>* indices) {
        pullStraight();
        dropPoints(false);
        for (std::size_t k = 1; k + 1 < kept_.size(); ++k)
            slide(k);
        // Points that cost nothing to lose go first, so that the savings are spent only on the rest.
        dropPoints(false);
        dropPoints(true);

        SmoothPath smooth;
        for (std::size_t k = 0; k < kept_.size(); ++k) {
            smooth.points.push_back(path_.cells[kept_[k].index]);
            if (indices) indices->push_back(kept_[k].index);
            if (k == 0) continue;
            const std::size_t lastMove = kept_[k].index - 1;
            smooth.moves.push_back(isOwnSegment(lastMove) ? path_.moves[lastMove] : MoveKind::Walk);
        }
        smooth.cost = toCost(totalCost());
        return smooth;
    }

private:
    struct Kept {
        std::size_t index = 0;
        double cost = 0; ///< of the segment that ends here
    };

    struct TestedLine {
        NodeId from = noNode;
        NodeId to = noNode;
        double cost = 0;
    };

    static constexpr std::size_t mostRemembered = 1024;

    static bool atMost(double cost, double limit) { return cost <= limit + 1e-9 * (1 + limit); }
    bool isOwnSegment(std::size_t move) const { return move < path_.moves.size() && !isOnFoot(path_.moves[move]); }
    bool isFixed(std::size_t index) const {
        return isOwnSegment(index - 1) || isOwnSegment(index) || std::ranges::binary_search(waypoints_.fixed, index);
    }
    Point centre(std::size_t index) const { return graph_.grid().centre(path_.cells[index].cell()); }
    bool passes(std::size_t waypoint, std::size_t from, std::size_t to) const {
        return withinReach(centre(waypoint), centre(from), centre(to), waypoints_.tolerance);
    }

    double totalCost() const {
        double total = 0;
        for (const Kept& point : kept_)
            total += point.cost;
        return total;
    }

    double moveCost(std::size_t move, Penalty atBothEnds) const {
        const NodeId from = nodes_[move], to = nodes_[move + 1];
        const double extra = view_.isPlain() ? 0 : costValue(view_.extraAt(to));
        if (const Edge* edge = isOwnSegment(move) ? view_.edgeBetween(from, to, path_.moves[move]) : nullptr) {
            if (edge->kind() == MoveKind::Link) return costValue(edge->cost()) + extra;
            const Cost length = graph_.lengthOf(from, *edge);
            return extra + costValue(edge->cost() - graph_.groundCost(graph_.grid().costs, from, to, length) +
                                     graph_.groundCost(Costs::Mean, from, to, length));
        }
        return distance(centre(move), centre(move + 1)) * (10 + penaltyValue(atBothEnds) / 2) +
               graph_.mobility().surcharge(path_.moves[move]) + extra;
    }

    /// No segment between the two costs less.
    double leastCost(std::size_t from, std::size_t to) const {
        return distance(centre(from), centre(to)) * cheapestGround_;
    }

    /// `noWay` if it cannot be walked. The passes ask for many lines twice, so the latest are remembered.
    double lineCost(std::size_t from, std::size_t to) {
        const NodeId start = nodes_[from], end = nodes_[to];
        TestedLine& line = tested_[(start * 0x9E3779B1U + end) * 0x85EBCA6BU >> 16 & (tested_.size() - 1)];
        if (line.from != start || line.to != end) line = {start, end, straightWalkCost(view_, start, end)};
        return line.cost;
    }

    /// The cost of replacing a stretch with one segment that passes the stretch's own waypoints, or `noWay`.
    double shortcut(std::size_t from, std::size_t to) {
        const auto& indices = waypoints_.indices;
        for (auto it = std::ranges::upper_bound(indices, from); it != indices.end() && *it < to; ++it)
            if (!passes(*it, from, to)) return noWay;
        return lineCost(from, to);
    }

    /// A far point that can be reached straight, found by doubling and then halving to keep long paths quick.
    Kept farthestFrom(std::size_t from, std::size_t last) {
        Kept best{from + 1, costSoFar_[from + 1] - costSoFar_[from]};
        const auto reach = [&](std::size_t to) {
            const double cost = shortcut(from, to);
            if (!atMost(cost, costSoFar_[to] - costSoFar_[from])) return false;
            best = {to, cost};
            return true;
        };
        if (from == 0 && last > 1 && reach(last)) return best;
        // Sight may come back beyond a hidden cell, so one miss does not end the look-out.
        int misses = 0;
        for (std::size_t span = 2; misses < 2 && from + span / 2 < last; span *= 2)
            misses = reach(std::min(from + span, last)) ? 0 : misses + 1;
        for (std::size_t miss = std::min(2 * best.index - from, last); best.index + 1 < miss;)
            if (const std::size_t middle = (best.index + miss) / 2; !reach(middle)) miss = middle;
        return best;
    }

    void pullStraight() {
        kept_.push_back({});
        for (std::size_t from = 0, last = 0; from < path_.moves.size(); from = kept_.back().index) {
            last = std::max(last, from + 1);
            while (last < path_.moves.size() && !isFixed(last))
                ++last;
            kept_.push_back(farthestFrom(from, last));
        }
    }

    /// Pulling overshoots corners. This moves a point along the path for as long as that is cheaper.
    void slide(std::size_t k) {
        if (isFixed(kept_[k].index)) return;
        const std::size_t before = kept_[k - 1].index, after = kept_[k + 1].index;
        const auto moveTo = [&](std::size_t index) {
            if (index <= before || index >= after) return false;
            const double now = kept_[k].cost + kept_[k + 1].cost, leastOut = leastCost(index, after);
            if (atMost(now, leastCost(before, index) + leastOut)) return false;
            // The segment that grows is the likelier to be blocked.
            if (index < kept_[k].index && shortcut(index, after) == noWay) return false;
            const double in = shortcut(before, index);
            if (atMost(now, in + leastOut)) return false;
            const double out = shortcut(index, after);
            if (atMost(now, in + out)) return false;
            kept_[k] = {index, in};
            kept_[k + 1].cost = out;
            return true;
        };
        for (std::size_t stride = std::bit_floor((after - before) / 4 + 1); stride > 0;)
            if (!moveTo(kept_[k].index - stride) && !moveTo(kept_[k].index + stride)) stride /= 2;
    }

    /// Gives up the point between two others, if the line then still passes every waypoint with any of its segments.
    bool releases(std::size_t before, std::size_t point, std::size_t after) {
        return !cover_ || cover_->cutCorner(centre(before), centre(point), centre(after));
    }

    void coverWaypoints() {
        if (waypoints_.indices.empty()) return;
        std::vector<Point> points;
        points.reserve(waypoints_.indices.size());
        for (const std::size_t index : waypoints_.indices)
            points.push_back(centre(index));
        WaypointCover& cover = cover_.emplace(std::move(points), waypoints_.tolerance);
        for (std::size_t k = 1; k < kept_.size(); ++k)
            cover.add(centre(kept_[k - 1].index), centre(kept_[k].index));
    }

    /// `acrossTheWhole` lets one segment cost more, or hand a waypoint to another, while the whole keeps the rules.
    void dropPoints(bool acrossTheWhole) {
        if (kept_.size() < 3) return;
        if (acrossTheWhole) coverWaypoints();
        double total = totalCost();
        const auto drops = [&](std::size_t before, const Kept& point, Kept& after) {
            if (isFixed(point.index)) return false;
            const double old = point.cost + after.cost;
            const double cost = acrossTheWhole ? lineCost(before, after.index) : shortcut(before, after.index);
            if (acrossTheWhole
                    ? !atMost(total - old + cost, costSoFar_.back()) || !releases(before, point.index, after.index)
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
    const NavGraph& graph_;
    const Path& path_;
    const Waypoints& waypoints_;
    const EvenGround* even_;
    double cheapestGround_; ///< the cost of one cell's length
    std::vector<NodeId> nodes_;
    std::vector<double> costSoFar_; ///< along the path, with true lengths
    std::vector<TestedLine> tested_;
    std::vector<Kept> kept_;
    std::optional<WaypointCover> cover_;
};

} // namespace

SmoothPath smoothPath(const OpenGraph& view, const Path& path, const Waypoints& waypoints,
                      std::vector<std::size_t>* kept, const EvenGround* even) {
    return path.cells.empty() ? SmoothPath{} : Smoother(view, path, waypoints, even).run(kept);
}

} // namespace cairn
