#pragma once

#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/queries/Outlook.h"

#include <map>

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

    /// Once it is: how many surfaces have not been taken yet.
    std::size_t left() const { return left_; }
    /// By y, then x, then z.
    NodeId take();

private:
    /// Gives the number of cells that its lines may have crossed.
    std::size_t lookAt(const Eye& eye, Outlook& outlook, Cell cell);

    const NavGraph& graph_;
    Sight sight_;
    std::vector<Eye> eyes_;
    std::size_t begun_ = 0; ///< eyes; the last of them is looking
    std::optional<Outlook> outlook_;
    CellRect box_;
    Cell next_; ///< in the box
    NodeTable<bool> isSeen_;
    std::map<int, std::vector<NodeId>> rows_; ///< what is seen, by y
    std::size_t left_ = 0;
    std::size_t takenOfRow_ = 0;
};

} // namespace cairn
