#include "engine/runtime/smoothing/StraightLine.h"

#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/grid/LineWalk.h"
#include "engine/runtime/smoothing/Clearance.h"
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
        : view_(view), grid_(view.graph().grid()), from_(from.node), to_(to.node), line_(grid_, from, to),
          clearance_(view, radius, from, to), length_(distance(from.point, to.point)),
          bodyAside_(static_cast<std::int64_t>((radius - Clearance::slack) * Line::asidePerCell(length_))),
          cornerAside_(isHex ? 0 : static_cast<std::int64_t>(throughCorner * Line::asidePerCell(length_))) {}

    /// A line along a border between hexes needs both sides, and pays half of each.
    double cost() {
        const double left = walk(Lean::Left);
        return left != noWay && tied_ ? (left + walk(Lean::Right)) / 2 : left;
    }

private:
    using Line = FineLine<Sides>;
    static constexpr bool isHex = Line::isHex;
    static constexpr int zigzag = isHex ? 1 : 0; ///< how far the cells between two may lie outside their box
    static constexpr int worthLeaping = 3 + zigzag;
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

    bool clears(NodeId node, unsigned corners, std::int64_t aside) {
        unsigned near = 0;
        for (int corner = 0; corner < Sides; ++corner)
            near |= (std::abs(aside + line_.corners[corner]) < bodyAside_ ? 1U : 0U) << corner;
        for (near &= corners; near != 0; near &= near - 1)
            if (!clearance_.passes(node, std::countr_zero(near))) return false;
        return true;
    }

    /// Goes on to a cell of the line that is within the reach of even ground, if there is one far enough away.
    bool leap(Position& at, int reach, std::int64_t lean) const {
        const Cell from = cellAt(at.cell);
        const Cell here{from.x & (chunkSide - 1), from.y & (chunkSide - 1)};
        const CellRect room = CellRect::of(here).grown(reach - 1).clipped({1, 1, chunkSide - 1, chunkSide - 1});
        const Axial ahead = Line::offset(line_.ahead), across = Line::offset(line_.across);
        int rows = std::min(reach - 1 - zigzag, line_.rowsLeft(at.cell) - 1);
        if (!isHex)
            rows = std::min(rows, ahead.q + ahead.r > 0 ? chunkSide - 2 - (ahead.q * here.x + ahead.r * here.y)
                                                        : -1 - (ahead.q * here.x + ahead.r * here.y));
        for (const std::int64_t width = line_.steps[line_.across]; rows >= 2; rows /= 2) {
            // In that row, the line crosses the cell whose centre is the nearest to it.
            const std::int64_t aside = at.aside + rows * line_.steps[line_.ahead];
            const auto back = static_cast<int>((aside + width / 2 - lean + (rows + 2) * width) / width) - rows - 2;
            const Axial cell = at.cell + Axial{rows * ahead.q - back * across.q, rows * ahead.r - back * across.r};
            const Cell to = cellAt(cell), there{here.x + to.x - from.x, here.y + to.y - from.y};
            const CellRect box = CellRect::of(here).united(CellRect::of(there)).grown(zigzag);
            if (box.clipped(room) != box || isNearMarks(CellRect::of(from).united(CellRect::of(to)).grown(zigzag)))
                continue;
            at = {cell, aside - back * width};
            return true;
        }
        return false;
    }

    /// Whether conditions may change the moves or the corners of these cells.
    bool isNearMarks(CellRect cells) const {
        const Mobility& agent = view_.graph().mobility();
        return view_.conditions() &&
               view_.conditions()->marksAnyIn(cells.grown(agent.radius + 2 * agent.size - 1).clipped(grid_.bounds()));
    }

    double walk(Lean leaning) {
        const std::int64_t lean = leaning == Lean::Left ? 0 : 1;
        const int firstExit = line_.firstExit;
        const std::int64_t firstCorner = line_.corners[Line::turned(firstExit, 1)];
        const std::int64_t secondCorner = line_.corners[Line::turned(firstExit, 2)];
        Position at{{}, line_.asideAtStart()};
        NodeId node = from_;
        const EvenGround::Page* page = &EvenGround::around(view_.graph(), node);
        bool nearDoors = isNearClosedDoors(view_, node);
        double meanPenalty = (*page)[indexInPage(node)].penalty;
        int steps = 0;
        Cost extra = 0;
        for (;;) {
            const EvenGround::Ground ground = (*page)[indexInPage(node)];
            const bool asBaked = !nearDoors && !isNearMarks(CellRect::of(cellAt(at.cell)));
            if (ground.reach >= worthLeaping && asBaked && leap(at, ground.reach, lean)) {
                node = nodeId(cellAt(at.cell), floorOf(node));
                continue;
            }
            if ((ground.corners != 0 || !asBaked) && !clears(node, asBaked ? ground.corners : ~0U, at.aside))
                return noWay;
            if (at.cell == line_.last) break;

            const int passed =
                (at.aside + firstCorner < lean ? 1 : 0) + (isHex && at.aside + secondCorner < lean ? 1 : 0);
            int side = Line::turned(firstExit, passed), direction = side;
            Position next{at.cell + Line::offset(side), at.aside + line_.steps[side]};
            if (!isHex && std::abs(at.aside + firstCorner) <= cornerAside_ && at.cell.q != line_.last.q &&
                at.cell.r != line_.last.r) {
                const int other = Line::turned(firstExit, 1 - passed);
                next = {next.cell + Line::offset(other), next.aside + line_.steps[other]};
                direction = 4 + firstExit;
            }
            NodeId onward = nodeId(cellAt(next.cell), floorOf(node));
            if (asBaked && (ground.level >> direction & 1) != 0) {
                steps += ground.uneven >> direction & 1;
            } else if (direction < 4 || grid_.shape != Shape::Square4 || ground.corners != 0 || !asBaked ||
                       !isFlatCorner(*page, node, onward)) {
                if (direction < Sides && ((ground.level | ground.uneven) >> direction & 1) == 0) return noWay;
                const Stride stride = strideOfLine(view_, node, direction, to_);
                if (stride.node == noNode) return noWay;
                onward = stride.node;
                steps += stride.steps;
                extra += stride.extra;
            }
            if (isHex && lean == 0 && at.aside + line_.corners[Line::turned(side, 1)] == 0) {
                tied_ = true;
                if ((ground.corners != 0 || !asBaked) && meetsBarrierAtTie(view_, node, onward, side)) return noWay;
            }
            if (pageOf(onward) != pageOf(node)) {
                page = &EvenGround::around(view_.graph(), onward);
                nearDoors = isNearClosedDoors(view_, onward);
            }
            if (const Penalty change = (*page)[indexInPage(onward)].penalty - ground.penalty; change != 0)
                meanPenalty += change * line_.shareBeyond(at.cell, side);
            at = next;
            node = onward;
        }
        if (node != to_) return noWay;
        return length_ * (10 + meanPenalty / penaltyScale) + steps * view_.graph().mobility().stepCost +
               costValue(extra);
    }

    /// Of a corner that no wall ends at, and so within a page.
    static bool isFlatCorner(const EvenGround::Page& page, NodeId one, NodeId other) {
        return (page[indexInPage(one)].uneven | page[indexInPage(other)].uneven) == 0;
    }

    const OpenGraph& view_;
    const Grid& grid_;
    NodeId from_;
    NodeId to_;
    Line line_;
    Clearance clearance_;
    double length_;
    std::int64_t bodyAside_;
    std::int64_t cornerAside_;
    bool tied_ = false;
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
    const NavGraph& graph = view.graph();
    if (sameCell(from.node, to.node))
        return from.node != to.node
                   ? noWay
                   : distance(from.point, to.point) * (10 + penaltyValue(graph.surface(to.node).penalty));
    const double cost =
        graph.grid().isHex() ? BodyWalk<6>(view, radius, from, to).cost() : BodyWalk<4>(view, radius, from, to).cost();
    return cost == noWay && dot(to.point - from.point, to.point - from.point) < 3 ? squeezedCost(view, from, to) : cost;
}

} // namespace cairn
