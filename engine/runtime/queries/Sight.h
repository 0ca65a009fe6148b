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

private:
    class Ray;

    OpenGraph view_;
    LayerMask solid_ = 0;
};

/// For a cell that is off the map or empty.
std::string whyNoSurface(const Grid& grid, Cell cell);

/// What one eye sees all round, by y, then x, then z.
std::vector<NodeId> seenFrom(const OpenGraph& view, NodeId from, double range);

} // namespace cairn
