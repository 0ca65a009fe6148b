#include "engine/runtime/tables/Reshaping.h"

namespace cairn {

Hierarchy::Reshaping::Reshaping(const Hierarchy& old, Hierarchy& next, const GraphChanges& changes)
    : old_(old), next_(next) {
    // New ground is placed outwards from the old, so that it lands in the fronts nearby.
    std::unordered_map<NodeId, std::vector<NodeId>> waiting;
    std::vector<std::pair<NodeId, NodeId>> ready;
    const auto isPlaced = [&](NodeId node) { return next_.frontOf(node) != noFront; };
    for (const GraphChanges::Move& move : changes.moves) {
        if (isPlaced(move.from) || isPlaced(move.to)) {
            ready.emplace_back(move.from, move.to);
        } else {
            waiting[move.from].push_back(move.to);
            waiting[move.to].push_back(move.from);
        }
    }
    const auto wake = [&](NodeId node) {
        if (const auto entry = waiting.extract(node))
            for (const NodeId other : entry.mapped())
                ready.emplace_back(node, other);
    };
    for (std::size_t done = 0; done < ready.size() || !waiting.empty(); ++done) {
        if (done == ready.size()) {
            const NodeId island = waiting.begin()->first;
            makePivot(island, addFront(noFront));
            wake(island);
        }
        auto [a, b] = ready[done];
        if (!isPlaced(a)) std::swap(a, b);
        if (!isPlaced(b)) {
            placeBeside(b, a);
            wake(b);
        }
        makeRoomFor(a, b);
    }
}

Hierarchy::Reshaping::Draft& Hierarchy::Reshaping::draft(std::uint32_t front) {
    if (const auto found = drafts_.find(front); found != drafts_.end()) return found->second;
    const View view = old_.view(front);
    if (view.parent != noFront) draft(view.parent);
    const std::vector<NodeId> nodes = old_.nodesOf(view);
    const auto border = nodes.begin() + view.pivots;
    return drafts_[front] = {
               view.parent, {nodes.begin(), border}, {border, nodes.end()}, old_.childrenOf(front), view.bare};
}

void Hierarchy::Reshaping::makeRoomFor(NodeId a, NodeId b) {
    const std::uint32_t first = next_.frontOf(a), second = next_.frontOf(b);
    const auto takes = [&](std::uint32_t front, NodeId other) {
        Draft& lower = draft(front);
        const bool fits = first == second || std::ranges::find(lower.border, other) != lower.border.end();
        lower.dirty = lower.dirty || fits;
        return fits;
    };
    if (takes(first, b) || takes(second, a)) return;
    const std::uint32_t common = commonAncestor(first, second);
    if (common == first) return addToBorders(a, second);
    if (common == second) return addToBorders(b, first);
    // A new node has few moves so far, and its next ones are likely to need it higher up too.
    if (next_.built_->frontOf.get(b) == noFront) std::swap(a, b);
    const std::uint32_t from = next_.frontOf(a);
    std::erase(draft(from).pivots, a);
    makePivot(a, common);
    addToBorders(a, from);
    addToBorders(a, next_.frontOf(b));
}

std::uint32_t Hierarchy::Reshaping::addFront(std::uint32_t parent) {
    const auto front = static_cast<std::uint32_t>(next_.built_->tree.fronts.size()) + next_.addedFronts_++;
    drafts_[front] = {parent, {}, {}, {}, false, true, true};
    if (parent != noFront) {
        draft(parent).children.push_back(front);
        draft(parent).reshaped = true;
    }
    return front;
}

void Hierarchy::Reshaping::makePivot(NodeId node, std::uint32_t front) {
    draft(front).pivots.push_back(node);
    draft(front).reshaped = true;
    auto& moved = next_.moved_;
    if (const auto at = std::ranges::lower_bound(moved, std::pair(node, 0U)); at != moved.end() && at->first == node)
        at->second = front;
    else
        moved.emplace(at, node, front);
}

void Hierarchy::Reshaping::placeBeside(NodeId node, NodeId neighbour) {
    constexpr std::size_t fewPivots = 32; // a front's work grows with the cube of its size
    const std::uint32_t front = next_.frontOf(neighbour);
    makePivot(node, draft(front).bare || draft(front).pivots.size() < fewPivots ? front : addFront(front));
}

/// Two trees get a new root.
std::uint32_t Hierarchy::Reshaping::commonAncestor(std::uint32_t a, std::uint32_t b) {
    std::vector<std::uint32_t> above;
    for (; a != noFront; a = draft(a).parent)
        above.push_back(a);
    for (; std::ranges::find(above, b) == above.end(); b = draft(b).parent) {
        if (draft(b).parent != noFront) continue;
        const std::uint32_t root = addFront(noFront);
        draft(root).children = {above.back(), b};
        draft(above.back()).parent = draft(b).parent = root;
        return root;
    }
    return b;
}

/// Of a front and those above it, up to the node's own.
void Hierarchy::Reshaping::addToBorders(NodeId node, std::uint32_t from) {
    const std::uint32_t own = next_.frontOf(node);
    draft(from).dirty = true;
    for (std::uint32_t front = from; front != own; front = draft(front).parent) {
        Draft& below = draft(front);
        if (std::ranges::find(below.border, node) != below.border.end()) break;
        below.border.push_back(node);
        below.reshaped = draft(below.parent).reshaped = true;
    }
}

} // namespace cairn
