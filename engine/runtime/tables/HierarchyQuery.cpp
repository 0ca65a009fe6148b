#include "engine/runtime/tables/Hierarchy.h"

namespace cairn {

class Hierarchy::Query {
public:
    std::optional<Path> run(const Hierarchy& hierarchy, const NavGraph& graph, NodeId from, NodeId to,
                            std::size_t& expanded) {
        hierarchy_ = &hierarchy;
        tree_ = &hierarchy.tree_;
        rows_ = 0;
        plan(climbs_[Up], from);
        plan(climbs_[Down], to);
        if (climbs_[Up].stages.back().front != climbs_[Down].stages.back().front) return std::nullopt;

        best_ = noWeight;
        search();
        expanded += rows_;
        if (best_ == noWeight) return std::nullopt;

        arcs_.clear();
        traceBack(Up);
        std::reverse(arcs_.begin(), arcs_.end());
        traceBack(Down);
        return hierarchy.makeups_.bytes() > 0 ? unpack(graph, from) : unfold(graph, from);
    }

private:
    struct Stage {
        const Front* front = nullptr;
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
        const Front* front;
        std::size_t pivot;
        std::size_t later;
        Way way;
    };

    struct Piece {
        Makeup makeup;
        std::uint32_t next;
    };

    void plan(Climb& climb, NodeId end) const {
        climb.stages.clear();
        std::size_t labels = 0;
        for (std::uint32_t index = hierarchy_->frontOf_.get(end); index != noFront;
             index = tree_->fronts[index].parent) {
            const Front& front = tree_->fronts[index];
            for (const Way way : {Up, Down})
                if (front.size < 64) prefetch(&hierarchy_->weights_[way][front.firstEntry]);
            prefetch(tree_->borderOf(front).data());
            climb.stages.push_back({&front, labels});
            labels += front.size;
        }
        climb.labels.resize(std::max(climb.labels.size(), labels + kernelPadding));
        const NodeId* pivots = &tree_->pivots[climb.stages.front().front->firstPivot];
        for (climb.startPosition = 0; pivots[climb.startPosition] != end;)
            ++climb.startPosition;
    }

    void search() {
        Climb &up = climbs_[Up], &down = climbs_[Down];
        std::array<std::size_t, 2> next{};
        while (next[Up] < up.stages.size()) {
            const Front *rising = up.stages[next[Up]].front, *falling = down.stages[next[Down]].front;
            if (rising != falling) {
                const Way lower = rising > falling ? Up : Down; // a front comes after its ancestors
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
        std::fill_n(labels, stage.front->size, noWeight);
        if (index == 0) return labels[climb.startPosition] = 0;
        const Stage& below = climb.stages[index - 1];
        const Weight* label = &climb.labels[below.firstLabel + below.front->pivots];
        Weight least = noWeight;
        for (const std::uint16_t position : tree_->borderOf(*below.front))
            least = std::min(least, labels[position] = *label++);
        return least;
    }

    void meet(std::array<std::size_t, 2> at) {
        const Stage &up = climbs_[Up].stages[at[Up]], &down = climbs_[Down].stages[at[Down]];
        const Weight *there = &climbs_[Up].labels[up.firstLabel], *onward = &climbs_[Down].labels[down.firstLabel];
        for (std::size_t position = 0; position < up.front->size; ++position) {
            if (there[position] + onward[position] >= best_) continue;
            best_ = there[position] + onward[position];
            meetingPosition_ = position;
            climbs_[Up].meetingStage = at[Up];
            climbs_[Down].meetingStage = at[Down];
        }
    }

    void relaxRows(Way way, std::size_t index) {
        const Stage& stage = climbs_[way].stages[index];
        const Front& front = *stage.front;
        Weight* labels = &climbs_[way].labels[stage.firstLabel];
        for (std::size_t pivot = 0; pivot < front.pivots; ++pivot) {
            if (labels[pivot] >= best_) continue;
            ++rows_;
            hierarchy_->kernels_.relax(labels + pivot + 1, &hierarchy_->weights_[way][front.rowOf(pivot)],
                                       labels[pivot], front.size - pivot - 1);
        }
    }

    /// Appends the arcs from the meeting back to one end. Each label came from the stage below or from an earlier
    /// pivot.
    void traceBack(Way way) {
        const Climb& climb = climbs_[way];
        std::size_t index = climb.meetingStage, position = meetingPosition_;
        while (index > 0 || position != climb.startPosition) {
            const Front& front = *climb.stages[index].front;
            const Weight* labels = &climb.labels[climb.stages[index].firstLabel];
            if (index > 0) {
                const Stage& below = climb.stages[index - 1];
                const auto lower = tree_->positionIn(indexOf(*below.front), position);
                if (lower && climb.labels[below.firstLabel + *lower] == labels[position]) {
                    --index;
                    position = *lower;
                    continue;
                }
            }
            std::size_t pivot = 0;
            while (labels[pivot] > labels[position] ||
                   labels[pivot] + hierarchy_->weights_[way][front.entry(pivot, position)] != labels[position])
                ++pivot;
            arcs_.push_back({&front, pivot, position, way});
            position = pivot;
        }
    }

    std::uint32_t indexOf(const Front& front) const {
        return static_cast<std::uint32_t>(&front - tree_->fronts.data());
    }

    std::optional<Path> unfold(const NavGraph& graph, NodeId start) const {
        Path path{{graph.spot(start)}, {}, best_};
        for (const Arc& arc : arcs_) {
            const End pivot{arc.pivot, tree_->nodeAt(*arc.front, arc.pivot)},
                later{arc.later, tree_->nodeAt(*arc.front, arc.later)};
            if (!hierarchy_->unfold(graph, indexOf(*arc.front), arc.way == Up ? pivot : later,
                                    arc.way == Up ? later : pivot,
                                    hierarchy_->weights_[arc.way][arc.front->entry(arc.pivot, arc.later)], path))
                return std::nullopt;
        }
        return path;
    }

    /// Opens all shortcuts side by side and not one after another, so that their trips to memory overlap.
    std::optional<Path> unpack(const NavGraph& graph, NodeId start) {
        pieces_.clear();
        pending_.clear();
        for (const Arc& step : arcs_) {
            const std::uint32_t arc = arcOf(step.front->entry(step.pivot, step.later), step.way);
            prefetch(&hierarchy_->makeups_[arc]);
            pending_.emplace_back(static_cast<std::uint32_t>(pieces_.size()), arc);
            pieces_.push_back({{}, static_cast<std::uint32_t>(pieces_.size() + 1)});
        }
        for (std::size_t i = 0; i < pending_.size(); ++i) {
            const auto [piece, arc] = pending_[i];
            const Makeup makeup = pieces_[piece].makeup = hierarchy_->makeups_[arc];
            if (makeup.isMove()) continue;
            if (pieces_.size() > graph.nodeCount()) return std::nullopt; // a forged file's shortcuts may go in circles
            const auto added = static_cast<std::uint32_t>(pieces_.size());
            const std::uint32_t down = makeup.first, up = makeup.arcUp();
            prefetch(&hierarchy_->makeups_[down]);
            prefetch(&hierarchy_->makeups_[up]);
            pieces_.push_back({{}, std::exchange(pieces_[piece].next, added)});
            pending_.emplace_back(piece, down);
            pending_.emplace_back(added, up);
        }

        Path path{std::vector<Spot>(pieces_.size() + 1), std::vector<MoveKind>(pieces_.size()), best_};
        path.cells.front() = graph.spot(start);
        for (std::size_t move = 0, piece = 0; move < pieces_.size(); ++move, piece = pieces_[piece].next) {
            const Makeup makeup = pieces_[piece].makeup;
            const Cell cell = cellOf(makeup.first);
            path.cells[move + 1] = {cell.x, cell.y, makeup.second};
            path.moves[move] = makeup.kind();
        }
        return path;
    }

    const Hierarchy* hierarchy_ = nullptr;
    const Dissection* tree_ = nullptr;
    std::array<Climb, 2> climbs_; ///< from the start by arcs up, and from the goal by arcs down
    Weight best_ = noWeight;
    std::size_t meetingPosition_ = 0;
    std::size_t rows_ = 0;
    std::vector<Arc> arcs_;
    std::vector<Piece> pieces_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> pending_; ///< a piece, and the arc that it stands for
};

std::optional<Path> Hierarchy::find(const NavGraph& graph, NodeId from, NodeId to, std::size_t& expanded) const {
    // A query never pauses, so each thread needs only one.
    thread_local Query query;
    return query.run(*this, graph, from, to, expanded);
}

} // namespace cairn
