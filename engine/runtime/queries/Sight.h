#pragma once

#include "engine/runtime/graph/OpenGraph.h"

namespace cairn {

/// The first thing in the way of a line of sight.
struct SightStop {
    enum class Kind : std::uint8_t { Span, Filled, Occupied, Barrier };
    Kind kind = Kind::Span;
    Cell cell;
    LayerMask layers = 0; ///< those that fill the air, or the barrier's
};

/// Lines between the eyes of the graph's agent, `height` - ½ over two surfaces. It need not be able to stand on them.
class Sight {
public:
    /// A surface that the view's conditions close stops a line, unless the line starts or ends on it.
    explicit Sight(const OpenGraph& view);

    /// Nothing if each surface is seen from the other.
    std::optional<SightStop> stopBetween(NodeId from, NodeId to) const;
    bool sees(NodeId from, NodeId to) const { return !stopBetween(from, to); }
    /// Such as "wall at (4, 7) is in the way".
    std::string reasonFor(const SightStop& stop) const;

    // The parts of that rule, for those who follow lines themselves.

    /// Far below the least by which a line on the largest map can miss a whole height. A line that grazes passes.
    static constexpr double slack = 1e-7;

    const NavGraph& graph() const { return view_.graph(); }
    double eyeOver(NodeId node) const { return graph().surface(node).gap.top + graph().mobility().height - 0.5; }
    /// For the line between two surfaces, which enters a cell at one height and leaves it at the other.
    std::optional<SightStop> stopIn(Cell cell, double one, double other, NodeId from, NodeId to) const;
    /// Only for the cell's own barriers.
    std::optional<SightStop> stopOnSide(Cell cell, int side, double height) const;
    /// A bit for each side on which that may find something.
    unsigned walledSides(Cell cell) const;
    /// Heights round this one at which nothing in the cell stops any line, barriers aside.
    std::optional<Gap> clearAir(Cell cell, double height) const;

private:
    class Ray;

    std::optional<SightStop> stopInAirOver(NodeId node, bool isAnEnd) const;

    OpenGraph view_;
    LayerMask solid_ = 0;
};

/// For a cell that is off the map or empty.
std::string whyNoSurface(const Grid& grid, Cell cell);

/// What one eye sees all round, by y, then x, then z.
std::vector<NodeId> seenFrom(const OpenGraph& view, NodeId from, double range);

} // namespace cairn
