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
          walk_(graph_.grid(), cell_, cellOf(to), lean),
          eye_(graph_.surface(from).gap.top + graph_.mobility().height - 0.5),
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
    /// Far below the least by which a line on the largest map can miss a whole height. A line that grazes passes.
    static constexpr double slack = 1e-7;

    Stop inCell(Cell cell, double one, double other) const {
        const double low = std::min(one, other) + slack, high = std::max(one, other) - slack;
        const int floors = graph_.floorCount(cell);
        for (int floor = 0; floor < floors; ++floor) {
            const NodeId node = nodeId(cell, floor);
            const Gap gap = graph_.surface(node).gap;
            if (low >= gap.top && (high <= gap.ceiling || gap.ceiling == sky)) return inAirOver(node);
        }
        if (floors == 0 || high <= graph_.undersideOf(cell)) return std::nullopt;
        return SightStop{SightStop::Kind::Span, cell};
    }

    Stop inAirOver(NodeId node) const {
        const OpenGraph& view = sight_.view_;
        const LayerMask layers = graph_.layers(node);
        if ((layers & view.closed()) != 0)
            return SightStop{SightStop::Kind::Filled, cellOf(node), layers & view.closed()};
        if ((layers & sight_.solid_) != 0 && graph_.topLayer(layers)->solid)
            return SightStop{SightStop::Kind::Filled, cellOf(node), layers};
        if (view.conditions() && node != from_ && node != to_ && view.conditions()->isClosed(node))
            return SightStop{SightStop::Kind::Occupied, cellOf(node)};
        return std::nullopt;
    }

    Stop onOwnSide(Cell cell, int side) const {
        const LayerMask opaque = sight_.solid_ | sight_.view_.closed();
        for (int floor = opaque == 0 ? 0 : graph_.floorCount(cell); floor-- > 0;) {
            const NodeId node = nodeId(cell, floor);
            for (const NavBarrier& barrier : graph_.barriersOf(node)) {
                const Gap gap = graph_.surface(node).gap;
                if (barrier.side() == side && (barrier.layer() & opaque) != 0 && height_ + slack >= gap.top &&
                    (height_ - slack <= gap.ceiling || gap.ceiling == sky))
                    return SightStop{SightStop::Kind::Barrier, cell, barrier.layer()};
            }
        }
        return std::nullopt;
    }

    Stop onSide(Cell cell, int side, Cell beyond) const {
        const Stop stop = onOwnSide(cell, side);
        return stop ? stop : onOwnSide(beyond, graph_.grid().oppositeSide(side));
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
    return sweep.takeResult();
}

} // namespace cairn
