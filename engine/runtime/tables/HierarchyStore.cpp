#include "engine/runtime/graph/VerifyGraph.h"
#include "engine/runtime/support/Damage.h"
#include "engine/runtime/tables/Hierarchy.h"

#include <numeric>
#include <utility>

namespace cairn {
namespace {

Dissection restoreTree(const Hierarchy::Stored& stored) {
    constexpr std::uint16_t deepest = 1000; // queries recurse through the levels; real trees have a few dozen
    Dissection tree;
    tree.fronts.reserve(stored.fronts.size());
    tree.pivots.reserve(stored.pivots.size());
    tree.borderInParent.reserve(stored.borderInParent.size());
    std::vector<std::uint16_t> depths;
    for (const auto& [parent, pivotCount, size] : stored.fronts) {
        const bool isRoot = parent == noFront;
        verify(isRoot || (parent < tree.fronts.size() && depths[parent] < deepest),
               "a separator's parent is out of range");
        depths.push_back(isRoot ? 0 : depths[parent] + 1);
        const auto pivotsLeft = stored.pivots.subspan(tree.pivots.size());
        const auto borderLeft = stored.borderInParent.subspan(tree.borderInParent.size());
        verify(pivotCount > 0 && pivotCount <= size && size <= largestFront && pivotCount <= pivotsLeft.size() &&
                   std::cmp_less_equal(size - pivotCount, borderLeft.size()),
               "a separator's size is out of range");
        const auto border = borderLeft.first(size - pivotCount);
        verify(std::ranges::adjacent_find(border, std::greater_equal()) == border.end() &&
                   (border.empty() || (!isRoot && border.back() < tree.fronts[parent].size)),
               "a separator's border is out of range");
        tree.addFront(parent, pivotsLeft.first(pivotCount), border);
        verify(tree.entries + kernelPadding <= stored.weightsUp.size(), "the shortcuts are too few for the separators");
    }
    return tree;
}

void verifyMakeups(std::span<const Hierarchy::Makeup> makeups, const NodeCensus& nodes) {
    for (const Hierarchy::Makeup& makeup : makeups) {
        if (makeup.isMove())
            verify(nodes.contains(makeup.target()) && makeup.kind() <= MoveKind::Leap,
                   "a shortcut's move is out of range");
        else
            verify(makeup.first < makeups.size() && makeup.arcUp() < makeups.size(),
                   "a shortcut's halves are out of range");
    }
}

} // namespace

Hierarchy::Stored Hierarchy::stored() const {
    Stored stored{{}, tree_.pivots, tree_.borderInParent, weights_[Up].all(), {}, makeups_.all()};
    if (!symmetric_) stored.weightsDown = weights_[Down].all();
    for (const Front& front : tree_.fronts)
        stored.fronts.push_back({front.parent, front.pivots, front.size});
    return stored;
}

std::shared_ptr<const Hierarchy> Hierarchy::restore(const NavGraph& graph, const Stored& stored,
                                                    const std::shared_ptr<const void>& storage) {
    auto hierarchy = std::make_shared<Hierarchy>();
    const Dissection& tree = hierarchy->tree_ = restoreTree(stored);
    const NodeCensus nodes(graph);
    verify(tree.pivots.size() == graph.nodeCount(), "the separators do not hold every node");
    for (std::uint32_t index = 0; index < tree.fronts.size(); ++index)
        for (const NodeId node :
             std::span(tree.pivots).subspan(tree.fronts[index].firstPivot, tree.fronts[index].pivots))
            verify(nodes.contains(node) && std::exchange(hierarchy->frontOf_[node], index) == noFront,
                   "a separator holds an unknown node, or one twice");

    const std::size_t entries = tree.entries + kernelPadding;
    hierarchy->symmetric_ = stored.weightsDown.empty();
    for (const Way way : {Up, Down}) {
        const auto weights = way == Up || hierarchy->symmetric_ ? stored.weightsUp : stored.weightsDown;
        verify(weights.size() == entries, "the shortcuts do not match the separators");
        verify(std::accumulate(weights.begin(), weights.end(), Weight{0}, std::bit_or()) <= noWeight,
               "a shortcut's cost is out of range");
        hierarchy->weights_[way] = LargeArray<Weight>::viewing(weights, storage);
    }
    if (!stored.makeups.empty()) {
        verify(stored.makeups.size() == 2 * entries, "the shortcuts do not match their halves");
        verifyMakeups(stored.makeups, nodes);
        hierarchy->makeups_ = LargeArray<Makeup>::viewing(stored.makeups, storage);
    }
    return hierarchy;
}

} // namespace cairn
