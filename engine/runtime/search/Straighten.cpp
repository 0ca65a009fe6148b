#include "engine/runtime/search/Straighten.h"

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
    Straightener(const OpenGraph& view, const Path& path, const std::function<bool(NodeId)>& accepts)
        : view_(view), graph_(view.graph()), grid_(graph_.grid()), path_(path), accepts_(accepts),
          diagonal_(toCost(grid_.diagonalCost)) {}

    Path run() {
        result_.cells.reserve(path_.cells.size());
        result_.moves.reserve(path_.moves.size());
        result_.cells.push_back(path_.cells.front());
        result_.cost = path_.cost;
        straightenBetween(0, path_.moves.size());
        return std::move(result_);
    }

private:
    static constexpr std::size_t shortestWorthIt = 3; ///< moves; fewer cannot stray a whole cell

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

    NodeId nodeAt(std::size_t index) const { return graph_.surfaceAt(placeOf(path_.cells[index])); }

    /// Moves `at` by one walk to ground of this penalty, if there is such.
    bool walk(Cell& at, int& floor, int direction, Penalty penalty) const {

        const Edge* edge = view_.onFoot(nodeId(at, floor), direction);
        if (!edge || edge->kind() != MoveKind::Walk || graph_.surface(edge->target()).penalty != penalty ||
            view_.halts(edge->target()) || view_.extraAt(edge->target()) > 0 || (accepts_ && !accepts_(edge->target())))
            return false;
        floor = floorOf(edge->target());
        at = grid_.neighbour(at, direction);
        return true;
    }

    /// Writes the cells after `start` to `out`. `off` is how far they lie to one side, where `total` is one cell.
    bool traceLine(NodeId start, const TwoDirections& way, Spot* out) const {
        const NavSurface& ground = graph_.surface(start);
        const int first = way.count[0], second = way.count[1], total = first + second, z = ground.gap.top;
        const std::array drifts{second, -first};
        Cell at = cellOf(start);
        for (int floor = floorOf(start), off = 0, move = 0; move < total; ++move) {
            int choice = 2 * off + second > first ? 1 : 0;
            if (!walk(at, floor, way.direction[choice], ground.penalty)) {
                choice = 1 - choice;
                if (2 * std::abs(off + drifts[choice]) > total ||
                    !walk(at, floor, way.direction[choice], ground.penalty))
                    return false;
            }
            off += drifts[choice];
            out[move] = {at.x, at.y, z};
        }
        return true;
    }

    /// Appends the cells along the line between two of the path's, if they are all as even as its start. The path is a
    /// cheapest one, so they cost no less than it does; where it is as even, they cost the same.
    bool followLine(std::size_t from, std::size_t to) {
        const TwoDirections way = directionsFor(grid_, wayBetween(from, to));
        const std::size_t moves = way.count[0] + way.count[1];
        if (moves == to - from && (way.count[0] == 0 || way.count[1] == 0)) {
            keep(from, moves);
            return true;
        }
        const NodeId start = nodeAt(from);
        line_.resize(std::max(line_.size(), moves));
        if (!traceLine(start, way, line_.data()) || moves == 0 || line_[moves - 1] != path_.cells[to]) return false;
        const Penalty penalty = graph_.surface(start).penalty;
        for (std::size_t index = to; penalty != graph_.lowestPenalty() && index > from; --index)
            if (graph_.surface(nodeAt(index)).penalty != penalty) return false;
        result_.cells.insert(result_.cells.end(), line_.begin(), line_.begin() + static_cast<std::ptrdiff_t>(moves));
        result_.moves.resize(result_.cells.size() - 1, MoveKind::Walk);
        return true;
    }

    const OpenGraph& view_;
    const NavGraph& graph_;
    const Grid& grid_;
    const Path& path_;
    const std::function<bool(NodeId)>& accepts_;
    Cost diagonal_;
    std::vector<Spot> line_;
    Path result_;
};

} // namespace

void straighten(const OpenGraph& view, Path& path, const std::function<bool(NodeId)>& accepts) {
    // One who pays to turn is right to take each direction once.
    if (path.cells.empty() || view.graph().mobility().turnCost > 0) return;
    path = Straightener(view, path, accepts).run();
}

} // namespace cairn
