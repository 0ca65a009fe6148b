#include "engine/runtime/route/ChunkFlood.h"

namespace cairn {

struct ChunkPatches {
    static constexpr std::uint16_t none = 0xFFFF;

    static std::size_t slotOf(NodeId node) {
        return static_cast<std::size_t>(floorOf(node)) * chunkCells + indexInPage(node);
    }

    ChunkPatches(const NavGraph& graph, int chunk)
        : labels(graph.parts().chunks[chunk]->floors.size() * chunkCells, none) {
        graph.forEachNodeIn(chunk, [&](NodeId seed) {
            if (labels[slotOf(seed)] == none) addPatch(graph, seed);
        });
        if (exits.size() == 1) labels = std::vector<std::uint16_t>();
    }

    void addPatch(const NavGraph& graph, NodeId seed) {
        const auto patch = static_cast<std::uint16_t>(exits.size());
        std::vector<NodeId>& out = exits.emplace_back();
        const auto isInside = [&](NodeId node) { return sameCell(node - indexInPage(node), seed - indexInPage(seed)); };
        labels[slotOf(seed)] = patch;
        for (std::vector<NodeId> pending{seed}; !pending.empty();) {
            const NodeId node = pending.back();
            pending.pop_back();
            for (const Edge& edge : graph.edges(node)) {
                std::uint16_t* label = isInside(edge.target()) ? &labels[slotOf(edge.target())] : nullptr;
                if (label && *label == none && isOnFoot(edge.kind())) {
                    *label = patch;
                    pending.push_back(edge.target());
                } else if (!label || *label != patch) {
                    out.push_back(edge.target());
                }
            }
        }
        std::ranges::sort(out);
        out.erase(std::unique(out.begin(), out.end()), out.end());
        out.shrink_to_fit();
    }

    static const ChunkPatches& of(const NavGraph& graph, int chunk) {
        const NavChunk& holder = *graph.parts().chunks[chunk];
        std::call_once(holder.patchesFound,
                       [&] { holder.patches = std::make_shared<const ChunkPatches>(graph, chunk); });
        return *holder.patches;
    }

    std::vector<std::uint16_t> labels;      ///< by floor and cell; empty if there is only one patch
    std::vector<std::vector<NodeId>> exits; ///< for each patch, where its other moves lead
};

ChunkFlood::ChunkFlood(const NavGraph& graph, NodeId start, NodeId goal)
    : graph_(&graph), target_(graph.grid().centre(cellOf(goal))), goal_(patchOf(goal)) {
    meet(start);
}

ChunkFlood::Patch ChunkFlood::patchOf(NodeId node) const {
    const int chunk = graph_->grid().chunks().chunkOf(cellOf(node));
    const std::vector<std::uint16_t>& labels = ChunkPatches::of(*graph_, chunk).labels;
    return {chunk, labels.empty() ? std::uint16_t{0} : labels[ChunkPatches::slotOf(node)]};
}

void ChunkFlood::meet(NodeId node) {
    const Patch patch = patchOf(node);
    if (std::exchange(last_, patch) == patch || !seen_.insert(patch.first << 16 | patch.second).second) return;
    met_.push_back(node);
    found_ = found_ || patch == goal_;
    waiting_.emplace(distance(graph_->grid().centre(cellOf(node)), target_), patch);
}

bool ChunkFlood::advance() {
    if (found_ || waiting_.empty()) return true;
    const auto [chunk, patch] = waiting_.top().second;
    waiting_.pop();
    for (const NodeId exit : ChunkPatches::of(*graph_, chunk).exits[patch])
        meet(exit);
    return false;
}

} // namespace cairn
