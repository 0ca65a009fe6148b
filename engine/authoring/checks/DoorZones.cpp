#include "engine/authoring/checks/DoorZones.h"

#include "engine/runtime/graph/Closers.h"
#include "engine/runtime/graph/OpenGraph.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

#include <algorithm>
#include <map>
#include <numeric>

namespace cairn {
namespace {

/// Spells out `OpenGraph`'s rules as the sets of doors that shut a node or a move, and numbers the different answers.
class LockFinder {
public:
    using Lock = std::vector<LayerMask>;

    LockFinder(const NavGraph& graph, LayerMask doors) : graph_(graph), shut_(graph, doors) {}

    std::uint32_t ofNode(NodeId node) { return shut_.isOpen(node) ? 0 : numberOf(setsOf(node)); }

    std::uint32_t ofMove(NodeId from, const Edge& edge) {
        if (shut_.allows(from, edge)) return 0;
        Lock lock = setsOf(edge.target());
        addClosers(lock, graph_.closersOf(from, edge));
        if (edge.diagonal()) addCorner(lock, from, edge.target());
        return numberOf(std::move(lock));
    }

    std::vector<Lock> take() { return std::move(locks_); }

private:
    void addClosers(Lock& lock, const LayerMask* closers) const {
        if (!closers) return;
        Closers::forEachSet(closers, [&](LayerMask set) {
            if ((set & ~shut_.closed()) == 0) lock.push_back(set);
        });
    }

    Lock setsOf(NodeId node) const {
        Lock lock;
        forEachLayerBit(graph_.layers(node) & shut_.closed(), [&](int bit) { lock.push_back(LayerMask{1} << bit); });
        addClosers(lock, graph_.closersOf(node));
        return lock;
    }

    void addCorner(Lock& lock, NodeId from, NodeId to) const {
        const int needed = waysNeeded(graph_.grid().corners);
        if (needed == 0) return;
        const int across = cellOf(to).x > cellOf(from).x ? 0 : 2, down = cellOf(to).y > cellOf(from).y ? 1 : 3;
        std::vector<Lock> ways;
        for (const auto& [first, second] : {std::pair(across, down), std::pair(down, across)}) {
            const Edge* out = graph_.onFoot(from, first);
            const Edge* onward = out ? graph_.onFoot(out->target(), second) : nullptr;
            if (onward && onward->target() == to) ways.push_back(setsOf(out->target()));
        }
        if (std::ssize(ways) <= needed) {
            for (const Lock& way : ways)
                lock.insert(lock.end(), way.begin(), way.end());
            return;
        }
        for (const LayerMask one : ways.front())
            for (const LayerMask other : ways.back())
                lock.push_back(one | other);
    }

    std::uint32_t numberOf(Lock sets) {
        // A set sorts after its subsets, which make it needless.
        std::ranges::sort(sets);
        Lock least;
        for (const LayerMask set : sets)
            if (std::ranges::none_of(least, [set](LayerMask kept) { return (kept & ~set) == 0; })) least.push_back(set);
        const auto [entry, isNew] = numbers_.try_emplace(least, static_cast<std::uint32_t>(locks_.size()));
        if (isNew) locks_.push_back(std::move(least));
        return entry->second;
    }

    const NavGraph& graph_;
    OpenGraph shut_;
    std::vector<Lock> locks_{Lock()};
    std::map<Lock, std::uint32_t> numbers_{{Lock(), 0}};
};

/// A patch is ground that walks and steps join, and that opens and shuts as one. Returns how many there are.
ZoneId labelPatches(const NavGraph& graph, LockFinder& locks, NodeTable<ZoneId>& patches, const Progress& progress) {
    ZoneId count = 0;
    std::size_t done = 0;
    std::vector<NodeId> pending;
    graph.forEachNode([&](NodeId seed) {
        if (patches[seed] != noZone) return;
        const std::uint32_t lock = locks.ofNode(seed);
        patches[seed] = count;
        for (pending.push_back(seed); !pending.empty();) {
            const NodeId node = pending.back();
            pending.pop_back();
            if (++done % 16384 == 0) report(progress, done, graph.nodeCount());
            for (const Edge& edge : graph.edges(node)) {
                const NodeId next = edge.target();
                if (!isOnFoot(edge.kind()) || edge.diagonal() || patches[next] != noZone) continue;
                const auto leadsBack = [&](const Edge& back) {
                    return back.target() == node && locks.ofMove(next, back) == lock;
                };
                if (locks.ofNode(next) != lock || locks.ofMove(node, edge) != lock ||
                    std::ranges::none_of(graph.edges(next), leadsBack))
                    continue;
                patches[next] = count;
                pending.push_back(next);
            }
        }
        ++count;
    });
    return count;
}

void keepOneOfEach(std::vector<DoorZones::Passage>& passages) {
    std::erase_if(passages, [](const DoorZones::Passage& passage) { return passage.from == passage.to; });
    std::ranges::sort(passages);
    const auto repeats = std::ranges::unique(passages, {}, [](const DoorZones::Passage& passage) {
        return std::tuple(passage.from, passage.to, passage.lock);
    });
    passages.erase(repeats.begin(), repeats.end());
}

} // namespace

DoorZones::DoorZones(NavGraphPtr graph, LayerMask doors, const Progress& progress)
    : graph_(std::move(graph)), doors_(doors) {
    LockFinder locks(*graph_, doors);
    const ZoneId patches = labelPatches(*graph_, locks, patches_, stage(progress, 0, 0.6));
    std::vector<Passage> passages;
    const Progress joining = stage(progress, 0.6, 1);
    for (int chunk = 0, chunks = graph_->grid().chunks().count(); chunk < chunks; ++chunk) {
        report(joining, chunk, chunks);
        graph_->forEachNodeIn(chunk, [&](NodeId node) {
            const ZoneId from = patches_.get(node);
            for (const Edge& edge : graph_->edges(node))
                if (const ZoneId to = patches_.get(edge.target()); to != from)
                    passages.push_back({from, to, locks.ofMove(node, edge), edge.diagonal(), edge.target()});
        });
    }
    locks_ = locks.take();
    keepOneOfEach(passages);

    std::vector<std::pair<ZoneId, ZoneId>> unlocked;
    for (const Passage& passage : passages)
        if (passage.lock == 0) unlocked.emplace_back(passage.from, passage.to);
    using PatchGraph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                          boost::no_property, ZoneId, std::uint32_t>;
    const PatchGraph patchGraph(boost::edges_are_sorted, unlocked.begin(), unlocked.end(), patches);
    zoneOfPatch_.resize(patches);
    const std::size_t zones = boost::strong_components(
        patchGraph,
        boost::make_iterator_property_map(zoneOfPatch_.begin(), boost::typed_identity_property_map<ZoneId>()));
    for (Passage& passage : passages) {
        passage.from = zoneOfPatch_[passage.from];
        passage.to = zoneOfPatch_[passage.to];
    }
    keepOneOfEach(passages);
    exits_ = ByZone(passages, &Passage::from, zones);
    entries_ = ByZone(std::move(passages), &Passage::to, zones);
}

DoorZones::ByZone::ByZone(std::vector<Passage> all, ZoneId Passage::*end, std::size_t zones)
    : passages(std::move(all)), starts(zones + 1) {
    std::ranges::stable_sort(passages, {}, end);
    for (const Passage& passage : passages)
        ++starts[passage.*end + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
}

ZoneId DoorZones::at(const Place& place) const {
    const NodeId node = graph_->nodeAt(place);
    return node == noNode ? noZone : zoneOfPatch_[patches_.get(node)];
}

LayerMask DoorZones::shutBy(const Passage& passage, LayerMask closed) const {
    for (const LayerMask set : locks_[passage.lock])
        if ((set & ~closed) == 0) return set;
    return 0;
}

} // namespace cairn
