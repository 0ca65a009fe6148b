#pragma once

#include "engine/runtime/graph/Cost.h"
#include "engine/runtime/graph/NodeId.h"

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace cairn {

class NavGraph;

/// What holds for one query and is never baked: closed surfaces, halts and extra costs. A surface with any of them is
/// marked. Reading or changing one surface takes constant time. A copy is a snapshot: it shares all pages until one
/// side writes, and another thread may read it.
class Conditions {
public:
    static constexpr Cost highestExtra = 4'000'000 * costScale;

    void setClosed(NodeId node, bool closed = true);
    void setHalt(NodeId node, bool halt = true);
    /// The cost is 0 to `highestExtra`, and replaces the one before.
    void setExtra(NodeId node, Cost cost);

    bool isClosed(NodeId node) const { return has(node, &Page::closed); }
    bool halts(NodeId node) const { return has(node, &Page::halts); }
    Cost extra(NodeId node) const {
        const Page* page = find(node);
        return page && page->extra ? (*page->extra)[indexInPage(node)] : 0;
    }

    bool empty() const { return closedCount_ + haltCount_ + extraCount_ == 0; }
    bool closesAny() const { return closedCount_ > 0; }
    // These look at every floor. The cells must lie on the map.
    bool closesAnyIn(CellRect cells) const { return hasAnyIn(cells, &Page::closed, floors_); }
    bool marksAnyIn(CellRect cells) const { return hasAnyIn(cells, &Page::markedColumns, 1); }
    /// In the 3 x 3 cells around a node.
    bool marksAnyBeside(NodeId node) const { return has(lowestAt(node), &Page::besideMarks); }

    /// By node.
    std::vector<NodeId> marked() const;
    /// The same marks on the same surfaces of another bake, in which their floors may have other numbers. A mark goes
    /// with its surface. Nothing if that changes nothing.
    std::optional<Conditions> carried(const NavGraph& from, const NavGraph& to) const;
    /// Covers every surface on which the two differ. It reads no page that they share.
    std::vector<CellRect> differences(const Conditions& other) const;
    /// Equal versions mean equal contents.
    std::uint64_t version() const { return version_; }

private:
    using Bits = std::array<std::uint32_t, chunkSide>; ///< a word for each row
    struct Page {
        Bits closed{};
        Bits halts{};
        Bits marked{};
        // Only floor 0 has these two, for all floors.
        Bits markedColumns{};
        Bits besideMarks{};
        std::shared_ptr<std::array<std::uint32_t, chunkCells>> extra;
    };
    static constexpr std::uint32_t pagesInRow = maxGridSide / chunkSide;
    using PageRow = std::array<std::shared_ptr<Page>, pagesInRow>;

    static constexpr NodeId lowestAt(NodeId node) { return node & (nodeId({}, 1) - 1); }
    const Page* find(NodeId node) const {
        const std::uint32_t row = pageOf(node) / pagesInRow;
        return rows_ && row < rows_->size() && (*rows_)[row] ? (*(*rows_)[row])[pageOf(node) % pagesInRow].get()
                                                             : nullptr;
    }
    bool has(NodeId node, Bits Page::*bits) const {
        const Page* page = find(node);
        return page && ((page->*bits)[indexInPage(node) / chunkSide] >> node % chunkSide & 1) != 0;
    }
    bool hasAnyIn(CellRect cells, Bits Page::*bits, int floors) const;
    template <class Wanted>
    std::vector<NodeId> markedInPages(Wanted wanted) const;
    Page& pageToWrite(NodeId node);
    /// Says whether the bit changed.
    bool set(NodeId node, Bits Page::*bits, bool value);
    void summarise(NodeId node);

    std::shared_ptr<std::vector<std::shared_ptr<PageRow>>> rows_;
    std::ptrdiff_t closedCount_ = 0;
    std::ptrdiff_t haltCount_ = 0;
    std::ptrdiff_t extraCount_ = 0;
    int floors_ = 0; ///< no page lies on this floor or above
    std::uint64_t version_ = 0;
};

using ConditionsPtr = std::shared_ptr<const Conditions>;

} // namespace cairn
