#include "engine/authoring/checks/Survey.h"

#include "engine/runtime/graph/Obstacle.h"

namespace cairn {

Survey::Survey(NavGraphPtr graph, const Level& level, const Progress& progress)
    : graph_(std::move(graph)), spawns_(spawnsOf(level)),
      regions_(std::make_shared<const Regions>(*graph_, stage(progress, 0, 0.6))),
      nearMisses_(
          std::make_shared<const std::vector<NearMiss>>(findNearMisses(*graph_, *regions_, stage(progress, 0.6, 1)))) {
    assignRoles();
}

Survey::Survey(NavGraphPtr graph, const Survey& same)
    : graph_(std::move(graph)), spawns_(same.spawns_), regions_(same.regions_), roles_(same.roles_),
      cutOff_(same.cutOff_), nearMisses_(same.nearMisses_) {}

std::vector<Place> Survey::spawnsOf(const Level& level) {
    std::vector<Place> spawns;
    for (const Marker& marker : level.markers)
        if (marker.kind == "spawn") spawns.push_back(marker.place);
    return spawns;
}

void Survey::assignRoles() {
    const auto& all = regions_->all();
    std::vector<RegionId> homes;
    cutOff_.assign(regions_->islandCount(), true);
    if (spawns_.empty() && !all.empty()) {
        std::vector<std::size_t> sizes(cutOff_.size());
        homes.assign(cutOff_.size(), noRegion);
        for (RegionId id = 0; id < all.size(); ++id) {
            sizes[all[id].island] += all[id].size;
            if (RegionId& home = homes[all[id].island]; home == noRegion || all[id].size >= all[home].size) home = id;
        }
        cutOff_[std::ranges::max_element(sizes) - sizes.begin()] = false;
    }
    for (const Place& spawn : spawns_) {
        const NodeId node = graph_->nodeAt(spawn);
        if (node == noNode) continue;
        homes.push_back(regions_->of(node));
        cutOff_[all[homes.back()].island] = false;
    }
    roles_.assign(all.size(), Role::Other);
    for (const RegionId home : homes)
        roles_[home] = Role::Home;
    // Moves between regions lead to lower ids, so one sweep downwards finds all that a home can reach.
    for (auto id = static_cast<RegionId>(all.size()); id-- > 0;)
        if (roles_[id] != Role::Other)
            for (const RegionId exit : regions_->exitsOf(id))
                roles_[exit] = Role::Trap;
}

std::optional<NearMiss> Survey::closestMove(NodeId from, NodeId to) const {
    const auto count = static_cast<RegionId>(regions_->all().size());
    std::vector<bool> reached(count), leadsThere(count);
    reached[regions_->of(from)] = leadsThere[regions_->of(to)] = true;
    for (RegionId id = count; id-- > 0;)
        if (reached[id])
            for (const RegionId exit : regions_->exitsOf(id))
                reached[exit] = true;
    for (RegionId id = 0; id < count; ++id)
        for (const RegionId exit : regions_->exitsOf(id))
            leadsThere[id] = leadsThere[id] || leadsThere[exit];

    // Where no one move would do it, the best is the one that gets out nearest the goal.
    const Grid& grid = graph_->grid();
    std::optional<NearMiss> best;
    std::tuple<bool, int, double> bestRank;
    for (const NearMiss& miss : nearMisses()) {
        if (!reached[regions_->of(miss.from)] || reached[regions_->of(miss.to)]) continue;
        const bool joins = leadsThere[regions_->of(miss.to)];
        const std::tuple rank(!joins, joins ? miss.effort : 0,
                              distance(grid.centre(cellOf(miss.to)), grid.centre(cellOf(to))));
        if (best && bestRank <= rank) continue;
        best = miss;
        bestRank = rank;
    }
    return best;
}

std::string Survey::causeOf(const NearMiss& miss) const {
    const auto obstacle = miss.distance == 1 ? obstacleBetween(*graph_, miss.from, miss.to)
                                             : obstacleTowards(*graph_, miss.from,
                                                               graph_->grid().neighbour(cellOf(miss.from), miss.side));
    return obstacle ? obstacle->text : "no move leads to " + cellText(cellOf(miss.to));
}

int Survey::clearanceAt(NodeId node) const {
    std::call_once(clearanceMeasured_, [this] {
        const int sides = graph_->grid().sideCount();
        std::vector<NodeId> ring;
        graph_->forEachNode([&](NodeId candidate) {
            for (int side = 0; side < sides && clearance_.get(candidate) != 0; ++side) {
                if (!isWall(*graph_, candidate, side)) continue;
                clearance_[candidate] = 0;
                ring.push_back(candidate);
            }
        });
        for (std::size_t next = 0; next < ring.size(); ++next) {
            const int beyond = clearance_[ring[next]] + 1;
            for (const Edge& edge : graph_->edges(ring[next])) {
                if (!isOnFoot(edge.kind()) || edge.diagonal() || clearance_[edge.target()] <= beyond) continue;
                clearance_[edge.target()] = static_cast<std::uint8_t>(beyond);
                ring.push_back(edge.target());
            }
        }
    });
    return std::min(farthestClearance, clearance_.get(node) + graph_->mobility().radius);
}

} // namespace cairn
