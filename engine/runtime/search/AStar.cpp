#include "engine/runtime/search/AStar.h"

#include "engine/runtime/search/BoostVisit.h"

namespace cairn {

class AStar::Run : public bgl::Visit<Run> {
public:
    Run(AStar& search, std::size_t budget) : Visit(*search.setup_), search_(search), budget_(budget) {}

    bool empty() {
        if (budget_ == 0) return true;
        while (!search_.open_.empty()) {
            current_ = search_.open_.pop();
            Record& record = search_.records_[current_];
            if (record.stamp != search_.stamp_) continue; // a cheaper entry has settled it already
            if (record.cost > setup().costLimit) continue;
            cost_ = record.cost;
            ++search_.expanded_;
            if (!search_.settle(current_, record)) return false;
            break;
        }
        search_.ended_ = true;
        return true;
    }

    NodeId top() const { return current_; }
    void pop() { --budget_; }

    void push(NodeId node) {
        target_->stamp = search_.stamp_;
        search_.open_.push(target_->cost + estimate(node), node);
    }

    void examine(bgl::Arc arc, NodeId node) {
        target_ = &search_.records_[node];
        offer_ = cost_ + arc.edge->cost() + setup().view.extraAt(node);
    }

    boost::default_color_type targetColour() const {
        if (target_->stamp < search_.stamp_) return boost::white_color;
        return target_->stamp == search_.stamp_ ? boost::gray_color : boost::black_color;
    }

    void reach(bgl::Arc arc) {
        target_->cost = offer_;
        target_->parent = arc.from;
    }

    void reachAgain(bgl::Arc arc) {
        if (offer_ >= target_->cost) return;
        reach(arc);
        push(arc.edge->target());
    }

private:
    AStar& search_;
    std::size_t budget_;
    NodeId current_ = noNode;
    Cost cost_ = 0;
    // Of the current edge.
    Cost offer_ = 0;
    Record* target_ = nullptr;
};

void AStar::begin(Setup setup) {
    if (stamp_ > std::numeric_limits<std::uint32_t>::max() - 4) {
        records_.clear();
        headed_.clear();
        stamp_ = 0;
    }
    stamp_ += 2;
    open_.clear();
    settled_.clear();
    expanded_ = 0;
    found_ = ended_ = false;
    records_[setup.start] = {0, noNode, stamp_};
    turning_.reset();
    NodeId state = setup.start;
    if (setup.view.graph().mobility().turnCost > 0) {
        turning_.emplace(setup.view.graph());
        state = bgl::HeadedGraph::stateOf(setup.start, setup.heading);
        headed_[setup.start][setup.heading] = records_[setup.start];
        records_[setup.start].parent = state;
    }
    open_.push(setup.estimate(setup.start), state);
    setup_ = std::move(setup);
}

bool AStar::advance(std::size_t budget) {
    if (ended_ || !setup_) return true;
    if (turning_)
        advanceTurning(budget);
    else
        Run(*this, budget).visit(bgl::Graph{&setup_->view.graph()});
    return ended_;
}

Cost AStar::costTo(NodeId node) const {
    const Record& record = records_.get(node);
    return record.stamp > stamp_ ? record.cost : noCost;
}

NodeId AStar::stateBefore(NodeId state) const {
    using States = bgl::HeadedGraph;
    return (turning_ ? headed_.get(States::nodeOf(state))[States::headingOf(state)] : records_.get(state)).parent;
}

Path AStar::pathTo(NodeId node) const {
    if (!setup_) return {};
    std::vector<NodeId> states;
    for (NodeId state = cheapestStateAt(node); state != noNode; state = stateBefore(state))
        states.push_back(state);
    return pathBackAlong(setup_->view, std::move(states), records_.get(node).cost);
}

} // namespace cairn
