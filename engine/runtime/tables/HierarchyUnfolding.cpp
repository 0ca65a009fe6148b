#include "engine/runtime/tables/HierarchyUnfolding.h"

namespace cairn {

void Hierarchy::Unfolding::begin(const Hierarchy& hierarchy, const NavGraph& graph) {
    hierarchy_ = &hierarchy;
    graph_ = &graph;
    pieces_.clear();
    pending_.clear();
}

bool Hierarchy::Unfolding::addArc(std::uint32_t index, const View& front, std::size_t pivot, std::size_t later,
                                  Way way) {
    const End low{pivot, front.nodes[pivot]},
        high{later, front.firstContent ? noNode : hierarchy_->nodeAt(front, later)};
    return way == Up ? addEntry(index, front, low, high) : addEntry(index, front, high, low);
}

bool Hierarchy::Unfolding::addWay(NodeId from, NodeId to, Weight weight) {
    return from == to ? weight == 0 : addMoves(shortWay_.find(*graph_, from, to, weight));
}

bool Hierarchy::Unfolding::addMoves(std::span<const Edge* const> way) {
    for (const Edge* move : way)
        append(ArcContent::of(*graph_, *move));
    return !way.empty();
}

/// One of the two ends is a pivot of the front.
bool Hierarchy::Unfolding::addEntry(std::uint32_t index, const View& front, End from, End to) {
    if (pieces_.size() > graph_->nodeCount()) return false; // a forged file's shortcuts may double at every level
    const Way way = from.position < to.position ? Up : Down;
    const std::size_t entry = front.entry(std::min(from.position, to.position), std::max(from.position, to.position));
    if (front.firstContent) {
        const std::uint32_t arc = arcOf(*front.firstContent + entry, way);
        prefetch(&hierarchy_->built_->contents[arc]);
        pending_.emplace_back(static_cast<std::uint32_t>(pieces_.size()), arc);
        append({});
        return true;
    }
    const Weight weight = front.weights[way][entry];
    // A way as cheap as open ground is found sooner by walking it than by reading the fronts under it.
    if (hierarchy_->built_->contents.bytes() == 0 && addMoves(shortWay_.walk(*graph_, from.node, to.node, weight)))
        return true;
    if (const Edge* edge = OpenGraph(*graph_).edgeBetween(from.node, to.node); edge && edge->cost() == weight) {
        append(ArcContent::of(*graph_, *edge));
        return true;
    }
    return lookUnder(index, front, from, to, weight);
}

/// Looks in a front and under it for the pivot through which a shortcut was made.
bool Hierarchy::Unfolding::lookUnder(std::uint32_t index, const View& front, End from, End to, Weight weight) {
    if (front.bare) return addWay(from.node, to.node, weight);
    const Weight *down = front.weights[Down] + from.position - 1, *up = front.weights[Up] + to.position - 1;
    const std::size_t candidates = std::min({from.position, to.position, std::size_t{front.pivots}});
    for (std::size_t pivot = 0, row = 0; pivot < candidates; row += front.size - 2 - pivot++) {
        if (down[row] + up[row] != weight) continue;
        const End middle{pivot, front.nodes[pivot]};
        return addEntry(index, front, from, middle) && addEntry(index, front, middle, to);
    }
    return hierarchy_->anyChild(index, [&](std::uint32_t child) {
        const View below = hierarchy_->view(child);
        const auto first = below.positionOf(from.position);
        const auto second = first ? below.positionOf(to.position) : std::nullopt;
        return second && lookUnder(child, below, {*first, from.node}, {*second, to.node}, weight);
    });
}

/// Opens all arcs side by side and not one after another, so that their trips to memory overlap.
std::optional<Path> Hierarchy::Unfolding::finish(NodeId start, Weight cost) {
    const LargeArray<ArcContent>& contents = hierarchy_->built_->contents;
    for (std::size_t i = 0; i < pending_.size(); ++i) {
        const auto [piece, arc] = pending_[i];
        const ArcContent content = pieces_[piece].content = contents[arc];
        if (content.isMove()) continue;
        if (pieces_.size() > graph_->nodeCount()) return std::nullopt; // a forged file's shortcuts may go in circles
        const auto added = static_cast<std::uint32_t>(pieces_.size());
        const std::uint32_t down = content.first, up = content.arcUp();
        prefetch(&contents[down]);
        prefetch(&contents[up]);
        pieces_.push_back({{}, std::exchange(pieces_[piece].next, added)});
        pending_.emplace_back(piece, down);
        pending_.emplace_back(added, up);
    }

    Path path{std::vector<Spot>(pieces_.size() + 1), std::vector<MoveKind>(pieces_.size()), cost};
    path.cells.front() = graph_->spot(start);
    const bool stale = hierarchy_->staleHeights_;
    for (std::size_t move = 0, piece = 0; move < pieces_.size(); ++move, piece = pieces_[piece].next) {
        const ArcContent content = pieces_[piece].content;
        const Cell cell = cellOf(content.first);
        path.cells[move + 1] = {cell.x, cell.y, stale ? graph_->surface(content.target()).gap.top : content.second};
        path.moves[move] = content.kind();
    }
    return path;
}

} // namespace cairn
