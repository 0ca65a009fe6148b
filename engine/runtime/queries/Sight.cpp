#include "engine/runtime/queries/Sight.h"

#include "engine/runtime/grid/LineWalk.h"
#include "engine/runtime/queries/SightSweep.h"

namespace cairn {

/// One line, followed cell by cell with one lean. It reads heights at exact fractions, so both directions agree.
class Sight::Ray {
public:
    using Stop = std::optional<SightStop>;

    Ray(const Sight& sight, NodeId from, NodeId to, Lean lean)
        : sight_(sight), graph_(sight.view_.graph()), from_(from), to_(to), cell_(cellOf(from)),
          walk_(graph_.grid(), cell_, cellOf(to), lean), eye_(sight.eyeOver(from)),
          rise_(graph_.surface(to).gap.top - graph_.surface(from).gap.top), height_(eye_) {}

    bool done() const { return walk_.done(); }
    Cell cell() const { return cell_; }

    /// Goes through the current cell and out of it.
    Stop step() {
        const LineWalk::Crossing crossing = walk_.next();
        const double entered = std::exchange(height_, eye_ + rise_ * crossing.at);
        const Cell left = std::exchange(cell_, walk_.cell());
        if (const Stop stop = inCell(left, entered, height_)) return stop;
        if (!crossing.corner) return onSide(left, crossing.side, cell_);
        const int other = (crossing.side + 1) % 4;
        const Stop one = roundCorner(left, crossing.side, other);
        return one && roundCorner(left, other, crossing.side) ? one : std::nullopt;
    }

    Stop finish() const { return inCell(cell_, height_, eye_ + rise_); }

private:
    Stop inCell(Cell cell, double one, double other) const { return sight_.stopIn(cell, one, other, from_, to_); }

    Stop onSide(Cell cell, int side, Cell beyond) const {
        const Stop stop = sight_.stopOnSide(cell, side, height_);
        return stop ? stop : sight_.stopOnSide(beyond, graph_.grid().oppositeSide(side), height_);
    }

    Stop roundCorner(Cell start, int first, int second) const {
        const Cell beside = graph_.grid().neighbour(start, first);
        if (const Stop stop = onSide(start, first, beside)) return stop;
        if (const Stop stop = inCell(beside, height_, height_)) return stop;
        return onSide(beside, second, cell_);
    }

    const Sight& sight_;
    const NavGraph& graph_;
    NodeId from_;
    NodeId to_;
    Cell cell_;
    LineWalk walk_;
    double eye_;
    double rise_;
    double height_; ///< where it entered the current cell
};

Sight::Sight(const OpenGraph& view) : view_(view) {
    for (const NavLayer& layer : view.graph().parts().layers)
        solid_ |= layer.solid ? layerMask(layer.key) : 0;
}

std::optional<SightStop> Sight::stopIn(Cell cell, double one, double other, NodeId from, NodeId to) const {
    const double low = std::min(one, other) + slack, high = std::max(one, other) - slack;
    const int floors = graph().floorCount(cell);
    for (int floor = 0; floor < floors; ++floor) {
        const NodeId node = nodeId(cell, floor);
        const Gap gap = graph().surface(node).gap;
        if (low >= gap.top && (high <= gap.ceiling || gap.ceiling == sky))
            return stopInAirOver(node, node == from || node == to);
    }
    if (floors == 0 || high <= graph().undersideOf(cell)) return std::nullopt;
    return SightStop{SightStop::Kind::Span, cell};
}

std::optional<SightStop> Sight::stopInAirOver(NodeId node, bool isAnEnd) const {
    const LayerMask layers = graph().layers(node);
    if ((layers & view_.closed()) != 0)
        return SightStop{SightStop::Kind::Filled, cellOf(node), layers & view_.closed()};
    if ((layers & solid_) != 0 && graph().topLayer(layers)->solid)
        return SightStop{SightStop::Kind::Filled, cellOf(node), layers};
    if (view_.conditions() && !isAnEnd && view_.conditions()->isClosed(node))
        return SightStop{SightStop::Kind::Occupied, cellOf(node)};
    return std::nullopt;
}

std::optional<SightStop> Sight::stopOnSide(Cell cell, int side, double height) const {
    const LayerMask opaque = solid_ | view_.closed();
    for (int floor = opaque == 0 ? 0 : graph().floorCount(cell); floor-- > 0;) {
        const NodeId node = nodeId(cell, floor);
        for (const NavBarrier& barrier : graph().barriersOf(node)) {
            const Gap gap = graph().surface(node).gap;
            if (barrier.side() == side && (barrier.layer() & opaque) != 0 && height + slack >= gap.top &&
                (height - slack <= gap.ceiling || gap.ceiling == sky))
                return SightStop{SightStop::Kind::Barrier, cell, barrier.layer()};
        }
    }
    return std::nullopt;
}

unsigned Sight::walledSides(Cell cell) const {
    const LayerMask opaque = solid_ | view_.closed();
    unsigned sides = 0;
    for (int floor = opaque == 0 ? 0 : graph().floorCount(cell); floor-- > 0;)
        for (const NavBarrier& barrier : graph().barriersOf(nodeId(cell, floor)))
            sides |= (barrier.layer() & opaque) != 0 ? 1U << barrier.side() : 0;
    return sides;
}

std::optional<Gap> Sight::clearAir(Cell cell, double height) const {
    const int floors = graph().floorCount(cell);
    if (floors == 0) return Gap{-sky, sky};
    for (int floor = 0; floor < floors; ++floor) {
        const NodeId node = nodeId(cell, floor);
        if (const Gap gap = graph().surface(node).gap; height >= gap.top && height <= gap.ceiling)
            return stopInAirOver(node, false) ? std::nullopt : std::optional(gap);
    }
    return std::nullopt;
}

std::optional<SightStop> Sight::stopBetween(NodeId from, NodeId to) const {
    const Grid& grid = view_.graph().grid();
    Ray left(*this, from, to, Lean::Left);
    if (!grid.isHex()) {
        while (!left.done())
            if (const Ray::Stop stop = left.step()) return stop;
        return left.finish();
    }
    // The two leans part at a corner or a border, and each such stretch is open if either of them gets through it.
    Ray right(*this, from, to, Lean::Right);
    const Point way = grid.centre(cellOf(to)) - grid.centre(cellOf(from));
    while (!left.done()) {
        Ray::Stop onLeft = left.step(), onRight = right.step();
        while (left.cell() != right.cell()) {
            const bool leftIsBehind = dot(grid.centre(left.cell()) - grid.centre(right.cell()), way) < 0;
            const Ray::Stop stop = (leftIsBehind ? left : right).step();
            if (Ray::Stop& first = leftIsBehind ? onLeft : onRight; !first) first = stop;
        }
        if (onLeft && onRight) return onLeft;
    }
    return left.finish();
}

std::string Sight::reasonFor(const SightStop& stop) const {
    const NavLayer* layer = view_.graph().topLayer(stop.layers);
    std::string what = stop.kind == SightStop::Kind::Occupied ? "a closed surface" : "solid ground";
    if (layer) what = ((stop.layers & view_.closed()) != 0 ? "closed " : "") + layer->name;
    return what + (stop.kind == SightStop::Kind::Barrier ? " on a side of " : " at ") + cellText(stop.cell) +
           " is in the way";
}

std::string whyNoSurface(const Grid& grid, Cell cell) {
    return grid.contains(cell) ? "there is no ground at " + cellText(cell) : cellText(cell) + " is off the map";
}

std::vector<NodeId> seenFrom(const OpenGraph& view, NodeId from, double range) {
    SightSweep sweep(view, {{range >= 0 ? from : noNode, range}});
    for (bool done = false; !done;)
        done = sweep.advance(65536);
    std::vector<NodeId> seen(sweep.left());
    std::ranges::generate(seen, [&] { return sweep.take(); });
    return seen;
}

} // namespace cairn
