#include "engine/runtime/graph/Conditions.h"

#include "engine/runtime/graph/NavChunk.h"
#include "engine/runtime/support/CopyOnWrite.h"

namespace cairn {

Conditions::Page& Conditions::pageToWrite(NodeId node) {
    version_ = nextSerial();
    floors_ = std::max(floors_, floorOf(node) + 1);
    auto& rows = unshared(rows_);
    const std::size_t row = pageOf(node) / pagesInRow;
    if (row >= rows.size()) rows.resize(row + 1);
    return unshared(unshared(rows[row])[pageOf(node) % pagesInRow]);
}

void Conditions::set(NodeId node, Bits Page::*bits, bool value, std::ptrdiff_t& count) {
    if (has(node, bits) == value) return;
    (pageToWrite(node).*bits)[indexInPage(node) / chunkSide] ^= 1U << node % chunkSide;
    count += value ? 1 : -1;
    updateMark(node);
}

void Conditions::updateMark(NodeId node) {
    if (has(node, &Page::marked) != (isClosed(node) || halts(node) || extra(node) > 0))
        pageToWrite(node).marked[indexInPage(node) / chunkSide] ^= 1U << node % chunkSide;
}

void Conditions::setClosed(NodeId node, bool closed) {
    set(node, &Page::closed, closed, closedCount_);
}

void Conditions::setHalt(NodeId node, bool halt) {
    set(node, &Page::halts, halt, haltCount_);
}

void Conditions::setExtra(NodeId node, Cost cost) {
    const Cost before = extra(node), after = std::clamp<Cost>(cost, 0, highestExtra);
    if (after == before) return;
    pageToWrite(node).extra[indexInPage(node)] = static_cast<std::uint32_t>(after);
    extraCount_ += (after > 0 ? 1 : 0) - (before > 0 ? 1 : 0);
    updateMark(node);
}

bool Conditions::hasAnyIn(CellRect cells, Bits Page::*bits) const {
    for (int floor = 0; floor < floors_; ++floor) {
        for (int y = cells.top; y < cells.bottom; ++y) {
            for (int x = cells.left, width = 0; x < cells.right; x += width) {
                width = std::min(cells.right - x, chunkSide - x % chunkSide);
                const Page* page = find(nodeId({x, y}, floor));
                if (page && ((page->*bits)[y % chunkSide] >> x % chunkSide & ~0U >> (chunkSide - width)) != 0)
                    return true;
            }
        }
    }
    return false;
}

std::vector<CellRect> Conditions::differences(const Conditions& other) const {
    constexpr std::size_t mostListedSingly = 16;
    std::vector<CellRect> found;
    const std::size_t rows = std::max(rows_ ? rows_->size() : 0, other.rows_ ? other.rows_->size() : 0);
    for (NodeId first = 0; rows_ != other.rows_ && pageOf(first) < rows * pagesInRow; first += chunkCells) {
        if (find(first) == other.find(first)) continue;
        const std::size_t before = found.size();
        CellRect box;
        static constexpr Page blank;
        const Page &ours = find(first) ? *find(first) : blank, &theirs = other.find(first) ? *other.find(first) : blank;
        const bool sameExtra = ours.extra == theirs.extra;
        for (std::uint32_t row = 0; row < chunkSide; ++row) {
            const std::uint32_t bits = (ours.closed[row] ^ theirs.closed[row]) | (ours.halts[row] ^ theirs.halts[row]);
            if (bits == 0 && sameExtra) continue;
            for (std::uint32_t index = row * chunkSide; index < (row + 1) * chunkSide; ++index)
                if ((bits >> index % chunkSide & 1) != 0 || ours.extra[index] != theirs.extra[index])
                    box = box.united(found.emplace_back(CellRect::of(cellOf(first + index))));
        }
        if (found.size() <= before + mostListedSingly) continue;
        found.resize(before);
        found.push_back(box);
    }
    return found;
}

} // namespace cairn
