#include "engine/runtime/smoothing/StraightLine.h"

#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/grid/LineWalk.h"
#include "engine/runtime/smoothing/CrampedEnds.h"
#include "engine/runtime/smoothing/EvenGround.h"
#include "engine/runtime/smoothing/FineLine.h"

#include <bit>

namespace cairn {
namespace {

struct Stride {
    NodeId node = noNode;
    int steps = 0;
    Cost extra = 0;
};

/// One move of a line that ends at `last`, which is the only cell that may halt it.
Stride strideOnFoot(const OpenGraph& view, NodeId node, int direction, NodeId last) {
    const Edge* edge = node == noNode ? nullptr : view.onFoot(node, direction);
    if (!edge || (edge->target() != last && view.halts(edge->target()))) return {};
    return {edge->target(), edge->kind() == MoveKind::Step ? 1 : 0, view.extraAt(edge->target())};
}

/// On `square-4`, directions from 4 on lead both ways round a corner.
Stride strideOfLine(const OpenGraph& view, NodeId node, int direction, NodeId last) {
    if (direction < view.graph().grid().directionCount()) return strideOnFoot(view, node, direction, last);

    const auto wayRound = [&](int first, int second) {
        const Stride out = strideOnFoot(view, node, first, last), onward = strideOnFoot(view, out.node, second, last);
        return Stride{onward.node, out.steps + onward.steps, out.extra + onward.extra};
    };
    const int side = direction - 4, other = (side + 1) % 4;
    const Stride one = wayRound(side, other), two = wayRound(other, side);
    if (one.node != two.node) return {};
    return {one.node, std::min(one.steps, two.steps), std::min(one.extra, two.extra)};
}

/// At a corner of three hexes, the line touches or runs along the side between the two that it could go on into.
bool meetsBarrierAtTie(const OpenGraph& view, NodeId from, NodeId left, int side) {
    const Edge* right = view.onFoot(from, (side + 1) % 6);
    return right && barriersMet(view.graph(), left, right->target()).all != 0;
}

/// Whether they may change the moves or the corners of any cell in the node's chunk.
bool isNearClosedDoors(const OpenGraph& view, NodeId node) {
    if (view.closed() == 0) return false;
    const ChunkLayout layout = view.graph().grid().chunks();
    const auto isClosed = [&](LayerMask layers) { return (layers & view.closed()) != 0; };
    bool found = false;
    layout.forEachChunkIn(layout.squareOf(layout.chunkOf(cellOf(node))).grown(1), [&](int chunk) {
        for (const NavPage& page : view.graph().parts().chunks[chunk]->floors)
            found = found || !page.closers.empty() || std::ranges::any_of(page.layerSets, isClosed);
    });
    return found;
}

/// Follows a line through the table of even ground, and asks the view only what the table cannot tell. A cost changes
/// only where the ground does, so leaping over even ground cannot change it by a rounding.
template <int Sides>
class BodyWalk {
public:
    BodyWalk(const OpenGraph& view, double radius, const Stance& from, const Stance& to)
        : view_(view), grid_(view.graph().grid()), from_(from), to_(to), line_(grid_, from, to),
          length_(distance(from.point, to.point)),
          bodyAside_(static_cast<std::int64_t>((radius - clearanceSlack) * Line::asidePerCell(length_))),
          cornerAside_(static_cast<std::int64_t>(throughCorner * Line::asidePerCell(length_))),
          rim_(EvenGround::knowsRims(view.graph()) ? 0 : 1) {}

    /// A line along a border between hexes needs both sides, and pays half of each.
    double cost() {
        const auto leaning = [&](Lean lean) { return view_.isPlain() ? walk<true>(lean) : walk<false>(lean); };
        const double left = leaning(Lean::Left);
        return left != noWay && tied_ ? (left + leaning(Lean::Right)) / 2 : left;
    }

private:
    using Line = FineLine<Sides>;
    static constexpr bool isHex = Line::isHex;
    static constexpr int zigzag = isHex ? 1 : 0; ///< how far the cells between two may lie outside their box
    static constexpr int worthLeaping = 4 + zigzag;
    /// So near to a corner of squares, a line goes through it. Lines between centres are never nearer and yet miss.
    static constexpr double throughCorner = 5e-5;

    struct Position {
        Axial cell;
        std::int64_t aside = 0;
    };

    Cell cellAt(Axial cell) const {
        const Axial at = line_.origin + cell;
        return isHex ? grid_.cellOf(at) : Cell{at.q, at.r};
    }

    static Cell inChunk(Cell cell) { return {cell.x & (chunkSide - 1), cell.y & (chunkSide - 1)}; }
    CellRect trustedCells() const { return CellRect{0, 0, chunkSide, chunkSide}.grown(-rim_); }

    /// Whether conditions may change the moves or the corners of these cells.
    bool isNearMarks(CellRect cells) const {
        const Mobility& agent = view_.graph().mobility();
        return view_.conditions() &&
               view_.conditions()->marksAnyIn(cells.grown(agent.radius + 2 * agent.size - 1).clipped(grid_.bounds()));
    }

    /// A line that crosses no wall comes nearest to one at its own ends or at the wall's, and a body is at most a cell
    /// wide. So only the corners of the cells that it crosses matter.
    bool clears(NodeId node, Position at, unsigned corners, bool areWalls) {
        unsigned near = 0;
        for (int corner = 0; corner < Sides; ++corner)
            near |= (std::abs(at.aside + line_.corners[corner]) < bodyAside_ ? 1U : 0U) << corner;
        for (near &= corners; near != 0; near &= near - 1) {
            const int corner = std::countr_zero(near);
            if (!line_.passesBy(at.cell, corner) || (!areWalls && !wallEndsAt(view_, node, corner))) continue;
            if (line_.joinsCentres()) return false;
            if (!crampedEnds_) crampedEnds_.emplace(view_, from_, to_);
            if (!crampedEnds_->excuse(grid_.centre(cellOf(node)) + grid_.corner(corner))) return false;
        }
        return true;
    }

    /// A later cell of the line, within the reach of even ground; or the same, if none is far enough away.
    Position leap(Position at, int reach, std::int64_t lean) {
        const Cell from = cellAt(at.cell), here = inChunk(from), whole = cellOf(to_.node);
        const CellRect room = CellRect::of(here).grown(reach - 1).clipped(trustedCells());
        const int left = line_.rowsLeft(at.cell);
        const auto rowsWithin = [&](int way, int before, int after) {
            return way == 0 ? left : ((way < 0 ? before : after) - zigzag) * left / std::abs(way);
        };
        int rows = std::min({left - 1, rowsWithin(whole.x - from.x, here.x - room.left, room.right - 1 - here.x),
                             rowsWithin(whole.y - from.y, here.y - room.top, room.bottom - 1 - here.y)});
        const Axial ahead = Line::offset(line_.ahead), across = Line::offset(line_.across);
        for (const std::int64_t width = line_.steps[line_.across]; rows >= 2; rows = rows * 3 / 4) {
            // In that row, the line crosses the cell whose centre is the nearest to it.
            const std::int64_t aside = at.aside + rows * line_.steps[line_.ahead];
            const auto back = static_cast<int>((aside + width / 2 - lean + (rows + 2) * width) / width) - rows - 2;
            const Axial cell = at.cell + Axial{rows * ahead.q - back * across.q, rows * ahead.r - back * across.r};
            const Cell to = cellAt(cell), there{here.x + to.x - from.x, here.y + to.y - from.y};
            if (!room.grown(-zigzag).contains(here)) break;
            if (room.grown(-zigzag).contains(there) &&
                !isNearMarks(CellRect::of(from).united(CellRect::of(to)).grown(zigzag)))
                return {cell, aside - back * width};
        }
        return at;
    }

    /// For a move that the table does not list as a walk or step on one floor.
    Stride strideOffTheTable(NodeId node, int direction, NodeId onward, bool asBaked, unsigned corners) const {
        const EvenGround::Page& page = EvenGround::around(view_.graph(), node);
        const EvenGround::Ground& ground = page[indexInPage(node)];
        if (direction < grid_.directionCount() && ((ground.level | ground.uneven) >> direction & 1) == 0) return {};
        if (grid_.shape == Shape::Square4 && asBaked && corners == 0 && pageOf(onward) == pageOf(node) &&
            (ground.uneven | page[indexInPage(onward)].uneven) == 0)
            return {onward};
        return strideOfLine(view_, node, direction, to_.node);
    }

    template <bool Plain>
    double walk(Lean leaning) {
        const std::int64_t lean = leaning == Lean::Left ? 0 : 1;
        const std::int64_t firstTurn = lean - line_.corners[Line::turned(line_.firstExit, 1)];
        const std::int64_t secondTurn = lean - line_.corners[Line::turned(line_.firstExit, 2)];
        const NavGraph& graph = view_.graph();
        Position at{{}, line_.asideAtStart()};
        Cell cell = cellOf(from_.node);
        int floor = floorOf(from_.node), steps = 0;
        const EvenGround::Page* page = &EvenGround::around(graph, from_.node);
        bool nearDoors = !Plain && isNearClosedDoors(view_, from_.node);
        const EvenGround::Ground* ground = &(*page)[indexInChunk(cell)];
        double meanPenalty = ground->penalty;
        Cost extra = 0;
        for (;;) {
            const bool asBaked = Plain || (!nearDoors && !isNearMarks(CellRect::of(cell)));
            if (ground->reach >= worthLeaping && asBaked) {
                if (const Position far = leap(at, ground->reach, lean); far.cell != at.cell) {
                    at = far;
                    cell = cellAt(at.cell);
                    ground = &(*page)[indexInChunk(cell)];
                    continue;
                }
            }
            const bool trusted = asBaked && (rim_ == 0 || trustedCells().contains(inChunk(cell)));
            const unsigned corners = trusted ? ground->corners : EvenGround::unsure | ((1U << Sides) - 1);
            if (corners != 0 && !clears(nodeId(cell, floor), at, corners, (corners & EvenGround::unsure) == 0))
                return noWay;
            if (at.cell == line_.last) break;

            const int turns = (at.aside < firstTurn ? 1 : 0) + (isHex && at.aside < secondTurn ? 1 : 0);
            const auto& exit = line_.exits[turns];
            int direction = exit.side;
            Position next{at.cell + exit.offset, at.aside + exit.aside};
            if (!isHex && std::abs(at.aside - firstTurn) <= cornerAside_ && at.cell.q != line_.last.q &&
                at.cell.r != line_.last.r) {
                next = {next.cell + line_.exits[1 - turns].offset, next.aside + line_.exits[1 - turns].aside};
                direction = 4 + line_.firstExit;
            }
            const Cell onward = cellAt(next.cell);
            int onwardFloor = floor;
            if (asBaked && (ground->level >> direction & 1) != 0) [[likely]] {
                steps += ground->uneven >> direction & 1;
            } else {
                const Stride stride =
                    strideOffTheTable(nodeId(cell, floor), direction, nodeId(onward, floor), asBaked, corners);
                if (stride.node == noNode) return noWay;
                onwardFloor = floorOf(stride.node);
                steps += stride.steps;
                extra += stride.extra;
            }
            if (isHex && lean == 0 && at.aside + line_.corners[Line::turned(direction, 1)] == 0) {
                tied_ = true;
                if (corners != 0 &&
                    meetsBarrierAtTie(view_, nodeId(cell, floor), nodeId(onward, onwardFloor), direction))
                    return noWay;
            }
            if (((onward.x ^ cell.x) | (onward.y ^ cell.y)) >> chunkShift != 0 || onwardFloor != floor) [[unlikely]] {
                floor = onwardFloor;
                page = &EvenGround::around(graph, nodeId(onward, floor));
                nearDoors = !Plain && isNearClosedDoors(view_, nodeId(onward, floor));
            }
            const Penalty before = ground->penalty;
            ground = &(*page)[indexInChunk(onward)];
            meanPenalty += (ground->penalty - before) * exit.shareBeyond(at.cell);
            at = next;
            cell = onward;
        }
        if (floor != floorOf(to_.node)) return noWay;
        return length_ * (10 + meanPenalty / penaltyScale) + steps * graph.mobility().stepCost + costValue(extra);
    }

    const OpenGraph& view_;
    const Grid& grid_;
    const Stance& from_;
    const Stance& to_;
    Line line_;
    double length_;
    std::int64_t bodyAside_;
    std::int64_t cornerAside_;
    int rim_; ///< how many cells along a chunk's border have corners that the table cannot tell
    bool tied_ = false;
    std::optional<CrampedEnds> crampedEnds_;
};

/// `noWay` unless both ends lie on one walk or step.
double squeezedCost(const OpenGraph& view, const Stance& from, const Stance& to) {
    constexpr double onTheMove = 1e-3;
    const NavGraph& graph = view.graph();
    const Point one = graph.grid().centre(cellOf(from.node)), other = graph.grid().centre(cellOf(to.node));
    const int direction = graph.grid().directionTo(cellOf(from.node), cellOf(to.node));
    if (direction < 0 || !withinReach(from.point, one, other, onTheMove) ||
        !withinReach(to.point, one, other, onTheMove))
        return noWay;
    const Stride move = strideOnFoot(view, from.node, direction, to.node);
    if (move.node != to.node) return noWay;
    const auto toBorder = [&](const Stance& end) {
        return distance(end.point, (one + other) * 0.5) * (10 + penaltyValue(graph.surface(end.node).penalty));
    };
    return toBorder(from) + toBorder(to) + move.steps * graph.mobility().stepCost + costValue(move.extra);
}

} // namespace

double straightWalkCost(const OpenGraph& view, const Stance& from, const Stance& to, double radius) {
    const double cost = view.graph().grid().isHex() ? BodyWalk<6>(view, radius, from, to).cost()
                                                    : BodyWalk<4>(view, radius, from, to).cost();
    return cost == noWay && dot(to.point - from.point, to.point - from.point) < 3 ? squeezedCost(view, from, to) : cost;
}

} // namespace cairn
