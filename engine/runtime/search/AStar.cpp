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
            arriveAt(current_);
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
        search_.open_.push(target_->cost + search_.estimateFrom(node), node);
    }

    void examine(bgl::Arc arc, NodeId node) {
        target_ = &search_.records_[node];
        offer_ = cost_ + arc.edge->cost() + extraAt(node);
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

void AStar::aimAt(std::shared_ptr<const EndSet> goals) {
    setup_->goals = std::move(goals);
    setup_->byDistances = false;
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
    std::ranges::reverse(states);
    if (!turning_) return Path::through(setup_->view, states);
    using States = bgl::HeadedGraph;
    const NavGraph& graph = setup_->view.graph();
    Path path{{}, {}, records_.get(node).cost};
    for (std::size_t i = 0; i < states.size(); ++i) {
        const NodeId to = States::nodeOf(states[i]);
        path.cells.push_back(graph.spot(to));
        if (i == 0) continue;
        // Only a link can run beside another move.
        const bool byLink = States::headingOf(states[i]) == 0;
        const auto edges = graph.edges(States::nodeOf(states[i - 1]));
        path.moves.push_back(std::ranges::find_if(edges, [&](const Edge& edge) {
                                 return edge.target() == to && (edge.kind() == MoveKind::Link) == byLink;
                             })->kind());
    }
    return path;
}

} // namespace cairn
