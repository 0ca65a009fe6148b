#include "engine/runtime/search/AStar.h"

#include "engine/runtime/graph/BoostGraph.h"
#include "engine/runtime/tables/Landmarks.h"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/filtered_graph.hpp>

namespace cairn {
namespace {

struct ArcFilter {
    const AStar::Setup* setup = nullptr;
    bool operator()(bgl::Arc arc) const {
        return setup->view.allows(arc.from, *arc.edge) && (!setup->corridor || setup->corridor(arc.edge->target()));
    }
};

} // namespace

/// A* as Boost builds it, on `breadth_first_visit` with a priority queue for its buffer. `astar_search` itself would
/// reset every vertex, and could stop only by throwing; this buffer just says that it is empty.
class AStar::Run {
public:
    using value_type = NodeId;
    using size_type = std::size_t;

    Run(AStar& search, const Setup& setup, std::size_t budget)
        : search_(search), setup_(setup), budget_(budget),
          goalValues_(setup.landmarks ? setup.landmarks->of(setup.goal) : nullptr) {}

    template <class Graph>
    void visit(const Graph& graph) {
        const NodeId* noSources = nullptr; // the start is already on the open list
        boost::breadth_first_visit(graph, noSources, noSources, *this, Visitor{{}, this}, Colours{this});
    }

    bool empty() {
        if (budget_ == 0) return true;
        while (!search_.open_.empty()) {
            current_ = search_.open_.pop();
            Record& record = search_.records_[current_];
            if (record.stamp != search_.stamp_) continue; // a cheaper entry has settled it already
            if (record.cost > setup_.costLimit) continue;
            settle(record);
            if (current_ != setup_.goal) return false;
            search_.found_ = true;
            break;
        }
        search_.ended_ = true;
        return true;
    }
    NodeId top() const { return current_; }
    void pop() { --budget_; }
    void push(NodeId node) {
        target_->stamp = search_.stamp_;
        Cost estimate = setup_.estimate(node);
        if (goalValues_)
            estimate = std::max(estimate, setup_.landmarks->lowerBound(setup_.landmarks->of(node), goalValues_));
        search_.open_.push(target_->cost + estimate, node);
    }

    boost::default_color_type targetColour() const {
        if (target_->stamp < search_.stamp_) return boost::white_color;
        return target_->stamp == search_.stamp_ ? boost::gray_color : boost::black_color;
    }

private:
    struct Visitor : boost::default_bfs_visitor {
        Run* run;
        // NOLINTBEGIN(readability-identifier-naming): Boost calls these.
        void examine_edge(bgl::Arc arc, const auto& /*graph*/) const {
            run->target_ = &run->search_.records_[arc.edge->target()];
        }
        void tree_edge(bgl::Arc arc, const auto& /*graph*/) const { run->reachBy(arc); }
        void gray_target(bgl::Arc arc, const auto& /*graph*/) const {
            if (run->cost_ + arc.edge->cost() >= run->target_->cost) return;
            run->reachBy(arc);
            run->push(arc.edge->target());
        }
        // NOLINTEND(readability-identifier-naming)
    };

    /// Boost asks only for the colour of the target of the current edge. Stamps are set on push and on settling.
    struct Colours {
        using key_type = NodeId;
        using value_type = boost::default_color_type;
        using reference = value_type;
        using category = boost::read_write_property_map_tag;
        Run* run;

        friend value_type get(Colours colours, NodeId /*node*/) { return colours.run->targetColour(); }
        friend void put(Colours /*colours*/, NodeId /*node*/, value_type /*colour*/) {}
    };

    void reachBy(bgl::Arc arc) {
        target_->cost = cost_ + arc.edge->cost();
        target_->parent = arc.from;
    }

    void settle(Record& record) {
        ++record.stamp;
        cost_ = record.cost;
        ++search_.expanded_;
        if (setup_.recordSettled) search_.settled_.push_back(current_);
    }

    AStar& search_;
    const Setup& setup_;
    std::size_t budget_;
    const std::int32_t* goalValues_;
    NodeId current_ = noNode;
    Cost cost_ = 0;
    Record* target_ = nullptr;
};

void AStar::begin(Setup setup) {
    if (stamp_ > std::numeric_limits<std::uint32_t>::max() - 4) {
        records_.clear();
        stamp_ = 0;
    }
    stamp_ += 2;
    open_.clear();
    settled_.clear();
    expanded_ = 0;
    found_ = ended_ = false;
    records_[setup.start] = {0, noNode, stamp_};
    open_.push(setup.estimate(setup.start), setup.start);
    setup_ = std::move(setup);
}

bool AStar::advance(std::size_t budget) {
    if (ended_ || !setup_) return true;
    const Setup& setup = *setup_;
    const bgl::Graph graph{&setup.view.graph()};
    Run run(*this, setup, budget);
    if (setup.corridor || setup.view.closed() != 0)
        run.visit(boost::filtered_graph<bgl::Graph, ArcFilter>(graph, ArcFilter{&setup}));
    else
        run.visit(graph);
    return ended_;
}

Cost AStar::costTo(NodeId node) const {
    const Record& record = records_.get(node);
    return record.stamp > stamp_ ? record.cost : noCost;
}

Path AStar::pathTo(NodeId node) const {
    if (!setup_) return {};
    std::vector<NodeId> nodes;
    for (; node != noNode; node = records_.get(node).parent)
        nodes.push_back(node);
    std::reverse(nodes.begin(), nodes.end());
    return Path::through(setup_->view, nodes);
}

} // namespace cairn
