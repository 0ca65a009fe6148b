#include "engine/runtime/smoothing/StraightLine.h"

#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/grid/LineWalk.h"
#include "engine/runtime/tables/EvenGround.h"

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

/// On squares, directions from 4 on lead through a corner.
Stride strideOnSquares(const OpenGraph& view, NodeId node, int direction, NodeId last) {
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

/// A line on squares, in whole numbers, so that skipping even ground cannot change its cost by a rounding. It crosses
/// `most` borders one way and `fewest` the other, at times that count from 0 to `duration()`.
struct SquareLine {
    SquareLine(Cell from, Cell to) {
        const int dx = to.x - from.x, dy = to.y - from.y;
        const int across = dx >= 0 ? 0 : 2, down = dy >= 0 ? 1 : 3;
        const Cell sideways{dx >= 0 ? 1 : -1, 0}, upright{0, dy >= 0 ? 1 : -1};
        const bool flat = std::abs(dx) >= std::abs(dy);
        most = std::max(std::abs(dx), std::abs(dy));
        fewest = std::min(std::abs(dx), std::abs(dy));
        quadrant = (across + 1) % 4 == down ? across : down;
        mainSide = flat ? across : down;
        otherSide = flat ? down : across;
        mainStep = flat ? sideways : upright;
        otherStep = flat ? upright : sideways;
        mainPeriod = 2 * std::max(fewest, 1);
    }

    int duration() const { return most * mainPeriod; }

    int most = 0;
    int fewest = 0;
    int quadrant = 0;
    int mainSide = 0;
    int otherSide = 0;
    Cell mainStep;
    Cell otherStep;
    int mainPeriod = 0; ///< the time from one main border to the next; between the others it is `2 * most`
};

/// What a line has met so far.
struct LineTally {
    std::int64_t penaltyTime = 0;
    int steps = 0;
    Cost extra = 0;
};

double costOf(const NavGraph& graph, const SquareLine& line, const LineTally& tally) {
    const double length = std::sqrt(line.most * line.most + line.fewest * line.fewest);
    const double penalty =
        static_cast<double>(tally.penaltyTime) / (static_cast<double>(line.duration()) * penaltyScale);
    return length * (10 + penalty) + tally.steps * graph.mobility().stepCost + costValue(tally.extra);
}

/// Asks the graph about every move.
double costOnSquares(const OpenGraph& view, NodeId node, NodeId to) {
    const NavGraph& graph = view.graph();
    const SquareLine line(cellOf(node), cellOf(to));
    const int duration = line.duration();
    LineTally tally;
    int now = 0;
    for (int nextMain = line.mainPeriod / 2, nextOther = line.fewest > 0 ? line.most : duration; nextMain < duration;) {
        const int time = std::min(nextMain, nextOther);
        const int direction = nextMain == nextOther ? 4 + line.quadrant
                              : time == nextMain    ? line.mainSide
                                                    : line.otherSide;
        const Stride stride = strideOnSquares(view, node, direction, to);
        if (stride.node == noNode) return noWay;
        tally.penaltyTime += std::int64_t{time - now} * graph.surface(node).penalty;
        tally.steps += stride.steps;
        tally.extra += stride.extra;
        node = stride.node;
        now = time;
        if (nextMain == time) nextMain += line.mainPeriod;
        if (nextOther == time) nextOther += 2 * line.most;
    }
    if (node != to) return noWay;
    tally.penaltyTime += std::int64_t{duration - now} * graph.surface(node).penalty;
    return costOf(graph, line, tally);
}

/// The same from the table, which it leaves only for stairs between floors and for the corners of `square-4`.
double costOnSquares(const OpenGraph& view, NodeId from, NodeId to, const EvenGround& even) {
    constexpr int worthSkipping = 3;
    Cell at = cellOf(from);
    const SquareLine line(at, cellOf(to));
    const int duration = line.duration(), otherPeriod = 2 * line.most;
    const unsigned mainBit = 1U << line.mainSide, otherBit = 1U << line.otherSide, cornerBit = 16U << line.quadrant;
    const unsigned unlisted = view.graph().grid().shape == Shape::Square4 ? cornerBit : 0;
    LineTally tally;
    int floor = floorOf(from), now = 0;
    for (int nextMain = line.mainPeriod / 2, nextOther = line.fewest > 0 ? line.most : duration; nextMain < duration;) {
        const EvenGround::Ground ground = even.at(at, floor);
        int mains = 0, others = 0;
        if (const int reach = ground.reach(line.quadrant); reach >= worthSkipping) {
            const int time = nextMain + (reach - 1) * line.mainPeriod;
            if (time + line.mainPeriod > duration) break;
            mains = reach;
            others = (time - nextOther + otherPeriod) / otherPeriod;
        } else {
            const int time = std::min(nextMain, nextOther);
            mains = nextMain == time ? 1 : 0;
            others = nextOther == time ? 1 : 0;
            const unsigned bit = mains == others ? cornerBit : (mainBit & -mains) | (otherBit & -others);
            if ((ground.level & bit) != 0) [[likely]] {
                tally.steps += (ground.uneven & bit) != 0 ? 1 : 0;
            } else {
                if (((ground.uneven | unlisted) & bit) == 0) return noWay;
                const Stride stride = strideOnSquares(view, nodeId(at, floor), std::countr_zero(bit), to);
                if (stride.node == noNode) return noWay;
                tally.steps += stride.steps;
                floor = floorOf(stride.node);
            }
            tally.penaltyTime += std::int64_t{time - now} * ground.penalty;
            now = time;
        }
        nextMain += mains * line.mainPeriod;
        nextOther += others * otherPeriod;
        at.x += mains * line.mainStep.x + others * line.otherStep.x;
        at.y += mains * line.mainStep.y + others * line.otherStep.y;
    }
    if (floor != floorOf(to)) return noWay;
    tally.penaltyTime += std::int64_t{duration - now} * even.at(at, floor).penalty;
    return costOf(view.graph(), line, tally);
}

Stride strideOnHexes(const OpenGraph& view, NodeId node, int side, NodeId last, const EvenGround* even) {
    if (!even) return strideOnFoot(view, node, side, last);
    const EvenGround::Ground& ground = even->at(cellOf(node), floorOf(node));
    const int uneven = ground.uneven >> side & 1;
    if ((ground.level >> side & 1) != 0)
        return {nodeId(view.graph().grid().neighbour(cellOf(node), side), floorOf(node)), uneven};
    return uneven != 0 ? strideOnFoot(view, node, side, last) : Stride{};
}

/// At a corner of three hexes, the line touches or runs along the side between the two that it could go on into.
bool meetsBarrierAtTie(const OpenGraph& view, NodeId from, NodeId left, int side) {
    const Edge* right = view.onFoot(from, (side + 1) % 6);
    return right && barriersMet(view.graph(), left, right->target()).all != 0;
}

double leaningCost(const OpenGraph& view, NodeId from, NodeId to, Lean lean, bool& tied, const EvenGround* even) {
    const NavGraph& graph = view.graph();
    const Grid& grid = graph.grid();
    NodeId node = from;
    double travelled = 0, meanPenalty = 0;
    int steps = 0;
    Cost extra = 0;
    const auto penalty = [&] {
        return even ? even->at(cellOf(node), floorOf(node)).penalty : graph.surface(node).penalty;
    };
    for (LineWalk walk(grid, cellOf(from), cellOf(to), lean); !walk.done();) {
        const auto crossing = walk.next();
        const Stride stride = strideOnHexes(view, node, crossing.side, to, even);
        if (stride.node == noNode) return noWay;
        if (crossing.tied && lean == Lean::Left && meetsBarrierAtTie(view, node, stride.node, crossing.side))
            return noWay;
        meanPenalty += (crossing.at - travelled) * penalty();
        travelled = crossing.at;
        tied = tied || crossing.tied;
        steps += stride.steps;
        extra += stride.extra;
        node = stride.node;
    }
    if (node != to) return noWay;
    meanPenalty += (1 - travelled) * penalty();
    const double length = distance(grid.centre(cellOf(from)), grid.centre(cellOf(to)));
    return length * (10 + meanPenalty / penaltyScale) + steps * graph.mobility().stepCost + costValue(extra);
}

} // namespace

double straightLineCostOrNoWay(const OpenGraph& view, NodeId from, NodeId to, const EvenGround* even) {
    if (sameCell(from, to)) return from == to ? 0 : noWay;
    if (!view.isPlain()) even = nullptr;
    if (!view.graph().grid().isHex())
        return even ? costOnSquares(view, from, to, *even) : costOnSquares(view, from, to);
    bool tied = false;
    const double left = leaningCost(view, from, to, Lean::Left, tied, even);
    if (left == noWay || !tied) return left;
    return (left + leaningCost(view, from, to, Lean::Right, tied, even)) / 2;
}

} // namespace cairn
