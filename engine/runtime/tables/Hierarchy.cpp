#include "engine/runtime/tables/Hierarchy.h"

namespace cairn {

std::size_t Hierarchy::Built::bytes() const {
    return tree.bytes() + frontOf.bytes() + (symmetric ? 1 : 2) * weights[Up].bytes() + contents.bytes();
}

std::size_t Hierarchy::Patch::bytes() const {
    const auto of = [](const auto& array) { return array ? std::span(*array).size_bytes() : 0; };
    return sizeof(Patch) + of(nodes) + of(border) + of(weights) + of(shortcuts);
}

std::vector<std::uint32_t> Hierarchy::childrenOf(std::uint32_t front) const {
    std::vector<std::uint32_t> children;
    anyChild(front, [&](std::uint32_t child) {
        children.push_back(child);
        return false;
    });
    return children;
}

std::uint32_t Hierarchy::frontOf(NodeId node) const {
    const auto found = std::ranges::lower_bound(moved_, std::pair(node, 0U));
    return found != moved_.end() && found->first == node ? found->second : built_->frontOf.get(node);
}

std::vector<NodeId> Hierarchy::nodesOf(const View& front) const {
    std::vector<NodeId> nodes(front.nodes, front.nodes + front.pivots);
    nodes.resize(front.size);
    // Each vertex of the border, and its position in the front reached so far.
    std::vector<std::pair<std::uint16_t, std::uint16_t>> sought;
    for (std::uint16_t position = front.pivots; position < front.size; ++position)
        sought.emplace_back(position, position);
    for (View holder = front; !sought.empty();) {
        const View parent = view(holder.parent);
        for (auto& [position, at] : sought)
            if (at = holder.border[at - holder.pivots]; at < parent.pivots) nodes[position] = parent.nodes[at];
        std::erase_if(sought, [&](const auto& entry) { return entry.second < parent.pivots; });
        holder = parent;
    }
    return nodes;
}

} // namespace cairn
