#include "engine/runtime/queries/WaySearch.h"

namespace cairn {
namespace {

int squaredCellsApart(NodeId one, NodeId other) {
    const int across = cellOf(one).x - cellOf(other).x, down = cellOf(one).y - cellOf(other).y;
    return across * across + down * down;
}

} // namespace

WaySearch::WaySearch(const OpenGraph& view, NodeId start) : view_(view), movesInto_(view.graph()) {
    restart(view, start);
}

void WaySearch::restart(const OpenGraph& view, NodeId start) {
    view_ = view;
    start_ = start;
    marks_.clear();
    forwards_ = {};
    reach(start, start);
}

WaySearch::Answer WaySearch::leadsTo(NodeId goal, std::uint32_t limit) {
    const std::uint32_t known = marks_.get(goal);
    if (known == reached) return Answer::Yes;
    if (known == sealed || forwards_.empty()) return Answer::No;
    if (known >= limit) return Answer::Unknown;
    marks_[goal] = leadsToGoal;
    pocket_.assign(1, goal);
    backwards_ = {};
    backwards_.emplace(0, goal);
    std::optional<Answer> answer;
    for (std::uint32_t steps = 0; !answer && steps < limit; ++steps) {
        answer = stepForwards(goal);
        if (!answer) answer = stepBackwards(limit);
    }
    if (answer == Answer::Yes) reach(goal, goal);
    // Later goals pass over this ground, so that many of them cost little more than one, unless they must be answered.
    const std::uint32_t undecided = limit == noLimit ? 0 : limit;
    for (const NodeId member : pocket_)
        if (marks_[member] == leadsToGoal) marks_[member] = answer == Answer::No ? sealed : undecided;
    return answer.value_or(Answer::Unknown);
}

void WaySearch::reach(NodeId node, NodeId goal) {
    if (std::exchange(marks_[node], reached) != reached && canLeave(node))
        forwards_.emplace(squaredCellsApart(node, goal), node);
}

std::optional<WaySearch::Answer> WaySearch::stepForwards(NodeId goal) {
    const NodeId node = forwards_.top().second;
    forwards_.pop();
    ++visited_;
    std::optional<Answer> answer;
    for (const Edge& edge : view_.graph().edges(node)) {
        const std::uint32_t mark = marks_.get(edge.target());
        if (mark == reached || !view_.allows(node, edge)) continue;
        if (mark == leadsToGoal) answer = Answer::Yes;
        reach(edge.target(), goal);
    }
    return !answer && forwards_.empty() ? Answer::No : answer;
}

std::optional<WaySearch::Answer> WaySearch::stepBackwards(std::uint32_t limit) {
    const NodeId node = backwards_.top().second;
    backwards_.pop();
    ++visited_;
    std::optional<Answer> answer;
    const auto isNew = [&](NodeId from) { return marks_.get(from) != leadsToGoal && marks_.get(from) != sealed; };
    movesInto_.forEach(node, isNew, [&](NodeId from, const Edge& edge) {
        if (answer || !isNew(from) || !canLeave(from) || !view_.isOpen(from) || !view_.allows(from, edge)) return;
        if (const std::uint32_t mark = marks_.get(from); mark >= limit) {
            answer = mark == reached ? Answer::Yes : Answer::Unknown;
            return;
        }
        marks_[from] = leadsToGoal;
        pocket_.push_back(from);
        backwards_.emplace(squaredCellsApart(from, start_), from);
    });
    return !answer && backwards_.empty() ? Answer::No : answer;
}

} // namespace cairn
