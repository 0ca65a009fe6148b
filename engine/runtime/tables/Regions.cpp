#include "engine/runtime/tables/Regions.h"

#include <boost/pending/disjoint_sets.hpp>
#include <boost/property_map/property_map.hpp>

#include <numeric>
#include <unordered_set>

namespace cairn {
namespace {

auto asMap(std::vector<RegionId>& values) {
    return boost::make_iterator_property_map(values.begin(), boost::typed_identity_property_map<RegionId>());
}

template <class Items>
void sortUnique(Items& items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

} // namespace

Regions::Regions(const NavGraph& graph, const Progress& progress) {
    Joins joins;
    const PatchId patches = labelPatches(graph, labels_, stage(progress, 0, 0.8), [&](NodeId /*seed*/, PatchId patch) {
        return [&joins, patch](NodeId /*node*/, const Edge& edge) {
            if (!isOnFoot(edge.kind())) joins.emplace_back(patch, edge.target());
            return isOnFoot(edge.kind());
        };
    });
    // Only now does every target have a patch.
    for (auto& join : joins)
        join.second = labels_[join.second];
    std::erase_if(joins, [](const auto& join) { return join.first == join.second; });
    sortUnique(joins);
    const PatchGroups groups(patches, joins);
    regions_.resize(groups.count);
    report(progress, 9, 10);

    graph.forEachNode([&](NodeId node) { label(node, groups.ofPatch[labels_[node]]); });
    for (auto& [from, to] : joins) {
        from = groups.ofPatch[from];
        to = groups.ofPatch[to];
    }
    linkRegions(std::move(joins));
}

void Regions::label(NodeId node, RegionId region) {
    labels_[node] = region;
    if (regions_[region].size++ == 0) regions_[region].firstNode = node;
}

void Regions::linkRegions(Joins joins) {
    std::erase_if(joins, [](const auto& join) { return join.first == join.second; });
    sortUnique(joins);
    std::vector<RegionId> ranks(regions_.size()), parents(regions_.size());
    std::iota(parents.begin(), parents.end(), 0);
    boost::disjoint_sets islands(asMap(ranks), asMap(parents));
    exitStart_.assign(regions_.size() + 1, 0);
    exits_.reserve(joins.size());
    for (const auto& [from, to] : joins) {
        ++exitStart_[from + 1];
        exits_.push_back(to);
        islands.union_set(from, to);
    }
    std::partial_sum(exitStart_.begin(), exitStart_.end(), exitStart_.begin());

    std::vector<std::uint32_t> islandOfRoot(regions_.size(), noRegion);
    for (RegionId id = 0; id < regions_.size(); ++id) {
        Region& region = regions_[id];
        std::uint32_t& island = islandOfRoot[islands.find_set(id)];
        if (island == noRegion) island = islandCount_++;
        region.island = island;
        region.lowestReached = id;
        for (const RegionId exit : exitsOf(id))
            region.lowestReached = std::min(region.lowestReached, regions_[exit].lowestReached);
    }
}

bool Regions::mayReach(RegionId from, RegionId to) const {
    const Region &here = regions_[from], &there = regions_[to];
    return from > to && here.island == there.island && here.lowestReached <= there.lowestReached;
}

bool Regions::connects(NodeId from, NodeId to) const {
    const RegionId start = of(from), goal = of(to);
    if (start == goal) return true;
    if (!mayReach(start, goal)) return false;
    std::unordered_set<RegionId> seen;
    for (std::vector<RegionId> pending{start}; !pending.empty();) {
        const auto exits = exitsOf(pending.back());
        pending.pop_back();
        auto exit = std::ranges::lower_bound(exits, goal);
        if (exit != exits.end() && *exit == goal) return true;
        for (; exit != exits.end(); ++exit)
            if (mayReach(*exit, goal) && seen.insert(*exit).second) pending.push_back(*exit);
    }
    return false;
}

std::size_t Regions::bytes() const {
    return labels_.bytes() + regions_.size() * sizeof(Region) + (exitStart_.size() + exits_.size()) * sizeof(RegionId);
}

} // namespace cairn
