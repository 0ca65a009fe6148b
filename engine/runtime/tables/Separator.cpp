#include "engine/runtime/tables/Separator.h"

#include "engine/runtime/graph/NodeTable.h"

#include <numeric>

namespace cairn {
namespace {

constexpr Neighbourhood::Vertex noFlow = 0xFFFFFFFF;
constexpr Neighbourhood::Vertex fromSource = 0xFFFFFFFE;

} // namespace

Neighbourhood::Neighbourhood(const NavGraph& graph) {
    NodeTable<Vertex> vertexOf;
    graph.forEachNode([&](NodeId node) {
        vertexOf[node] = static_cast<Vertex>(nodes.size());
        nodes.push_back(node);
        positions.push_back(graph.grid().axial(cellOf(node)));
    });
    const auto forEachJoin = [&](auto visit) {
        for (Vertex vertex = 0; vertex < nodes.size(); ++vertex) {
            for (const Edge& edge : graph.edges(nodes[vertex])) {
                visit(vertex, vertexOf.get(edge.target()));
                if (!isOnFoot(edge.kind())) visit(vertexOf.get(edge.target()), vertex);
            }
        }
    };
    start.assign(nodes.size() + 1, 0);
    forEachJoin([&](Vertex from, Vertex /*to*/) { ++start[from]; });
    std::partial_sum(start.begin(), start.end(), start.begin());
    list.resize(start.back());
    forEachJoin([&](Vertex from, Vertex to) { list[--start[from]] = to; });
}

std::vector<SeparatorFinder::Vertex> SeparatorFinder::find(std::span<const Vertex> part) {
    constexpr int directions = 4;
    // Flows take most of a build, and a large map keeps few of its small fronts.
    const std::size_t worthAFlow = whole_.nodes.size() > 500'000 ? 20'000 : 400;
    load(part);
    Cut best;
    for (int direction = 0; direction < directions; ++direction) {
        project(part, direction);
        tryStraightCuts(best);
    }
    // A straight cut suits open ground. Doors, streets and mazes have far smaller ones, which a maximum flow finds.
    for (int direction = 0; part.size() >= worthAFlow && direction < directions; ++direction) {
        project(part, direction);
        tryFlowCut(best);
    }
    for (Vertex& vertex : best.vertices)
        vertex = part[vertex];
    return std::move(best.vertices);
}

void SeparatorFinder::load(std::span<const Vertex> part) {
    for (Vertex local = 0; local < part.size(); ++local)
        localOf_[part[local]] = local;
    start_.assign(1, 0);
    list_.clear();
    for (const Vertex vertex : part) {
        for (const Vertex other : whole_.of(vertex))
            if (localOf_[other] != outside) list_.push_back(localOf_[other]);
        start_.push_back(static_cast<std::uint32_t>(list_.size()));
    }
    for (const Vertex vertex : part)
        localOf_[vertex] = outside;
}

void SeparatorFinder::project(std::span<const Vertex> part, int direction) {
    constexpr std::array<Axial, 4> weights{{{1, 0}, {0, 1}, {1, 1}, {1, -1}}};
    keys_.clear();
    for (const Vertex vertex : part)
        keys_.push_back(whole_.positions[vertex].q * weights[direction].q +
                        whole_.positions[vertex].r * weights[direction].r);
    const int lowest = std::ranges::min(keys_);
    for (int& key : keys_)
        key -= lowest;
}

/// Lower is better: a small cut between even sides.
double SeparatorFinder::scoreOf(std::size_t cut, std::size_t oneSide) const {
    const auto one = static_cast<double>(oneSide), other = static_cast<double>(keys_.size() - cut - oneSide);
    return static_cast<double>(cut) / ((one + 0.1) * (other + 0.1));
}

void SeparatorFinder::tryStraightCuts(Cut& best) const {
    // Cutting after a key takes the vertices up to it that have a neighbour beyond it.
    const auto reachOf = [&](Vertex vertex) {
        int reach = keys_[vertex];
        for (const Vertex other : beside(vertex))
            reach = std::max(reach, keys_[other]);
        return reach;
    };
    const int last = std::ranges::max(keys_);
    std::vector<std::size_t> at(last + 1), reaching(last + 1);
    for (Vertex vertex = 0; vertex < keys_.size(); ++vertex) {
        ++at[keys_[vertex]];
        ++reaching[reachOf(vertex)];
    }
    int bestKey = -1;
    std::size_t upTo = 0, clear = 0;
    for (int key = 0; key < last; ++key) {
        upTo += at[key];
        clear += reaching[key];
        if (const double score = scoreOf(upTo - clear, clear); score < best.score) {
            best.score = score;
            bestKey = key;
        }
    }
    if (bestKey < 0) return;
    best.vertices.clear();
    for (Vertex vertex = 0; vertex < keys_.size(); ++vertex)
        if (keys_[vertex] <= bestKey && reachOf(vertex) > bestKey) best.vertices.push_back(vertex);
}

void SeparatorFinder::tryFlowCut(Cut& best) {
    constexpr int mostRounds = 24;
    const std::size_t count = keys_.size();
    std::vector<int> sorted = keys_;
    const auto quantile = [&](std::size_t rank) {
        std::ranges::nth_element(sorted, sorted.begin() + static_cast<std::ptrdiff_t>(rank));
        return sorted[rank];
    };
    const int sourceKey = quantile(count / 4), sinkKey = quantile(count * 3 / 4);
    if (sinkKey <= sourceKey) return;
    std::vector<Vertex> sources;
    for (Vertex vertex = 0; vertex < count; ++vertex)
        if (keys_[vertex] <= sourceKey &&
            std::ranges::any_of(beside(vertex), [&](Vertex other) { return keys_[other] > sourceKey; }))
            sources.push_back(vertex);

    flowFrom_.assign(count, noFlow);
    std::size_t flow = 0;
    for (int round = 0;; ++round) {
        entered_.resize(count);
        for (Vertex vertex = 0; vertex < count; ++vertex)
            entered_[vertex] = keys_[vertex] <= sourceKey ? 1 : 0;
        const std::size_t before = flow;
        for (const Vertex source : sources)
            flow += augmentFrom(source, sinkKey) ? 1 : 0;
        // The cut is at least as large as the flow, so stop once that cannot win by enough to matter.
        if (round == mostRounds || 1.1 * scoreOf(flow, (count - flow) / 2) >= best.score) return;
        if (flow == before) break;
    }

    // On each line of flow, the cut is the last vertex that the final round could enter.
    std::vector<bool> passed(count);
    for (Vertex vertex = 0; vertex < count; ++vertex)
        if (entered_[vertex] != 0 && flowFrom_[vertex] < fromSource) passed[flowFrom_[vertex]] = true;
    Cut cut;
    std::size_t reached = 0;
    for (Vertex vertex = 0; vertex < count; ++vertex) {
        reached += entered_[vertex];
        if (entered_[vertex] != 0 && flowFrom_[vertex] != noFlow && !passed[vertex]) cut.vertices.push_back(vertex);
    }
    cut.score = scoreOf(cut.vertices.size(), reached - cut.vertices.size());
    if (!cut.vertices.empty() && cut.score < best.score) best = std::move(cut);
}

/// Looks for one more line of flow, which shares no vertex with the others but may push them aside.
bool SeparatorFinder::augmentFrom(Vertex source, int sinkKey) {
    // Entering a vertex that has flow takes it over, and the search goes on from where that flow came.
    const auto onwardFrom = [&](Vertex vertex) { return flowFrom_[vertex] == noFlow ? vertex : flowFrom_[vertex]; };
    for (trail_.assign(1, source); !trail_.empty();) {
        const Vertex from = onwardFrom(trail_.back());
        if (from == trail_.back() && keys_[from] >= sinkKey) break;
        Vertex next = noFlow;
        if (from != fromSource) {
            for (const Vertex other : beside(from))
                if (entered_[other] == 0 && (next == noFlow || keys_[other] > keys_[next])) next = other;
            if (next == noFlow && entered_[from] == 0) next = from;
        }
        if (next == noFlow) {
            trail_.pop_back();
        } else {
            entered_[next] = 1;
            trail_.push_back(next);
        }
    }
    if (trail_.empty()) return false;
    for (std::size_t i = trail_.size() - 1; i > 0; --i) {
        const Vertex from = onwardFrom(trail_[i - 1]);
        flowFrom_[trail_[i]] = from == trail_[i] ? noFlow : from;
    }
    flowFrom_[source] = fromSource;
    return true;
}

} // namespace cairn
