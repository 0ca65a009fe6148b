#pragma once

#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/queries/Sight.h"

namespace cairn {

/// Finds what any of some eyes sees, a slice at a time.
class SightSweep {
public:
    struct Eye {
        NodeId node = noNode; ///< with `noNode` it sees nothing
        double range = 0;     ///< in cells, between centres and seen from above; it may be infinite
        double facing = 0;    ///< degrees
        double angle = 360;
    };

    SightSweep(const OpenGraph& view, std::vector<Eye> eyes);

    /// Does about as much as expanding this many surfaces. True once all is done.
    bool advance(std::size_t surfaces);
    /// By y, then x, then z.
    std::vector<NodeId> takeResult();

private:
    /// Gives the number of cells that its lines may have crossed.
    std::size_t lookAt(const Eye& eye, Cell cell);

    const NavGraph& graph_;
    Sight sight_;
    std::vector<Eye> eyes_;
    std::size_t begun_ = 0; ///< eyes; the last of them is looking
    CellRect box_;
    std::size_t next_ = 0; ///< cell of the box
    NodeTable<bool> isSeen_;
    std::vector<NodeId> seen_;
};

} // namespace cairn
