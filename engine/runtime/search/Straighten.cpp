#include "engine/runtime/search/Straighten.h"

#include "engine/runtime/tables/EvenGround.h"

namespace cairn {
namespace {

/// The shortest way over open ground takes two neighbouring directions, so many moves of each.
struct TwoDirections {
    std::array<int, 2> direction{};
    std::array<int, 2> count{};
};

TwoDirections directionsFor(const Grid& grid, Axial way) {
    const int across = way.q >= 0 ? 0 : 2, down = way.r >= 0 ? 1 : 3, x = std::abs(way.q), y = std::abs(way.r);
    if (grid.shape == Shape::Square4) return {{across, down}, {x, y}};
    if (grid.shape == Shape::Square8) {
        const int diagonal = 4 + ((across + 1) % 4 == down ? across : down);
        return {{x >= y ? across : down, diagonal}, {std::abs(x - y), std::min(x, y)}};
    }
    for (int side = 0;; ++side) {
        const Axial one = grid.offset(side), next = grid.offset((side + 1) % 6);
        const int first = way.q * next.r - way.r * next.q, second = one.q * way.r - one.r * way.q;
        if (first >= 0 && second >= 0) return {{side, (side + 1) % 6}, {first, second}};
    }
}

class Straightener {
public:
    Straightener(const OpenGraph& view, const Path& path, const std::function<bool(NodeId)>& accepts,
                 const EvenGround* even)
        : view_(view), graph_(view.graph()), grid_(graph_.grid()), path_(path), accepts_(accepts), even_(even),
          readsTable_(even && !accepts && view.closed() == 0), diagonal_(toCost(grid_.diagonalCost)) {}

    Path run() {
        result_.cells.reserve(path_.cells.size());
        result_.moves.reserve(path_.moves.size());
        result_.cells.push_back(path_.cells.front());
        result_.cost = path_.cost;
        const std::size_t moves = path_.moves.size();
        if (!even_)
            straightenBetween(0, moves);
        else if (moves < shortestWorthIt || !costsAsOpenGround() || !followLine(0, moves))
            straightenWideOpenParts();
        return std::move(result_);
    }

private:
    static constexpr std::size_t shortestWorthIt = 3; ///< moves; fewer cannot stray a whole cell

    bool costsAsOpenGround() const {
        const Penalty penalty = graph_.surface(nodeAt(0)).penalty;
        const Cost straight = crossingCost(grid_.costs, lengthOf(wayBetween(0, path_.moves.size())), penalty, penalty);
        return std::abs(path_.cost - straight) <= std::ssize(path_.moves); // each edge is rounded
    }

    void straightenWideOpenParts() {
        constexpr std::size_t stride = EvenGround::blockSide;
        const std::size_t moves = path_.moves.size();
        std::size_t done = 0;
        for (std::size_t at = 0; at < moves; at += stride) {
            if (!even_->isWideOpen(path_.cells[at].cell())) continue;
            const std::size_t from = at - std::min(at - done, stride);
            while (at < moves && even_->isWideOpen(path_.cells[at].cell()))
                at += stride;
            keep(done, from - done);
            straightenBetween(from, done = std::min(at, moves));
        }
        keep(done, moves - done);
    }

    void straightenBetween(std::size_t from, std::size_t last) {
        while (from < last) {
            const std::size_t end = endOfShortestWalk(from, last);
            for (std::size_t span = end - from; from < end; span = std::min(2 * span, end - from)) {
                while (span >= shortestWorthIt && !followLine(from, from + span))
                    span /= 2;
                if (span < shortestWorthIt) keep(from, span = std::min(2 * shortestWorthIt, end - from));
                from += span;
            }
            if (from < last && path_.moves[from] != MoveKind::Walk) keep(from++, 1);
        }
    }

    void keep(std::size_t from, std::size_t moves) {
        const auto first = static_cast<std::ptrdiff_t>(from), last = static_cast<std::ptrdiff_t>(from + moves);
        result_.cells.insert(result_.cells.end(), path_.cells.begin() + first + 1, path_.cells.begin() + last + 1);
        result_.moves.insert(result_.moves.end(), path_.moves.begin() + first, path_.moves.begin() + last);
    }

    Axial wayBetween(std::size_t from, std::size_t to) const {
        return grid_.axial(path_.cells[to].cell()) - grid_.axial(path_.cells[from].cell());
    }

    Cost lengthOf(Axial way) const {
        const int x = std::abs(way.q), y = std::abs(way.r);
        if (grid_.isHex()) return sideLength * ((x + y + std::abs(way.q + way.r)) / 2);
        if (grid_.shape == Shape::Square4) return sideLength * (x + y);
        return sideLength * std::abs(x - y) + diagonal_ * std::min(x, y);
    }

    /// How far the path goes on by walks that are together as short as open ground would allow.
    std::size_t endOfShortestWalk(std::size_t from, std::size_t last) const {
        std::size_t end = from;
        for (Cost length = 0; end < last && path_.moves[end] == MoveKind::Walk; ++end) {
            length += lengthOf(wayBetween(end, end + 1));
            if (length != lengthOf(wayBetween(from, end + 1))) break;
        }
        return end;
    }

    NodeId nodeAt(std::size_t index) const {
        const Spot spot = path_.cells[index];
        return even_ && !even_->isStacked(spot.cell()) ? nodeId(spot.cell(), 0) : graph_.surfaceAt(placeOf(spot));
    }

    NodeId walk(NodeId from, int direction, Penalty penalty) const {
        if (readsTable_) {
            const Cell cell = cellOf(from);
            if (even_->goesOn(cell, floorOf(from), direction))
                return nodeId(grid_.neighbour(cell, direction), floorOf(from));
            if (!even_->isStacked(cell)) return noNode;
        }
        const Edge* edge = view_.onFoot(from, direction);
        const bool even = edge && edge->kind() == MoveKind::Walk && graph_.surface(edge->target()).penalty == penalty;
        return even && (!accepts_ || accepts_(edge->target())) ? edge->target() : noNode;
    }

    /// Appends the cells along the line between two of the path's, if they are all as even as its start. The path is a
    /// cheapest one, so they cost no less than it does; where it is as even, they cost the same.
    bool followLine(std::size_t from, std::size_t to) {
        const TwoDirections way = directionsFor(grid_, wayBetween(from, to));
        const auto moves = static_cast<std::size_t>(way.count[0] + way.count[1]);
        if (moves == to - from && (way.count[0] == 0 || way.count[1] == 0)) {
            keep(from, moves);
            return true;
        }
        NodeId node = nodeAt(from);
        const Penalty penalty = graph_.surface(node).penalty;
        for (std::size_t index = to; penalty != graph_.lowestPenalty() && index > from; --index)
            if (graph_.surface(nodeAt(index)).penalty != penalty) return false;
        const std::size_t before = result_.cells.size();
        const int total = way.count[0] + way.count[1], z = path_.cells[from].z;
        for (std::array<int, 2> taken{}; taken != way.count && node != noNode;) {
            // How far to one side each choice would leave us, where `total` is one cell.
            const int off = taken[0] * way.count[1] - taken[1] * way.count[0];
            const std::array after{std::abs(off + way.count[1]), std::abs(off - way.count[0])};
            int choice = after[0] <= after[1] ? 0 : 1;
            NodeId next = walk(node, way.direction[choice], penalty);
            if (next == noNode && 2 * after[choice = 1 - choice] <= total)
                next = walk(node, way.direction[choice], penalty);
            ++taken[choice];
            node = next;
            result_.cells.push_back({cellOf(node).x, cellOf(node).y, z});
        }
        result_.cells.resize(node == noNode ? before : result_.cells.size());
        result_.moves.resize(result_.cells.size() - 1, MoveKind::Walk);
        return node != noNode;
    }

    const OpenGraph& view_;
    const NavGraph& graph_;
    const Grid& grid_;
    const Path& path_;
    const std::function<bool(NodeId)>& accepts_;
    const EvenGround* even_;
    bool readsTable_;
    Cost diagonal_;
    Path result_;
};

} // namespace

void straighten(const OpenGraph& view, Path& path, const std::function<bool(NodeId)>& accepts, const EvenGround* even) {
    // One who pays to turn is right to take each direction once.
    if (path.cells.empty() || view.graph().mobility().turnCost > 0) return;
    path = Straightener(view, path, accepts, even).run();
}

} // namespace cairn
