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
    Cell cellAfter(Cell start, int mains, int others) const {
        return {start.x + mains * mainStep.x + others * otherStep.x,
                start.y + mains * mainStep.y + others * otherStep.y};
    }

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

/// How many steps from a cell stay in its chunk.
int roomInChunk(Cell cell, Cell step) {
    const int place = (step.x != 0 ? cell.x : cell.y) & (chunkSide - 1);
    return step.x + step.y > 0 ? chunkSide - 1 - place : place;
}

/// The same from the table, which it leaves only for stairs between floors and for the corners of `square-4`.
double costOnSquares(const OpenGraph& view, NodeId from, NodeId to, const EvenGround& even) {
    constexpr int worthSkipping = 3;
    const Cell start = cellOf(from);
    const SquareLine line(start, cellOf(to));
    const int duration = line.duration(), mainPeriod = line.mainPeriod, otherPeriod = 2 * line.most;
    const int lastBorder = duration - mainPeriod / 2;
    const int mainStride = line.mainStep.x + chunkSide * line.mainStep.y;
    const int otherStride = line.otherStep.x + chunkSide * line.otherStep.y;
    const unsigned mainBit = 1U << line.mainSide, otherBit = 1U << line.otherSide, cornerBit = 16U << line.quadrant;
    const unsigned unlisted = view.graph().grid().shape == Shape::Square4 ? cornerBit : 0;
    std::int64_t penaltyTime = 0;
    int floor = floorOf(from), steps = 0, now = 0, time = 0;
    int nextMain = mainPeriod / 2, nextOther = line.fewest > 0 ? line.most : duration;
    // Once for each page that the line enters.
    for (Cell at = start;;
         at = line.cellAfter(start, nextMain / mainPeriod, line.fewest > 0 ? nextOther / otherPeriod : 0)) {
        const EvenGround::Ground* entered = &even.at(at, floor);
        const int leaves = std::min({nextMain + roomInChunk(at, line.mainStep) * mainPeriod,
                                     nextOther + roomInChunk(at, line.otherStep) * otherPeriod, lastBorder});
        for (std::ptrdiff_t offset = 0; time < leaves;) {
            const EvenGround::Ground& ground = entered[offset];
            if (const int reach = ground.reach(line.quadrant); reach >= worthSkipping) {
                time = nextMain + (reach - 1) * mainPeriod;
                const int others = (time - nextOther + otherPeriod) / otherPeriod;
                nextMain = time + mainPeriod;
                nextOther += others * otherPeriod;
                offset += reach * mainStride + others * otherStride;
                continue;
            }
            // Masks, as no processor guesses which border comes next.
            const int crossesMain = -static_cast<int>(nextMain <= nextOther);
            const int crossesOther = -static_cast<int>(nextOther <= nextMain);
            const unsigned bit =
                nextMain == nextOther ? cornerBit : (mainBit & crossesMain) | (otherBit & crossesOther);
            time = std::min(nextMain, nextOther);
            penaltyTime += std::int64_t{time - now} * ground.penalty;
            now = time;
            nextMain += mainPeriod & crossesMain;
            nextOther += otherPeriod & crossesOther;
            if ((ground.level & ~ground.uneven & bit) == 0) [[unlikely]] {
                if (((ground.uneven | unlisted) & bit) == 0) return noWay;
                if ((ground.level & bit) == 0) {
                    const auto node = static_cast<NodeId>(nodeId(at, floor) + offset);
                    const Stride stride = strideOnSquares(view, node, std::countr_zero(bit), to);
                    if (stride.node == noNode) return noWay;
                    steps += stride.steps;
                    floor = floorOf(stride.node);
                    break;
                }
                ++steps;
            }
            offset += (mainStride & crossesMain) + (otherStride & crossesOther);
        }
        if (time >= lastBorder) break;
    }
    if (floor != floorOf(to)) return noWay;
    penaltyTime += std::int64_t{duration - now} * even.at(cellOf(to), floor).penalty;
    return costOf(view.graph(), line, {penaltyTime, steps});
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
