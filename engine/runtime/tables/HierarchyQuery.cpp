#include "engine/runtime/tables/HierarchyUnfolding.h"

namespace cairn {

class Hierarchy::Query {
public:
    std::optional<Path> run(const Hierarchy& hierarchy, const NavGraph& graph, NodeId from, NodeId to,
                            std::size_t& expanded) {
        hierarchy_ = &hierarchy;
        graph_ = &graph;
        rows_ = 0;
        if (!plan(climbs_[Up], from) || !plan(climbs_[Down], to) ||
            climbs_[Up].stages.back().index != climbs_[Down].stages.back().index)
            return std::nullopt;

        best_ = noWeight;
        search();
        expanded += rows_;
        if (best_ == noWeight) return std::nullopt;

        arcs_.clear();
        const Exit first = traceBack(Up);
        std::reverse(arcs_.begin(), arcs_.end());
        const Exit last = traceBack(Down);
        unfolding_.begin(hierarchy, graph);
        const auto unfold = [&](const Arc& arc) {
            return unfolding_.addArc(arc.stage->index, arc.stage->front, arc.pivot, arc.later, arc.way);
        };
        if (!unfolding_.addWay(from, first.node, first.weight) || !std::ranges::all_of(arcs_, unfold) ||
            !unfolding_.addWay(last.node, to, last.weight))
            return std::nullopt;
        return unfolding_.finish(from, best_);
    }

private:
    struct Stage {
        View front;
        std::uint32_t index = noFront;
        std::size_t firstLabel = 0;
    };

    /// One end's way to the top. A label is the least cost so far between that end and a position in a front.
    struct Climb {
        std::vector<Stage> stages;
        std::vector<Weight> labels;
        std::size_t startPosition = 0;
        std::size_t meetingStage = 0;
    };

    /// An arc of the path, between two positions of a front.
    struct Arc {
        const Stage* stage;
        std::size_t pivot;
        std::size_t later;
        Way way;
    };

    /// Where the arcs end. From there the path goes on through a bare front to the query's own end.
    struct Exit {
        NodeId node;
        Weight weight;
    };

    bool plan(Climb& climb, NodeId end) const {
        climb.stages.clear();
        std::size_t labels = 0;
        for (std::uint32_t index = hierarchy_->frontOf(end); index != noFront;
             index = climb.stages.back().front.parent) {
            const View& front = climb.stages.emplace_back(Stage{hierarchy_->view(index), index, labels}).front;
            for (const Way way : {Up, Down})
                if (front.size < 64) prefetch(front.weights[way]);
            prefetch(front.border);
            labels += front.size;
        }
        if (climb.stages.empty()) return false;
        climb.labels.resize(std::max(climb.labels.size(), labels + kernelPadding));
        const NodeId* pivots = climb.stages.front().front.nodes;
        for (climb.startPosition = 0; pivots[climb.startPosition] != end;)
            ++climb.startPosition;
        return true;
    }

    void search() {
        Climb &up = climbs_[Up], &down = climbs_[Down];
        std::array<std::size_t, 2> next{};
        while (next[Up] < up.stages.size()) {
            if (up.stages[next[Up]].index != down.stages[next[Down]].index) {
                const Way lower = up.stages.size() - next[Up] > down.stages.size() - next[Down] ? Up : Down;
                enter(climbs_[lower], next[lower]);
                relaxRows(lower, next[lower]++);
                continue;
            }
            const Weight leastUp = enter(up, next[Up]), leastDown = enter(down, next[Down]);
            if (leastUp + leastDown >= best_) return;
            meet(next); // an early path lets more rows be passed over
            relaxRows(Up, next[Up]);
            relaxRows(Down, next[Down]);
            meet(next);
            ++next[Up];
            ++next[Down];
        }
    }

    /// Takes over the labels of the border of the stage below, and returns the least.
    Weight enter(Climb& climb, std::size_t index) const {
        const Stage& stage = climb.stages[index];
        Weight* labels = &climb.labels[stage.firstLabel];
        std::fill_n(labels, stage.front.size, noWeight);
        if (index == 0) return labels[climb.startPosition] = 0;
        const Stage& below = climb.stages[index - 1];
        const Weight* label = &climb.labels[below.firstLabel + below.front.pivots];
        Weight least = noWeight;
        for (const std::uint16_t position : below.front.borderInParent())
            least = std::min(least, labels[position] = *label++);
        return least;
    }

    void meet(std::array<std::size_t, 2> at) {
        const Stage &up = climbs_[Up].stages[at[Up]], &down = climbs_[Down].stages[at[Down]];
        const Weight *there = &climbs_[Up].labels[up.firstLabel], *onward = &climbs_[Down].labels[down.firstLabel];
        for (std::size_t position = 0; position < up.front.size; ++position) {
            if (there[position] + onward[position] >= best_) continue;
            best_ = there[position] + onward[position];
            meetingPosition_ = position;
            climbs_[Up].meetingStage = at[Up];
            climbs_[Down].meetingStage = at[Down];
        }
    }

    void relaxRows(Way way, std::size_t index) {
        const Stage& stage = climbs_[way].stages[index];
        const View& front = stage.front;
        Weight* labels = &climbs_[way].labels[stage.firstLabel];
        if (front.bare) {
            bareMoves_.load(*graph_, hierarchy_->nodesOf(front), front.pivots, way == Down);
            bareMoves_.flood(climbs_[way].startPosition, labels);
            rows_ += front.pivots;
            return;
        }
        for (std::size_t pivot = 0; pivot < front.pivots; ++pivot) {
            if (labels[pivot] >= best_) continue;
            ++rows_;
            hierarchy_->kernels_.relax(labels + pivot + 1, front.weights[way] + front.rowOf(pivot), labels[pivot],
                                       front.size - pivot - 1);
        }
    }

    /// Appends the arcs from the meeting back to one end. Each label came from the stage below or from an earlier
    /// pivot.
    Exit traceBack(Way way) {
        const Climb& climb = climbs_[way];
        std::size_t index = climb.meetingStage, position = meetingPosition_;
        while (index > 0 || (position != climb.startPosition && !climb.stages[0].front.bare)) {
            const View& front = climb.stages[index].front;
            const Weight* labels = &climb.labels[climb.stages[index].firstLabel];
            if (index > 0) {
                const Stage& below = climb.stages[index - 1];
                const auto lower = below.front.positionOf(position);
                if (lower && climb.labels[below.firstLabel + *lower] == labels[position]) {
                    --index;
                    position = *lower;
                    continue;
                }
            }
            std::size_t pivot = 0;
            while (labels[pivot] > labels[position] ||
                   labels[pivot] + front.weights[way][front.entry(pivot, position)] != labels[position])
                ++pivot;
            arcs_.push_back({&climb.stages[index], pivot, position, way});
            position = pivot;
        }
        return {hierarchy_->nodeAt(climb.stages[0].front, position), climb.labels[position]};
    }

    const Hierarchy* hierarchy_ = nullptr;
    const NavGraph* graph_ = nullptr;
    std::array<Climb, 2> climbs_; ///< from the start by arcs up, and from the goal by arcs down
    Weight best_ = noWeight;
    std::size_t meetingPosition_ = 0;
    std::size_t rows_ = 0;
    std::vector<Arc> arcs_;
    FrontMoves bareMoves_;
    Unfolding unfolding_;
};

struct HierarchyScratch : Hierarchy::Query {};

std::optional<Path> Hierarchy::find(const NavGraph& graph, NodeId from, NodeId to, std::size_t& expanded,
                                    std::shared_ptr<HierarchyScratch>& scratch) const {
    // Not a `thread_local`, whose storage MinGW frees before the destructor runs (GCC bug 80816).
    if (!scratch) scratch = std::make_shared<HierarchyScratch>();
    return scratch->run(*this, graph, from, to, expanded);
}

} // namespace cairn
