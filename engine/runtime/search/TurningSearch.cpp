// The part of `AStar` for agents that pay to turn. It searches states: a node with a heading.

#include "engine/runtime/search/BoostVisit.h"

namespace cairn {

/// A state is dropped once the cheapest at its node could turn to its heading and still be no more expensive. That
/// leaves few states to a node, and no cheapest path is lost.
class AStar::TurningRun : public bgl::Visit<TurningRun> {
public:
    using States = bgl::HeadedGraph;

    TurningRun(AStar& search, std::size_t budget)
        : Visit(*search.setup_), search_(search), turning_(*search.turning_), budget_(budget) {}

    bool empty() {
        if (budget_ == 0) return true;
        while (!search_.open_.empty()) {
            current_ = search_.open_.pop();
            const NodeId node = States::nodeOf(current_);
            Record &record = recordOf(current_), &best = search_.records_[node];
            if (record.stamp != search_.stamp_ || record.cost > setup().costLimit) continue;
            ++record.stamp;
            if (isOutdone(current_, record.cost, best)) continue;
            cost_ = record.cost;
            arriveAt(node);
            ++search_.expanded_;
            if (best.stamp != search_.stamp_) return false;
            best = {cost_, current_, best.stamp};
            if (!search_.settle(node, best)) return false;
            break;
        }
        search_.ended_ = true;
        return true;
    }

    NodeId top() const { return current_; }
    void pop() { --budget_; }

    void push(NodeId state) {
        target_->stamp = search_.stamp_;
        search_.open_.push(target_->cost + search_.estimateFrom(States::nodeOf(state)), state);
    }

    void examine(bgl::Arc arc, NodeId state) {
        state_ = state;
        offer_ = cost_ + arc.edge->cost() + extraAt(arc.edge->target()) +
                 turning_.between(States::headingOf(arc.from), States::headingOf(state));
        best_ = &search_.records_[arc.edge->target()];
        target_ = isOutdone(state, offer_, *best_) ? nullptr : &recordOf(state);
    }

    boost::default_color_type targetColour() const {
        if (!target_ || target_->stamp > search_.stamp_) return boost::black_color;
        return target_->stamp == search_.stamp_ ? boost::gray_color : boost::white_color;
    }

    void reach(bgl::Arc arc) {
        target_->cost = offer_;
        target_->parent = arc.from;
        if (best_->stamp < search_.stamp_ || (best_->stamp == search_.stamp_ && offer_ < best_->cost))
            *best_ = {offer_, state_, search_.stamp_};
    }

    void reachAgain(bgl::Arc arc) {
        if (offer_ >= target_->cost) return;
        reach(arc);
        push(state_);
    }

private:
    Record& recordOf(NodeId state) { return search_.headed_[States::nodeOf(state)][States::headingOf(state)]; }

    bool isOutdone(NodeId state, Cost cost, const Record& best) const {
        return best.stamp >= search_.stamp_ && best.parent != state &&
               cost >= best.cost + turning_.handicap(States::headingOf(best.parent), States::headingOf(state));
    }

    AStar& search_;
    const Turning& turning_;
    std::size_t budget_;
    NodeId current_ = noNode;
    Cost cost_ = 0;
    // Of the current edge.
    NodeId state_ = noNode;
    Cost offer_ = 0;
    Record* target_ = nullptr;
    Record* best_ = nullptr;
};

void AStar::advanceTurning(std::size_t budget) {
    TurningRun(*this, budget).visit(bgl::HeadedGraph{{&setup_->view.graph()}, &*turning_});
}

} // namespace cairn
