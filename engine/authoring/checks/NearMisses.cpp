#include "engine/authoring/checks/Survey.h"
#include "engine/runtime/graph/Obstacle.h"

#include <unordered_map>

namespace cairn {
namespace {

class NearMissFinder {
public:
    NearMissFinder(const NavGraph& graph, const Regions& regions) : graph_(graph), regions_(regions) {}

    void lookFrom(NodeId node) {
        const auto edges = graph_.edges(node);
        const auto onFoot = std::ranges::count_if(edges, [](const Edge& edge) { return isOnFoot(edge.kind()); });
        if (onFoot == graph_.grid().directionCount()) return;
        for (int side = 0; side < graph_.grid().sideCount(); ++side)
            if (!graph_.onFoot(node, side)) lookAlong(node, side);
    }

    std::vector<NearMiss> take() { return std::move(misses_); }

private:
    void lookAlong(NodeId from, int side) {
        constexpr int farthest = 4, effortForACell = 2;
        const Gap here = graph_.surface(from).gap;
        Cell cell = cellOf(from);
        bool open = false;
        for (int distance = 1; distance <= farthest && !open; ++distance) {
            cell = graph_.grid().neighbour(cell, side);
            for (int floor = 0, count = graph_.floorCount(cell); floor < count; ++floor) {
                const NodeId to = nodeId(cell, floor);
                if (!graph_.stands(to)) continue;
                const int lacking = shortfall(graph_.mobility(), here, graph_.surface(to).gap);
                open = open || lacking == 0;
                const bool barred = distance == 1 && barriersMet(graph_, from, to).blocking != 0;
                if (const int effort = lacking + effortForACell * (distance - (barred ? 0 : 1)); effort > 0)
                    offer({from, to, side, distance, effort});
            }
        }
    }

    void offer(const NearMiss& miss) {
        const RegionId from = regions_.of(miss.from), to = regions_.of(miss.to);
        if (from == to) return;
        const auto [known, added] = indexOf_.try_emplace(std::uint64_t{from} << 32 | to, misses_.size());
        if (added)
            misses_.push_back(miss);
        else if (miss.effort < misses_[known->second].effort)
            misses_[known->second] = miss;
    }

    const NavGraph& graph_;
    const Regions& regions_;
    std::vector<NearMiss> misses_;
    std::unordered_map<std::uint64_t, std::size_t> indexOf_;
};

} // namespace

std::vector<NearMiss> findNearMisses(const NavGraph& graph, const Regions& regions, const Progress& progress) {
    if (regions.all().size() < 2) return {};
    NearMissFinder finder(graph, regions);
    for (int chunk = 0, count = graph.grid().chunks().count(); chunk < count; ++chunk) {
        report(progress, chunk, count);
        graph.forEachNodeIn(chunk, [&](NodeId node) { finder.lookFrom(node); });
    }
    return finder.take();
}

} // namespace cairn
