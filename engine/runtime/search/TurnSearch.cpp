#include "engine/runtime/search/TurnSearch.h"

namespace cairn {
namespace {

/// Far more than a path over the largest map of plain ground costs, and it leaves room to count turns.
constexpr Cost longestTurn = 1'000'000'000 * costScale;

/// No move takes more than a turn, however much nearer it comes by the estimate. Divided by this, none gains more.
Cost divisorOfEstimate(const NavGraph& graph, const EndSet& ends, Cost perTurn) {
    const Shortcuts& rates = graph.shortcuts();
    Cost greatestGain = (rates.lowest.side + rates.usualExtra.side) * longestMoveOf(graph.mobility());
    if (graph.grid().shape == Shape::Square8)
        greatestGain = std::max(greatestGain, rates.lowest.diagonal + rates.usualExtra.diagonal);
    for (const NavLink& link : graph.parts().links)
        if (link.cost > std::max(perTurn, greatestGain))
            greatestGain = std::max(greatestGain, ends.estimate(link.from) - ends.estimate(link.to));
    return std::max<Cost>(1, (greatestGain + perTurn - 1) / std::max<Cost>(perTurn, 1));
}

} // namespace

std::vector<std::size_t> TurnPath::turnEnds() const {
    std::vector<std::size_t> ends;
    for (std::size_t i = 1; i + 1 < turns.size(); ++i)
        if (turns[i + 1] != turns[i]) ends.push_back(i);
    return ends;
}

TurnSearch::TurnSearch(Setup setup)
    : setup_(std::move(setup)), turning_(setup_.view.graph()),
      headings_(setup_.view.graph().mobility().turnCost > 0 ? Turning::headingCount : 1),
      turnLength_(std::min(setup_.budget.perTurn, longestTurn) + 2),
      endOfTime_(std::min<std::int64_t>(setup_.lastTurn, noCost / turnLength_) * turnLength_) {
    if (setup_.start == noNode) return;
    const Cost perTurn = turnLength_ - 2;
    if (setup_.ends) estimateDivisor_ = divisorOfEstimate(setup_.view.graph(), *setup_.ends, perTurn);
    const Index start = stateAt(setup_.start, headings_ > 1 ? setup_.heading : 0);
    states_[start].time = perTurn - std::min(setup_.budget.left, perTurn);
    push(start);
}

TurnSearch::Index TurnSearch::stateAt(NodeId node, Turning::Heading heading) {
    Index& first = slots_[node].first;
    if (first == none) {
        first = static_cast<Index>(states_.size());
        for (Index count = 0; count < headings_; ++count)
            states_.push_back({.node = node});
    }
    return first + heading;
}

void TurnSearch::push(Index index) {
    const State& state = states_[index];
    const Cost ahead = setup_.ends ? setup_.ends->estimate(state.node) / estimateDivisor_ : 0;
    if (ahead == 0) {
        open_.push(state.time, index);
        return;
    }
    // The time at which it would arrive if no turn lost anything.
    const Cost perTurn = turnLength_ - 2, spent = state.time % turnLength_, total = std::min(spent, perTurn) + ahead;
    open_.push(state.time - spent + total + 2 * ((total - 1) / perTurn), index);
}

std::int64_t TurnSearch::offLine(NodeId node) const {
    if (!setup_.ends) return 0;
    const Grid& grid = setup_.view.graph().grid();
    const Axial start = grid.axial(cellOf(setup_.start));
    const Axial line = grid.axial(setup_.towards) - start, away = grid.axial(cellOf(node)) - start;
    return std::abs(std::int64_t{line.q} * away.r - std::int64_t{line.r} * away.q);
}

bool TurnSearch::advance(std::size_t budget) {
    for (; budget > 0 && !found_ && !open_.empty(); --budget) {
        const Index index = open_.pop();
        State& state = states_[index];
        if (std::exchange(state.settled, true)) continue;
        ++expanded_;
        if (Index& earliest = slots_[state.node].earliest; earliest == none) {
            earliest = index;
            reached_.push_back(index);
            found_ = setup_.ends && setup_.ends->contains(state.node);
        }
        if (!found_) expand(index);
    }
    return found_ || open_.empty();
}

void TurnSearch::expand(Index from) {
    const OpenGraph& view = setup_.view;
    const State& here = states_[from];
    const Cost perTurn = turnLength_ - 2, ended = turnLength_ - 1, spent = here.time % turnLength_;
    const bool plain = view.isPlain();
    offers_.clear();
    for (const Edge& edge : view.graph().edges(here.node)) {
        if (!view.allows(here.node, edge)) continue;
        const NodeId to = edge.target();
        const Turning::Heading heading = headings_ > 1 ? turning_.headingOf(here.node, edge) : 0;
        const Cost step = edge.cost() + view.extraAt(to) + turning_.between(from % headings_, heading);
        const bool waits = spent > 0 && spent + step > perTurn;
        const bool endsTurn = step > perTurn || (!plain && view.entersHalt(here.node, to));
        const std::int64_t turnStart = here.time - spent + (waits ? turnLength_ : 0);
        const std::int64_t time = turnStart + (endsTurn ? ended : (waits ? 0 : spent) + step);
        const Cost cost = here.cost + step;
        if (time >= endOfTime_ || cost > setup_.costLimit) continue;
        const Index index = stateAt(to, heading);
        State& there = states_[index];
        const std::pair offered(time, cost), held(there.time, there.cost);
        if (there.settled || offered > held) continue;
        if (offered == held && offLine(here.node) >= offLine(states_[there.parent].node)) continue;
        there = {time, cost, from, to, edge.kind()};
        offers_.push_back({offLine(to), index});
    }
    // Of equal keys the newest comes first, so the search keeps to the line.
    if (setup_.ends)
        std::ranges::sort(offers_, std::greater{},
                          [](const Offer& offer) { return std::pair(offer.offLine, offer.state); });
    for (const Offer& offer : offers_)
        push(offer.state);
}

TurnSearch::Arrival TurnSearch::reached(std::size_t index) const {
    const State& state = states_[reached_[index]];
    return {state.node, state.time, state.cost, turnAt(state.time)};
}

TurnPath TurnSearch::pathTo(NodeId node) const {
    const Index last = slots_.get(node).earliest;
    if (last == none) return {};
    TurnPath way;
    way.path.cost = states_[last].cost;
    way.left = std::max<Cost>(0, turnLength_ - 2 - states_[last].time % turnLength_);
    for (Index index = last; index != none; index = states_[index].parent) {
        const State& state = states_[index];
        way.path.cells.push_back(setup_.view.graph().spot(state.node));
        if (state.parent != none) way.path.moves.push_back(state.arrival);
        way.costs.push_back(state.cost);
        way.turns.push_back(turnAt(state.time));
    }
    std::ranges::reverse(way.path.cells);
    std::ranges::reverse(way.path.moves);
    std::ranges::reverse(way.costs);
    std::ranges::reverse(way.turns);
    return way;
}

} // namespace cairn
