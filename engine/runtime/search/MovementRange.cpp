#include "engine/runtime/search/MovementRange.h"

namespace cairn {

RangeSearch::RangeSearch(const NavGraph& graph, const RangeQuery& query, AStar& scratch) {
    const OpenGraph view = viewOf(graph, query);
    const NodeId start = view.nodeAt(query.from);
    if (start == noNode || query.maxCost < 0) return;
    search_ = &scratch;
    scratch.begin(
        {.view = view, .start = start, .costLimit = query.maxCost, .recordSettled = true, .heading = query.heading});
}

bool RangeSearch::advance(std::size_t budget) {
    if (!search_) return true;
    const bool ended = search_->advance(budget);
    for (const NodeId node : search_->settled())
        reached_.push_back({node, search_->costTo(node)});
    search_->forgetSettled();
    if (ended) search_ = nullptr;
    return ended;
}

Reached RangeSearch::take() {
    // They were settled by cost, so only ties need sorting.
    if (inOrder_ == 0) {
        const auto tiesEnd = std::ranges::find_if(
            reached_, [cost = reached_.front().cost](const Reached& reached) { return reached.cost != cost; });
        std::ranges::sort(reached_.begin(), tiesEnd, {}, &Reached::node);
        inOrder_ = static_cast<std::size_t>(tiesEnd - reached_.begin());
    }
    const Reached first = reached_.front();
    reached_.pop_front();
    --inOrder_;
    return first;
}

std::vector<Reached> movementRange(const NavGraph& graph, const RangeQuery& query, AStar& scratch) {
    RangeSearch search(graph, query, scratch);
    search.advance(std::numeric_limits<std::size_t>::max());
    std::vector<Reached> range(search.left());
    std::ranges::generate(range, [&] { return search.take(); });
    return range;
}

} // namespace cairn
