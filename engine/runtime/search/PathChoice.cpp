#include "engine/runtime/search/PathChoice.h"

#include "engine/runtime/support/Prefetch.h"

namespace cairn {

PathChoice::PathChoice(AStar& search, Cost total, Cell aim, NodeId settledEnd)
    : search_(search), setup_(*search.setup_), grid_(setup_.view.graph().grid()), total_(total),
      settledEnd_(settledEnd), origin_(grid_.axial(cellOf(setup_.start))), readsRecords_(search.expanded() > 0) {
    setOut({std::clamp(aim.x, 0, grid_.width - 1), std::clamp(aim.y, 0, grid_.height - 1)});
}

void PathChoice::setOut(Cell aim) {
    aim_ = aim;
    line_ = grid_.axial(aim) - origin_;
    const NodeId heading = search_.turning_ ? setup_.heading << nodeIdBits : 0;
    search_.trail_.assign(1, {0, setup_.start | heading, MoveKind::Walk});
}

bool PathChoice::isEnd(NodeId node) const {
    if (onlyEnd_ != noNode) return node == onlyEnd_;
    return setup_.goals ? setup_.goals->contains(node) : node == setup_.goal;
}

/// Whether the search knows a cheaper way to the state, or it has proved a dead end at this cost.
bool PathChoice::isOutdone(NodeId state, Cost spent) const {
    const AStar::Record& best = search_.records_.get(nodeOf(state));
    if (!search_.turning_) return best.stamp >= search_.stamp_ && spent > best.cost;
    const Turning::Heading heading = state >> nodeIdBits;
    const AStar::Record& own = search_.headed_.get(nodeOf(state))[heading];
    return (own.stamp >= search_.stamp_ && spent > own.cost) ||
           (best.stamp >= search_.stamp_ &&
            spent > best.cost + search_.turning_->handicap(best.parent >> nodeIdBits, heading));
}

/// Links that cost nothing can lead round in a circle.
bool PathChoice::isOnTrail(NodeId state, Cost spent) const {
    for (auto step = search_.trail_.rbegin(); step != search_.trail_.rend() && step->spent == spent; ++step)
        if (step->state == state) return true;
    return false;
}

void PathChoice::giveUp(const Step& step) {
    const NodeId node = nodeOf(step.state);
    AStar::Record& record = search_.turning_ ? search_.headed_[node][step.state >> nodeIdBits] : search_.records_[node];
    record.cost = step.spent - 1;
    record.stamp = std::max(record.stamp, search_.stamp_);
    readsRecords_ = true;
}

/// `Plain` if nothing but the baked edges matters here.
template <bool Plain>
bool PathChoice::stepOnward() {
    const Step here = search_.trail_.back();
    const NodeId from = nodeOf(here.state);
    const OpenGraph& view = setup_.view;
    if (!Plain && view.halts(from)) return false;
    Step next{};
    auto nearest = std::numeric_limits<std::uint64_t>::max();
    for (const Edge& edge : view.graph().edges(from)) {
        const NodeId to = edge.target();
        Step step{here.spent + edge.cost(), to, edge.kind()};
        if constexpr (!Plain) {
            if (!view.allows(from, edge) || (setup_.corridor && !setup_.corridor(to))) continue;
            step.spent += view.extraAt(to);
            if (const auto& turning = search_.turning_) {
                const Turning::Heading heading = turning->headingOf(from, edge);
                step.spent += turning->between(here.state >> nodeIdBits, heading);
                step.state |= heading << nodeIdBits;
            }
        }
        const Axial away = grid_.axial(cellOf(to)) - origin_;
        const auto offLine = static_cast<std::uint64_t>(std::abs(away.q * line_.r - away.r * line_.q));
        const std::uint64_t rank = offLine << 32 | to << 3 | static_cast<unsigned>(edge.kind());
        if (rank > nearest || step.spent + search_.estimateFrom(to) > total_ ||
            (readsRecords_ && isOutdone(step.state, step.spent)) ||
            (step.spent == here.spent && isOnTrail(step.state, step.spent)))
            continue;
        nearest = rank;
        next = step;
    }
    if (nearest == std::numeric_limits<std::uint64_t>::max()) return false;
    search_.trail_.push_back(next);
    // Most paths go straight on.
    const Cell onward = cellOf(nodeOf(next.state)), before = cellOf(from);
    const Cell ahead{3 * onward.x - 2 * before.x, 3 * onward.y - 2 * before.y};
    if (grid_.contains(ahead) && pageOf(nodeId(ahead, floorOf(from))) == pageOf(from))
        prefetch(view.graph().edges(nodeId(ahead, floorOf(from))).data(), 16 * sizeof(Edge));
    return true;
}

bool PathChoice::advance(std::size_t budget) {
    std::vector<Step>& trail = search_.trail_;
    const bool addsRules = setup_.corridor || search_.turning_;
    for (; !trail.empty(); --budget, ++steps_) {
        if (budget == 0) return false;
        const NodeId node = nodeOf(trail.back().state);
        if (setup_.recordSettled && search_.records_.get(node).stamp <= search_.stamp_)
            search_.settled_.push_back(node);
        if (trail.back().spent == total_ && isEnd(node)) {
            if (cellOf(node) == aim_) break;
            onlyEnd_ = node;
            setOut(cellOf(node));
        } else if (!(!addsRules && setup_.view.isPlainAround(node) ? stepOnward<true>() : stepOnward<false>())) {
            giveUp(trail.back());
            trail.pop_back();
        }
    }
    return true;
}

Path PathChoice::path() const {
    const std::vector<Step>& trail = search_.trail_;
    if (trail.empty()) return search_.pathTo(settledEnd_);
    Path path{std::vector<Spot>(trail.size()), std::vector<MoveKind>(trail.size() - 1), total_};
    for (std::size_t i = 0; i < trail.size(); ++i) {
        path.cells[i] = setup_.view.graph().spot(nodeOf(trail[i].state));
        if (i > 0) path.moves[i - 1] = trail[i].arrival;
    }
    return path;
}

} // namespace cairn
