#include "engine/runtime/tables/Regions.h"

#include "engine/runtime/support/Damage.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/pending/disjoint_sets.hpp>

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
    // Walks and steps go both ways, so a flood joins most nodes and leaves Tarjan's algorithm a far smaller graph.
    Joins joins;
    const RegionId patches = labelGroundOnFoot(graph, joins, stage(progress, 0, 0.8));
    sortUnique(joins);
    using PatchGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                          boost::no_property, RegionId, std::uint32_t>;
    const PatchGraph patchGraph(boost::edges_are_sorted, joins.begin(), joins.end(), patches);
    std::vector<RegionId> regionOfPatch(patches);
    regions_.resize(boost::strong_components(patchGraph, asMap(regionOfPatch)));
    report(progress, 9, 10);

    graph.forEachNode([&](NodeId node) { label(node, regionOfPatch[labels_[node]]); });
    for (auto& [from, to] : joins) {
        from = regionOfPatch[from];
        to = regionOfPatch[to];
    }
    linkRegions(std::move(joins));
}

Regions::Regions(const NavGraph& graph, RegionId count, std::span<const RegionId> labels, std::span<const Join> joins) {
    verify(labels.size() == graph.nodeCount() && count <= labels.size(), "the regions do not match the nodes");
    regions_.resize(count);
    graph.forEachNode([&, next = labels.begin()](NodeId node) mutable {
        verify(*next < count, "a node's region is out of range");
        label(node, *next++);
    });
    Joins pairs;
    for (const Join& join : joins) {
        verify(join.from < count && join.to < join.from, "a region's exit is out of range");
        pairs.emplace_back(join.from, join.to);
    }
    linkRegions(std::move(pairs));
}

void Regions::label(NodeId node, RegionId region) {
    labels_[node] = region;
    if (regions_[region].size++ == 0) regions_[region].firstNode = node;
}

RegionId Regions::labelGroundOnFoot(const NavGraph& graph, Joins& joins, const Progress& progress) {
    RegionId patches = 0;
    std::size_t done = 0;
    std::vector<NodeId> pending;
    graph.forEachNode([&](NodeId seed) {
        if (labels_[seed] != noRegion) return;
        labels_[seed] = patches;
        for (pending.push_back(seed); !pending.empty();) {
            const NodeId node = pending.back();
            pending.pop_back();
            if (++done % 16384 == 0) report(progress, done, graph.nodeCount());
            for (const Edge& edge : graph.edges(node)) {
                if (!isOnFoot(edge.kind())) {
                    joins.emplace_back(patches, edge.target());
                } else if (RegionId& patch = labels_[edge.target()]; patch == noRegion) {
                    patch = patches;
                    pending.push_back(edge.target());
                }
            }
        }
        ++patches;
    });
    // Only now does every target have a patch.
    for (auto& join : joins)
        join.second = labels_[join.second];
    std::erase_if(joins, [](const auto& join) { return join.first == join.second; });
    return patches;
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
