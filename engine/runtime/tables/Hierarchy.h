#pragma once

#include "engine/runtime/graph/NodeTable.h"
#include "engine/runtime/graph/Path.h"
#include "engine/runtime/support/LargeArray.h"
#include "engine/runtime/tables/Dissection.h"
#include "engine/runtime/tables/Kernels.h"

namespace cairn {

struct HierarchyScratch;

struct GraphChanges;

/// A contraction hierarchy in nested-dissection order, kept as one dense matrix for each separator. A query climbs from
/// both ends to the top with no priority queue, a row of shortcuts at a time, and is exact for any costs and one-way
/// moves. Immutable: an edit gives another, which shares all fronts but those above the edit.
class Hierarchy {
public:
    /// Null if it would not fit into `budget` bytes.
    static std::shared_ptr<const Hierarchy> build(const NavGraph& graph, std::size_t budget, const Progress& progress);
    /// The hierarchy of `after`. Null if so much has changed, now or since the build, that a new build is better.
    std::shared_ptr<const Hierarchy> repaired(const NavGraph& after, const GraphChanges& changes) const;

    /// The cheapest path; nothing if there is none, or if it costs `noWeight` or more. Adds the number of rows that it
    /// read to `expanded`. It makes `scratch` if that is null; the caller keeps it for its next query, on any
    /// hierarchy.
    std::optional<Path> find(const NavGraph& graph, NodeId from, NodeId to, std::size_t& expanded,
                             std::shared_ptr<HierarchyScratch>& scratch) const;
    std::size_t bytes() const { return built_->bytes() + patchBytes_; }

#pragma pack(push, 2)
    /// What an arc stands for: one baked move, or an arc down to an earlier pivot and an arc up from it.
    struct ArcContent {
        static constexpr std::uint32_t moveBit = 1U << 31;
        std::uint32_t first; ///< the arc down; or `moveBit`, the move's kind and its target
        std::int16_t second; ///< entries from the arc down to the arc up; or the target's height

        static ArcContent of(const NavGraph& graph, const Edge& move) {
            return {moveBit | static_cast<std::uint32_t>(move.kind()) << nodeIdBits | move.target(),
                    graph.surface(move.target()).gap.top};
        }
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
        std::span<const Weight> weightsDown;  ///< empty if they are the same
        std::span<const ArcContent> contents; ///< may be empty
        std::vector<std::uint8_t> bare = {};  ///< for each front; empty if none is
    };
    /// Only of a hierarchy that was never repaired.
    Stored stored() const;
    /// Uses the weights and contents where they lie, and `storage` keeps them alive. Throws `Damage`.
    static std::shared_ptr<const Hierarchy> restore(const NavGraph& graph, const Stored& stored,
                                                    const std::shared_ptr<const void>& storage);

private:
    friend struct HierarchyScratch;
    class Builder;
    class Query;
    class Repair;
    class Reshaping;
    class Unfolding;

    /// An entry has two arcs: up, from its pivot to the later position, and down, the other way.
    enum Way : std::uint8_t { Up, Down };
    static std::uint32_t arcOf(std::size_t entry, Way way) { return static_cast<std::uint32_t>(2 * entry + way); }

    struct Built {
        bool symmetric = false; ///< if so, both ways share one array of weights
        Dissection tree;
        NodeTable<std::uint32_t> frontOf{noFront}; ///< in which a node is a pivot
        std::array<LargeArray<Weight>, 2> weights; ///< by way, then by entry
        LargeArray<ArcContent> contents;           ///< by arc; left out where they do not fit, as they only save time

        std::size_t bytes() const;
    };

    /// A front as it is now, whether as built or patched.
    struct View {
        std::uint32_t parent = noFront;
        std::uint16_t pivots = 0;
        std::uint16_t size = 0;
        const NodeId* nodes = nullptr;         ///< the pivots
        const std::uint16_t* border = nullptr; ///< positions in the parent
        std::array<const Weight*, 2> weights = {};
        std::optional<std::uint32_t> firstContent = {}; ///< as an entry; nothing once anything under it has changed
        bool bare = false;
        bool sortedBorder = true;

        std::size_t rowOf(std::size_t pivot) const { return entriesBefore(pivot, size); }
        std::size_t entry(std::size_t pivot, std::size_t later) const { return rowOf(pivot) + later - pivot - 1; }
        std::span<const std::uint16_t> borderInParent() const { return {border, std::size_t{size} - pivots}; }
        /// Where a position of the parent stands here, if it is on the border.
        std::optional<std::size_t> positionOf(std::size_t inParent) const {
            const auto all = borderInParent();
            const auto found = sortedBorder ? std::lower_bound(all.begin(), all.end(), inParent)
                                            : std::find(all.begin(), all.end(), inParent);
            if (found == all.end() || *found != inParent) return std::nullopt;
            return pivots + static_cast<std::size_t>(found - all.begin());
        }
    };

    template <class Value>
    using Shared = std::shared_ptr<const std::vector<Value>>;

    /// Stands in for a front that a repair has touched, and owns those of its arrays that are not the built ones.
    struct Patch {
        View view;
        std::vector<std::uint32_t> children;
        Shared<NodeId> nodes = {};
        Shared<std::uint16_t> border = {};
        Shared<Weight> weights = {};
        Shared<Weight> shortcuts = {}; ///< between its border's vertices, once a repair of its parent has needed them

        std::size_t bytes() const;
    };
    static constexpr std::size_t patchesAPage = 256;
    using PatchPage = std::array<std::shared_ptr<const Patch>, patchesAPage>;

    const Patch* patchOf(std::uint32_t front) const {
        const std::size_t page = front / patchesAPage;
        return page < patches_.size() && patches_[page] ? (*patches_[page])[front % patchesAPage].get() : nullptr;
    }
    View view(std::uint32_t index) const {
        if (const Patch* patch = patchOf(index)) return patch->view;
        const Dissection& tree = built_->tree;
        const Front& front = tree.fronts[index];
        return {front.parent,
                front.pivots,
                front.size,
                tree.pivots.data() + front.firstPivot,
                tree.borderOf(front).data(),
                {&built_->weights[Up][front.firstEntry], &built_->weights[Down][front.firstEntry]},
                built_->contents.bytes() > 0 ? std::optional(front.firstEntry) : std::nullopt,
                front.bare};
    }
    /// Stops at the first child for which `visit` is true, and says whether there was one.
    template <class Visit>
    bool anyChild(std::uint32_t front, Visit visit) const {
        if (const Patch* patch = patchOf(front)) return std::ranges::any_of(patch->children, visit);
        const std::vector<Front>& fronts = built_->tree.fronts;
        for (std::uint32_t child = fronts[front].firstChild; child != noFront; child = fronts[child].nextSibling)
            if (visit(child)) return true;
        return false;
    }
    std::vector<std::uint32_t> childrenOf(std::uint32_t front) const;
    /// `noFront` for a node that no move has ever touched.
    std::uint32_t frontOf(NodeId node) const;
    NodeId nodeAt(View front, std::size_t position) const {
        for (; position >= front.pivots; front = view(front.parent))
            position = front.border[position - front.pivots];
        return front.nodes[position];
    }
    /// By position.
    std::vector<NodeId> nodesOf(const View& front) const;

    std::shared_ptr<const Built> built_;
    Kernels kernels_ = fastestKernels();
    // What repairs have changed.
    std::vector<std::shared_ptr<const PatchPage>> patches_;
    std::vector<std::pair<NodeId, std::uint32_t>> moved_; ///< nodes in another front than the build's, sorted
    std::uint32_t addedFronts_ = 0;
    std::size_t patchBytes_ = 0;
    bool lostSymmetry_ = false;
    bool staleHeights_ = false; ///< in the arcs' contents
};

} // namespace cairn
