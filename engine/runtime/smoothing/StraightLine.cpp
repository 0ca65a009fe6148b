#include "engine/runtime/smoothing/StraightLine.h"

#include "engine/runtime/graph/Obstacle.h"
#include "engine/runtime/grid/LineWalk.h"

namespace cairn {
namespace {

constexpr std::int64_t finePerCell = 3 << 18;
constexpr double clearanceSlack = 1e-4;

struct FineAxial {
    std::int64_t q = 0;
    std::int64_t r = 0;
};

struct Stride {
    NodeId node = noNode;
    int steps = 0;
    Cost extra = 0;
};

class BodyWalk {
public:
    BodyWalk(const OpenGraph& view, Stance from, Stance to)
        : view_(view), grid_(view.graph().grid()), from_(from), to_(to), sides_(grid_.sideCount()) {}

    double cost() {
        const FineAxial start = offsetOf(from_), end = offsetOf(to_);
        const Axial cells = grid_.axial(cellOf(to_.node)) - grid_.axial(cellOf(from_.node));
        way_ = {cells.q * finePerCell + end.q - start.q, cells.r * finePerCell + end.r - start.r};
        startAside_ = -aside(start);
        for (int side = 0; side < sides_; ++side) {
            const Axial both = grid_.offset((side + sides_ - 1) % sides_) + grid_.offset(side);
            const std::int64_t part = finePerCell / (sides_ / 2);
            corners_[side] = aside({both.q * part, both.r * part});
        }
        for (int side = 0; side < sides_; ++side)
            if (corners_[side] < corners_[(side + 1) % sides_] &&
                corners_[(side + sides_ - 1) % sides_] >= corners_[side])
                firstExit_ = side;
        const double left = walk(Lean::Left);
        if (left == noWay) return squeezedCost();
        return tied_ ? (left + walk(Lean::Right)) / 2 : left;
    }

private:
    std::int64_t aside(FineAxial place) const { return way_.q * place.r - way_.r * place.q; }

    FineAxial offsetOf(const Stance& stance) const {
        Point offset = stance.point - grid_.centre(cellOf(stance.node));
        double reach = 0;
        for (int side = 0; side < sides_; ++side)
            reach = std::max(reach, dot(offset, grid_.towards(side)));
        if (reach > 0.49999) offset = offset * (0.49999 / reach);
        const Point q = grid_.towards(0), r = grid_.towards(1);
        const double scale = finePerCell / (q.x * r.y - q.y * r.x);
        return {std::llround((offset.x * r.y - offset.y * r.x) * scale),
                std::llround((q.x * offset.y - q.y * offset.x) * scale)};
    }

    Stride stride(NodeId node, int direction) const {
        const Edge* edge = node == noNode ? nullptr : view_.onFoot(node, direction);
        if (!edge || (edge->target() != to_.node && view_.halts(edge->target()))) return {};
        return {edge->target(), edge->kind() == MoveKind::Step ? 1 : 0, view_.extraAt(edge->target())};
    }

    Stride throughCorner(NodeId node, int side) const {
        if (grid_.shape == Shape::Square8) return stride(node, 4 + side);
        const auto wayRound = [&](int first, int second) {
            const Stride out = stride(node, first), onward = stride(out.node, second);
            return Stride{onward.node, out.steps + onward.steps, out.extra + onward.extra};
        };
        const Stride one = wayRound(side, (side + 1) % 4), two = wayRound((side + 1) % 4, side);
        if (one.node != two.node) return {};
        return {one.node, std::min(one.steps, two.steps), std::min(one.extra, two.extra)};
    }

    bool isWallCorner(NodeId node, int corner) const {
        NodeId at = node;
        for (int turn = 0; turn < sides_; turn += sides_ / 2 - 1) {
            const Edge* edge = view_.onFoot(at, (corner + sides_ - 1 + turn) % sides_);
            if (!edge) return true;
            at = edge->target();
        }
        return at != node;
    }

    bool clears(NodeId node) const {
        const double radius = view_.graph().mobility().bodyRadius;
        for (int corner = 0; corner < sides_; ++corner) {
            const Point at = grid_.centre(cellOf(node)) + grid_.corner(corner);
            const double gap = distanceToSegment(at, from_.point, to_.point) + clearanceSlack;
            if (gap >= radius || excuses(from_, at, gap) || excuses(to_, at, gap)) continue;
            if (isWallCorner(node, corner)) return false;
        }
        return true;
    }

    bool excuses(const Stance& end, Point corner, double gap) const {
        if (distance(end.point, corner) <= gap) return true;
        const Point centre = grid_.centre(cellOf(end.node));
        for (int side = 0; side < sides_; ++side) {
            const Point normal = grid_.towards(side);
            if (0.5 - dot(end.point - centre, normal) <= gap && std::abs(dot(corner - centre, normal) - 0.5) < 1e-6 &&
                !view_.onFoot(end.node, side))
                return true;
        }
        return false;
    }

    double squeezedCost() const {
        const Point one = grid_.centre(cellOf(from_.node)), other = grid_.centre(cellOf(to_.node));
        const int direction = grid_.directionTo(cellOf(from_.node), cellOf(to_.node));
        if (direction < 0 || !withinReach(from_.point, one, other, 1e-3) || !withinReach(to_.point, one, other, 1e-3))
            return noWay;
        const Stride move = stride(from_.node, direction);
        if (move.node != to_.node) return noWay;
        const Point border = (one + other) * 0.5;
        const auto half = [&](const Stance& end) {
            return distance(end.point, border) * (10 + penaltyValue(view_.graph().surface(end.node).penalty));
        };
        return half(from_) + half(to_) + move.steps * view_.graph().mobility().stepCost + costValue(move.extra);
    }

    double walk(Lean lean) {
        const NavGraph& graph = view_.graph();
        const std::int64_t bias = lean == Lean::Left ? 0 : 1;
        NodeId node = from_.node;
        double penalty = graph.surface(node).penalty, surcharges = 0;
        for (std::int64_t centre = startAside_; clears(node);) {
            if (sameCell(node, to_.node))
                return node != to_.node ? noWay
                                        : distance(from_.point, to_.point) * (10 + penalty / penaltyScale) + surcharges;
            int side = firstExit_;
            while (centre + corners_[(side + 1) % sides_] < bias)
                side = (side + 1) % sides_;
            const bool tied = lean == Lean::Left && centre + corners_[(side + 1) % sides_] == 0;
            const bool diagonal = tied && sides_ == 4;
            const Stride move = diagonal ? throughCorner(node, side) : stride(node, side);
            if (move.node == noNode) return noWay;
            if (tied && !diagonal) {
                tied_ = true;
                const Edge* right = view_.onFoot(node, (side + 1) % 6);
                if (right && barriersMet(graph, move.node, right->target()).all != 0) return noWay;
            }
            if (const Penalty change = graph.surface(move.node).penalty - graph.surface(node).penalty; change != 0) {
                const Point normal = grid_.towards(side);
                const double left = dot(to_.point - grid_.centre(cellOf(node)), normal) - 0.5;
                penalty += change * std::clamp(left / std::max(dot(to_.point - from_.point, normal), 1e-9), 0.0, 1.0);
            }
            surcharges += move.steps * graph.mobility().stepCost + costValue(move.extra);
            const Axial step = grid_.offset(diagonal ? 4 + side : side);
            centre += aside({step.q * finePerCell, step.r * finePerCell});
            node = move.node;
        }
        return noWay;
    }

    const OpenGraph& view_;
    const Grid& grid_;
    Stance from_;
    Stance to_;
    int sides_;
    FineAxial way_;
    std::int64_t startAside_ = 0;
    std::array<std::int64_t, maxSides> corners_{};
    int firstExit_ = 0;
    bool tied_ = false;
};

} // namespace

double straightWalkCost(const OpenGraph& view, Stance from, Stance to) {
    return BodyWalk(view, from, to).cost();
}

} // namespace cairn
