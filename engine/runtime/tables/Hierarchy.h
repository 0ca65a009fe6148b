#pragma once

#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/graph/Path.h"
#include "engine/runtime/support/LargeArray.h"
#include "engine/runtime/tables/Dissection.h"
#include "engine/runtime/tables/Kernels.h"

namespace cairn {

/// A contraction hierarchy in nested-dissection order, kept as one dense matrix for each separator. A query climbs from
/// both ends to the top with no priority queue, a row of shortcuts at a time, and is exact for any costs and one-way
/// moves.
class Hierarchy {
public:
    /// Null if it would not fit into `budget` bytes.
    static std::shared_ptr<const Hierarchy> build(const NavGraph& graph, std::size_t budget, const Progress& progress);

    /// The cheapest path; nothing if there is none, or if it costs `noWeight` or more. Adds the number of rows that it
    /// read to `expanded`.
    std::optional<Path> find(const NavGraph& graph, NodeId from, NodeId to, std::size_t& expanded) const;
    std::size_t bytes() const;

#pragma pack(push, 2)
    /// What an arc stands for: one baked move, or an arc down to an earlier pivot and an arc up from it.
    struct Makeup {
        static constexpr std::uint32_t moveBit = 1U << 31;
        std::uint32_t first; ///< the arc down; or `moveBit`, the move's kind and its target
        std::int16_t second; ///< entries from the arc down to the arc up; or the target's height

        bool isMove() const { return (first & moveBit) != 0; }
        NodeId target() const { return first & ((1U << nodeIdBits) - 1); }
        MoveKind kind() const { return static_cast<MoveKind>(first >> nodeIdBits & 7); }
        std::uint32_t arcUp() const { return (first & ~1U) + static_cast<std::uint32_t>(2 * second); }
    };
#pragma pack(pop)

    /// What a file keeps.
    struct Stored {
        std::vector<FrontOutline> fronts;
        std::span<const NodeId> pivots;
        std::span<const std::uint16_t> borderInParent;
        std::span<const Weight> weightsUp;
        std::span<const Weight> weightsDown; ///< empty if they are the same
        std::span<const Makeup> makeups;     ///< may be empty
    };
    Stored stored() const;
    /// Uses the weights and makeups where they lie, and `storage` keeps them alive. Throws `Damage`.
    static std::shared_ptr<const Hierarchy> restore(const NavGraph& graph, const Stored& stored,
                                                    const std::shared_ptr<const void>& storage);

private:
    class Builder;
    class Query;

    /// An entry has two arcs: up, from its pivot to the later position, and down, the other way.
    enum Way : std::uint8_t { Up, Down };
    static std::uint32_t arcOf(std::size_t entry, Way way) { return static_cast<std::uint32_t>(2 * entry + way); }

    struct End {
        std::size_t position;
        NodeId node;
    };
    /// Without `makeups_`: looks in a front and under it for moves from one position to another that cost `weight`, and
    /// appends them to the path.
    bool unfold(const NavGraph& graph, std::uint32_t index, End from, End to, Weight weight, Path& path) const;

    bool symmetric_ = false; ///< if so, both ways share one array of weights
    Kernels kernels_ = fastestKernels();
    Dissection tree_;
    NodeTable<std::uint32_t> frontOf_{noFront}; ///< in which a node is a pivot
    std::array<LargeArray<Weight>, 2> weights_; ///< by way, then by entry
    LargeArray<Makeup> makeups_;                ///< by arc; left out where they do not fit, as they only save time
};

} // namespace cairn
