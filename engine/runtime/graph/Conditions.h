#pragma once

#include "engine/runtime/graph/Cost.h"
#include "engine/runtime/graph/NodeId.h"

#include <array>
#include <memory>
#include <vector>

namespace cairn {

/// What holds for one query and is never baked: closed surfaces, halts and extra costs. Reading or changing one surface
/// takes constant time. A copy is a snapshot: it shares all pages until one side writes, and another thread may read
/// it.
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
        return page ? page->extra[indexInPage(node)] : 0;
    }

    bool empty() const { return closedCount_ + haltCount_ + extraCount_ == 0; }
    bool closesAny() const { return closedCount_ > 0; }
    /// On any floor. The cells must lie on the map.
    bool closesAnyIn(CellRect cells) const { return hasAnyIn(cells, &Page::closed); }
    bool marksAnyIn(CellRect cells) const { return hasAnyIn(cells, &Page::marked); }
    /// Covers every surface on which the two differ. It reads no page that they share.
    std::vector<CellRect> differences(const Conditions& other) const;
    /// Equal versions mean equal contents.
    std::uint64_t version() const { return version_; }

private:
    using Bits = std::array<std::uint32_t, chunkSide>; ///< a word for each row
    struct Page {
        Bits closed{};
        Bits halts{};
        Bits marked{}; ///< closed, a halt, or dearer
        std::array<std::uint32_t, chunkCells> extra{};
    };
    static constexpr std::uint32_t pagesInRow = maxGridSide / chunkSide;
    using PageRow = std::array<std::shared_ptr<Page>, pagesInRow>;

    const Page* find(NodeId node) const {
        const std::uint32_t row = pageOf(node) / pagesInRow;
        return rows_ && row < rows_->size() && (*rows_)[row] ? (*(*rows_)[row])[pageOf(node) % pagesInRow].get()
                                                             : nullptr;
    }
    bool has(NodeId node, Bits Page::*bits) const {
        const Page* page = find(node);
        return page && ((page->*bits)[indexInPage(node) / chunkSide] >> node % chunkSide & 1) != 0;
    }
    bool hasAnyIn(CellRect cells, Bits Page::*bits) const;
    void updateMark(NodeId node);
    Page& pageToWrite(NodeId node);
    void set(NodeId node, Bits Page::*bits, bool value, std::ptrdiff_t& count);

    std::shared_ptr<std::vector<std::shared_ptr<PageRow>>> rows_;
    std::ptrdiff_t closedCount_ = 0;
    std::ptrdiff_t haltCount_ = 0;
    std::ptrdiff_t extraCount_ = 0;
    int floors_ = 0; ///< no page lies on this floor or above
    std::uint64_t version_ = 0;
};

using ConditionsPtr = std::shared_ptr<const Conditions>;

} // namespace cairn
