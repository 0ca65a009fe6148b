#include "engine/authoring/checks/DoorZones.h"

#include "engine/runtime/graph/Closers.h"
#include "engine/runtime/graph/OpenGraph.h"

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
        std::vector<Lock> ways;
        for (const NodeId via : graph_.waysRound(from, to))
            if (via != noNode) ways.push_back(setsOf(via));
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
PatchId labelLockedPatches(const NavGraph& graph, LockFinder& locks, NodeTable<PatchId>& patches,
                           const Progress& progress) {
    return labelPatches(graph, patches, progress, [&](NodeId seed, PatchId /*patch*/) {
        return [&graph, &locks, &patches, lock = locks.ofNode(seed)](NodeId node, const Edge& edge) {
            const NodeId next = edge.target();
            const auto leadsBack = [&](const Edge& back) {
                return back.target() == node && locks.ofMove(next, back) == lock;
            };
            return isOnFoot(edge.kind()) && !edge.diagonal() && patches[next] == noPatch &&
                   locks.ofNode(next) == lock && locks.ofMove(node, edge) == lock &&
                   std::ranges::any_of(graph.edges(next), leadsBack);
        };
    });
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
    const PatchId patches = labelLockedPatches(*graph_, locks, patches_, stage(progress, 0, 0.6));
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
    const PatchGroups zones(patches, unlocked);
    zoneOfPatch_ = zones.ofPatch;
    for (Passage& passage : passages) {
        passage.from = zoneOfPatch_[passage.from];
        passage.to = zoneOfPatch_[passage.to];
    }
    keepOneOfEach(passages);
    exits_ = ByZone(passages, &Passage::from, zones.count);
    entries_ = ByZone(std::move(passages), &Passage::to, zones.count);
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
