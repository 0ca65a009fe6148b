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
    verify(stored.bare.empty() || (stored.bare.size() == stored.fronts.size() && stored.contents.empty()),
           "the leaves do not match the separators");
    std::vector<std::uint16_t> depths;
    for (const auto& [parent, pivotCount, size] : stored.fronts) {
        const bool isRoot = parent == noFront;
        verify(isRoot || (parent < tree.fronts.size() && depths[parent] < deepest && !tree.fronts[parent].bare),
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
        tree.addFront(parent, pivotsLeft.first(pivotCount), border,
                      !stored.bare.empty() && stored.bare[tree.fronts.size()] != 0);
        verify(tree.entries + kernelPadding <= stored.weightsUp.size(), "the shortcuts are too few for the separators");
    }
    return tree;
}

void verifyArcContents(std::span<const Hierarchy::ArcContent> contents, const NodeCensus& nodes) {
    for (const Hierarchy::ArcContent& content : contents) {
        if (content.isMove())
            verify(nodes.contains(content.target()) && content.kind() <= MoveKind::Leap,
                   "a shortcut's move is out of range");
        else
            verify(content.first < contents.size() && content.arcUp() < contents.size(),
                   "a shortcut's halves are out of range");
    }
}

} // namespace

Hierarchy::Stored Hierarchy::stored() const {
    const Dissection& tree = built_->tree;
    Stored stored{{}, tree.pivots, tree.borderInParent, built_->weights[Up].all(), {}, built_->contents.all()};
    if (!built_->symmetric) stored.weightsDown = built_->weights[Down].all();
    for (const Front& front : tree.fronts) {
        stored.fronts.push_back({front.parent, front.pivots, front.size});
        stored.bare.push_back(front.bare ? 1 : 0);
    }
    if (std::ranges::none_of(tree.fronts, &Front::bare)) stored.bare.clear();
    return stored;
}

std::shared_ptr<const Hierarchy> Hierarchy::restore(const NavGraph& graph, const Stored& stored,
                                                    const std::shared_ptr<const void>& storage) {
    const auto built = std::make_shared<Built>();
    const Dissection& tree = built->tree = restoreTree(stored);
    const NodeCensus nodes(graph);
    verify(tree.pivots.size() == graph.nodeCount(), "the separators do not hold every node");
    for (std::uint32_t index = 0; index < tree.fronts.size(); ++index)
        for (const NodeId node :
             std::span(tree.pivots).subspan(tree.fronts[index].firstPivot, tree.fronts[index].pivots))
            verify(nodes.contains(node) && std::exchange(built->frontOf[node], index) == noFront,
                   "a separator holds an unknown node, or one twice");

    const std::size_t entries = tree.entries + kernelPadding;
    built->symmetric = stored.weightsDown.empty();
    for (const Way way : {Up, Down}) {
        const auto weights = way == Up || built->symmetric ? stored.weightsUp : stored.weightsDown;
        verify(weights.size() == entries, "the shortcuts do not match the separators");
        verify(std::accumulate(weights.begin(), weights.end(), Weight{0}, std::bit_or()) <= noWeight,
               "a shortcut's cost is out of range");
        built->weights[way] = LargeArray<Weight>::viewing(weights, storage);
    }
    if (!stored.contents.empty()) {
        verify(stored.contents.size() == 2 * entries, "the shortcuts do not match their halves");
        verifyArcContents(stored.contents, nodes);
        built->contents = LargeArray<ArcContent>::viewing(stored.contents, storage);
    }
    auto hierarchy = std::make_shared<Hierarchy>();
    hierarchy->built_ = built;
    return hierarchy;
}

} // namespace cairn
