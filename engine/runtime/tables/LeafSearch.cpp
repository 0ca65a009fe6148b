#include "engine/runtime/tables/LeafSearch.h"

#include <numeric>

namespace cairn {
namespace {

class OpenGroundCost {
public:
    OpenGroundCost(const NavGraph& graph, NodeId goal)
        : grid_(graph.grid()), goal_(grid_.axial(cellOf(goal))), side_(crossing(graph, sideLength)),
          diagonal_(grid_.shape == Shape::Square8 ? crossing(graph, toCost(grid_.diagonalCost)) : 2 * side_) {}

    Cost from(NodeId node) const {
        const Axial way = goal_ - grid_.axial(cellOf(node));
        const int x = std::abs(way.q), y = std::abs(way.r);
        if (grid_.isHex()) return side_ * ((x + y + std::abs(way.q + way.r)) / 2);
        return side_ * std::abs(x - y) + diagonal_ * std::min(x, y);
    }

private:
    static Cost crossing(const NavGraph& graph, Cost length) {
        return crossingCost(length, graph.lowestPenalty(), graph.lowestPenalty());
    }

    const Grid& grid_;
    Axial goal_;
    Cost side_;
    Cost diagonal_;
};

} // namespace

void FrontMoves::load(const NavGraph& graph, std::span<const NodeId> nodes, std::size_t pivots, bool backwards) {
    positions_.clear();
    moves_.clear();
    pivots_ = pivots;
    for (std::size_t position = 0; position < nodes.size(); ++position)
        positions_.at(nodes[position], static_cast<std::uint16_t>(position));
    for (std::size_t from = 0; from < nodes.size(); ++from) {
        // An edit may have taken away a vertex's whole floor.
        const auto& floors = graph.parts().chunks[graph.grid().chunks().chunkOf(cellOf(nodes[from]))]->floors;
        if (floorOf(nodes[from]) >= std::ssize(floors)) continue;
        for (const Edge& edge : graph.edges(nodes[from])) {
            const std::uint16_t* to = positions_.find(edge.target());
            if (!to || std::min<std::size_t>(from, *to) >= pivots || edge.cost() >= noWeight) continue;
            Move& move =
                moves_.emplace_back(Move{static_cast<std::uint16_t>(from), *to, static_cast<Weight>(edge.cost())});
            if (backwards) std::swap(move.from, move.to);
        }
    }
    firstMove_.assign(nodes.size() + 1, 0);
    for (const Move& move : moves_)
        ++firstMove_[move.from + 1];
    std::partial_sum(firstMove_.begin(), firstMove_.end(), firstMove_.begin());
    if (!backwards) return;
    std::vector<std::uint32_t> next = firstMove_;
    for (const Move& move : std::exchange(moves_, std::vector<Move>(moves_.size())))
        moves_[next[move.from]++] = move;
}

void FrontMoves::flood(std::size_t from, Weight* costs) {
    constexpr int positionBits = 16;
    std::fill_n(costs, firstMove_.size() - 1, noWeight);
    costs[from] = 0;
    for (open_.assign(1, from); !open_.empty();) {
        std::ranges::pop_heap(open_, std::greater());
        const auto position = static_cast<std::uint16_t>(open_.back());
        const auto cost = static_cast<Weight>(open_.back() >> positionBits);
        open_.pop_back();
        if (cost != costs[position]) continue;
        for (std::uint32_t index = firstMove_[position]; index < firstMove_[position + 1]; ++index) {
            const Move& move = moves_[index];
            if (cost + move.weight >= costs[move.to]) continue;
            costs[move.to] = cost + move.weight;
            open_.push_back(std::uint64_t{costs[move.to]} << positionBits | move.to);
            std::ranges::push_heap(open_, std::greater());
        }
    }
}

std::vector<Weight> FrontMoves::shortcuts() {
    std::vector<Weight> costs(firstMove_.size() - 1), all;
    for (std::size_t from = pivots_; from < costs.size(); ++from) {
        flood(from, costs.data());
        costs[from] = noWeight;
        all.insert(all.end(), costs.begin() + static_cast<std::ptrdiff_t>(pivots_), costs.end());
    }
    return all;
}

std::span<const Edge* const> ShortWay::walk(const NavGraph& graph, NodeId from, NodeId to, Weight weight) {
    const OpenGroundCost rest(graph, to);
    Cost left = rest.from(from);
    if (left != weight) return {};
    for (way_.clear(); left > 0; left -= way_.back()->cost(), from = way_.back()->target()) {
        const std::span<const Edge> edges = graph.edges(from);
        const auto next = std::ranges::find_if(
            edges, [&](const Edge& edge) { return edge.cost() > 0 && edge.cost() + rest.from(edge.target()) == left; });
        if (next == edges.end()) return {};
        way_.push_back(&*next);
    }
    return from == to ? way_ : std::span<const Edge* const>();
}

std::span<const Edge* const> ShortWay::find(const NavGraph& graph, NodeId from, NodeId to, Weight weight) {
    const OpenGroundCost rest(graph, to);
    // A link may beat the estimate. It still gives a good order, but rules nothing out.
    const bool bounds = graph.parts().links.empty();
    arrivals_.clear();
    way_.clear();
    arrivals_.at(from, {0});
    for (open_.assign(1, {0, from, 0}); !open_.empty();) {
        std::pop_heap(open_.begin(), open_.end());
        const Open next = open_.back();
        open_.pop_back();
        if (arrivals_.find(next.node)->cost != next.cost) continue;
        for (const Edge& edge : graph.edges(next.node)) {
            const Cost cost = next.cost + edge.cost(), left = rest.from(edge.target());
            if (cost + (bounds ? left : 0) > weight) continue;
            if (edge.target() == to && cost == weight) {
                way_.push_back(&edge);
                for (NodeId node = next.node; node != from; node = arrivals_.find(node)->from)
                    way_.push_back(arrivals_.find(node)->edge);
                std::ranges::reverse(way_);
                return way_;
            }
            Arrival& arrival = arrivals_.at(edge.target(), {});
            if (cost >= arrival.cost) continue;
            arrival = {static_cast<Weight>(cost), next.node, &edge};
            const auto ahead = static_cast<std::uint64_t>(std::min<Cost>(left, noWeight));
            open_.push_back({(arrival.cost + ahead) << 32 | ahead, edge.target(), arrival.cost});
            std::push_heap(open_.begin(), open_.end());
        }
    }
    return {};
}

} // namespace cairn
