#include "engine/runtime/smoothing/Smoothing.h"

#include "engine/runtime/smoothing/StraightLine.h"

namespace cairn {
namespace {

class Smoother {
public:
    Smoother(const OpenGraph& view, const Path& path, const Waypoints& waypoints)
        : view_(view), path_(path), waypoints_(waypoints) {
        for (const Spot& cell : path.cells)
            nodes_.push_back(view.graph().surfaceAt(placeOf(cell)));
        costSoFar_.push_back(0);
        for (std::size_t i = 0; i < path.moves.size(); ++i)
            costSoFar_.push_back(costSoFar_.back() + moveCost(i));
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

    static bool atMost(double cost, double limit) { return cost <= limit + 1e-9 * (1 + limit); }
    bool isOwnSegment(std::size_t move) const { return move < path_.moves.size() && !isOnFoot(path_.moves[move]); }
    bool isFixed(std::size_t index) const {
        return isOwnSegment(index - 1) || isOwnSegment(index) || std::ranges::binary_search(waypoints_.fixed, index);
    }
    Point centre(std::size_t index) const { return view_.graph().grid().centre(path_.cells[index].cell()); }
    bool passes(std::size_t waypoint, std::size_t from, std::size_t to) const {
        return withinReach(centre(waypoint), centre(from), centre(to), waypoints_.tolerance);
    }

    double totalCost() const {
        double total = 0;
        for (const Kept& point : kept_)
            total += point.cost;
        return total;
    }

    double moveCost(std::size_t move) const {
        const NavGraph& graph = view_.graph();
        const NodeId from = nodes_[move], to = nodes_[move + 1];
        if (const Edge* edge = isOwnSegment(move) ? view_.edgeBetween(from, to, path_.moves[move]) : nullptr) {
            if (edge->kind() == MoveKind::Link) return costValue(edge->cost());
            const Cost length = graph.lengthOf(from, *edge);
            return costValue(edge->cost() - graph.groundCost(graph.grid().costs, from, to, length) +
                             graph.groundCost(Costs::Mean, from, to, length));
        }
        const double penalty = penaltyValue(graph.surface(from).penalty + graph.surface(to).penalty) / 2;
        return distance(centre(move), centre(move + 1)) * (10 + penalty) +
               graph.mobility().surcharge(path_.moves[move]);
    }

    /// The cost of replacing a stretch with one segment that passes the stretch's own waypoints.
    std::optional<double> shortcut(std::size_t from, std::size_t to) const {
        const auto& indices = waypoints_.indices;
        for (auto it = std::ranges::upper_bound(indices, from); it != indices.end() && *it < to; ++it)
            if (!passes(*it, from, to)) return std::nullopt;
        return straightLineCost(view_, nodes_[from], nodes_[to]);
    }

    /// A far point that can be reached straight, found by doubling and then halving to keep long paths quick.
    Kept farthestFrom(std::size_t from, std::size_t last) const {
        Kept best{from + 1, costSoFar_[from + 1] - costSoFar_[from]};
        const auto reach = [&](std::size_t to) {
            const auto cost = shortcut(from, to);
            if (!cost || !atMost(*cost, costSoFar_[to] - costSoFar_[from])) return false;
            best = {to, *cost};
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
            const auto in = shortcut(before, index);
            const auto out = in ? shortcut(index, after) : std::nullopt;
            if (!in || !out || atMost(kept_[k].cost + kept_[k + 1].cost, *in + *out)) return false;
            kept_[k] = {index, *in};
            kept_[k + 1].cost = *out;
            return true;
        };
        for (std::size_t stride = std::bit_floor((after - before) / 4 + 1); stride > 0;)
            if (!moveTo(kept_[k].index - stride) && !moveTo(kept_[k].index + stride)) stride /= 2;
    }

    /// Whether the line without point `k` still passes every waypoint, with any of its segments.
    bool passesAllWithout(std::size_t k) const {
        const std::size_t before = kept_[k - 1].index, point = kept_[k].index, after = kept_[k + 1].index;
        return std::ranges::all_of(waypoints_.indices, [&](std::size_t waypoint) {
            if (!passes(waypoint, before, point) && !passes(waypoint, point, after)) return true;
            if (passes(waypoint, before, after)) return true;
            for (std::size_t i = 1; i < kept_.size(); ++i)
                if (i != k && i != k + 1 && passes(waypoint, kept_[i - 1].index, kept_[i].index)) return true;
            return false;
        });
    }

    /// `acrossTheWhole` lets one segment cost more, or hand a waypoint to another, while the whole keeps the rules.
    void dropPoints(bool acrossTheWhole) {
        double total = totalCost();
        for (bool dropped = true; std::exchange(dropped, false);) {
            for (std::size_t k = 1; k + 1 < kept_.size(); ++k) {
                if (isFixed(kept_[k].index)) continue;
                const std::size_t before = kept_[k - 1].index, after = kept_[k + 1].index;
                const double old = kept_[k].cost + kept_[k + 1].cost;
                const auto cost =
                    acrossTheWhole ? straightLineCost(view_, nodes_[before], nodes_[after]) : shortcut(before, after);
                if (!cost) continue;
                if (acrossTheWhole ? !atMost(total - old + *cost, costSoFar_.back()) || !passesAllWithout(k)
                                   : !atMost(*cost, old))
                    continue;
                total += *cost - old;
                kept_[k + 1].cost = *cost;
                kept_.erase(kept_.begin() + static_cast<std::ptrdiff_t>(k));
                dropped = true;
            }
        }
    }

    const OpenGraph& view_;
    const Path& path_;
    const Waypoints& waypoints_;
    std::vector<NodeId> nodes_;
    std::vector<double> costSoFar_; ///< along the path, with true lengths
    std::vector<Kept> kept_;
};

} // namespace

SmoothPath smoothPath(const OpenGraph& view, const Path& path, const Waypoints& waypoints,
                      std::vector<std::size_t>* kept) {
    return path.cells.empty() ? SmoothPath{} : Smoother(view, path, waypoints).run(kept);
}

} // namespace cairn
