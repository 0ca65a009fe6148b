#include "engine/runtime/graph/Conditions.h"

#include "engine/runtime/graph/NavGraph.h"
#include "engine/runtime/support/CopyOnWrite.h"

#include <bit>

namespace cairn {
namespace {

/// Two surfaces are the same if each is the nearest to the other in height. So one that is raised stays itself, and a
/// deck that is removed does not become the ground under it.
NodeId sameSurfaceIn(const NavGraph& to, const NavGraph& from, NodeId node) {
    if (floorOf(node) >= from.floorCount(cellOf(node))) return noNode;
    const NodeId nearest = to.surfaceAt(placeOf(from.spot(node)));
    return nearest != noNode && from.surfaceAt(placeOf(to.spot(nearest))) == node ? nearest : noNode;
}

} // namespace

Conditions::Page& Conditions::pageToWrite(NodeId node) {
    floors_ = std::max(floors_, floorOf(node) + 1);
    auto& rows = unshared(rows_);
    const std::size_t row = pageOf(node) / pagesInRow;
    if (row >= rows.size()) rows.resize(row + 1);
    return unshared(unshared(rows[row])[pageOf(node) % pagesInRow]);
}

bool Conditions::set(NodeId node, Bits Page::*bits, bool value) {
    if (has(node, bits) == value) return false;
    (pageToWrite(node).*bits)[indexInPage(node) / chunkSide] ^= 1U << node % chunkSide;
    return true;
}

/// Brings up to date all that follows from a change to one surface.
void Conditions::summarise(NodeId node) {
    version_ = nextSerial();
    if (!set(node, &Page::marked, isClosed(node) || halts(node) || extra(node) > 0)) return;
    bool inColumn = false;
    for (int floor = 0; floor < floors_; ++floor)
        inColumn = inColumn || has(nodeId(cellOf(node), floor), &Page::marked);
    if (!set(lowestAt(node), &Page::markedColumns, inColumn)) return;
    const auto around = [](Cell cell) { return CellRect::of(cell).grown(1).clipped({0, 0, maxGridSide, maxGridSide}); };
    around(cellOf(node)).forEach([&](Cell cell) {
        set(nodeId(cell, 0), &Page::besideMarks, inColumn || marksAnyIn(around(cell)));
    });
}

void Conditions::setClosed(NodeId node, bool closed) {
    if (!set(node, &Page::closed, closed)) return;
    closedCount_ += closed ? 1 : -1;
    summarise(node);
}

void Conditions::setHalt(NodeId node, bool halt) {
    if (!set(node, &Page::halts, halt)) return;
    haltCount_ += halt ? 1 : -1;
    summarise(node);
}

void Conditions::setExtra(NodeId node, Cost cost) {
    const Cost before = extra(node), after = std::clamp<Cost>(cost, 0, highestExtra);
    if (after == before) return;
    unshared(pageToWrite(node).extra)[indexInPage(node)] = static_cast<std::uint32_t>(after);
    extraCount_ += (after > 0 ? 1 : 0) - (before > 0 ? 1 : 0);
    summarise(node);
}

bool Conditions::hasAnyIn(CellRect cells, Bits Page::*bits, int floors) const {
    for (int top = cells.top, height = 0; top < cells.bottom; top += height) {
        height = std::min(cells.bottom - top, chunkSide - top % chunkSide);
        for (int left = cells.left, width = 0; left < cells.right; left += width) {
            width = std::min(cells.right - left, chunkSide - left % chunkSide);
            std::uint32_t columns = 0;
            for (int floor = 0; floor < floors; ++floor)
                if (const Page* page = find(nodeId({left, top}, floor)))
                    for (int row = 0; row < height; ++row)
                        columns |= (page->*bits)[top % chunkSide + row];
            if ((columns >> left % chunkSide & ~0U >> (chunkSide - width)) != 0) return true;
        }
    }
    return false;
}

/// `wanted` gets a page's top left cell.
template <class Wanted>
std::vector<NodeId> Conditions::markedInPages(Wanted wanted) const {
    std::vector<NodeId> nodes;
    for (std::uint32_t row = 0; rows_ && row < rows_->size(); ++row) {
        for (std::uint32_t column = 0; (*rows_)[row] && column < pagesInRow; ++column) {
            const Page* page = (*(*rows_)[row])[column].get();
            const NodeId first = (row * pagesInRow + column) * chunkCells;
            if (!page || !wanted(cellOf(first))) continue;
            for (NodeId line = 0; line < chunkSide; ++line)
                for (std::uint32_t bits = page->marked[line]; bits != 0; bits &= bits - 1)
                    nodes.push_back(first + line * chunkSide + std::countr_zero(bits));
        }
    }
    return nodes;
}

std::vector<NodeId> Conditions::marked() const {
    return markedInPages([](Cell /*corner*/) { return true; });
}

std::optional<Conditions> Conditions::carried(const NavGraph& from, const NavGraph& to) const {
    const auto chunkAt = [](const NavGraph& graph, Cell cell) {
        return graph.grid().contains(cell) ? graph.parts().chunks[graph.grid().chunks().chunkOf(cell)].get() : nullptr;
    };
    std::vector<std::pair<NodeId, NodeId>> moves;
    for (const NodeId node : markedInPages([&](Cell corner) { return chunkAt(from, corner) != chunkAt(to, corner); }))
        if (const NodeId same = sameSurfaceIn(to, from, node); same != node) moves.emplace_back(node, same);
    if (moves.empty()) return std::nullopt;
    Conditions moved = *this;
    const auto mark = [&moved](NodeId node, bool closed, bool halt, Cost cost) {
        moved.setClosed(node, closed);
        moved.setHalt(node, halt);
        moved.setExtra(node, cost);
    };
    for (const auto& [before, after] : moves)
        mark(before, false, false, 0);
    for (const auto& [before, after] : moves)
        if (after != noNode) mark(after, isClosed(before), halts(before), extra(before));
    return moved;
}

std::vector<CellRect> Conditions::differences(const Conditions& other) const {
    constexpr std::size_t mostListedSingly = 16;
    std::vector<CellRect> found;
    const std::size_t rows = std::max(rows_ ? rows_->size() : 0, other.rows_ ? other.rows_->size() : 0);
    for (NodeId first = 0; rows_ != other.rows_ && pageOf(first) < rows * pagesInRow; first += chunkCells) {
        if (find(first) == other.find(first)) continue;
        const std::size_t before = found.size();
        CellRect box;
        static const Page blank;
        const Page &ours = find(first) ? *find(first) : blank, &theirs = other.find(first) ? *other.find(first) : blank;
        const bool sameExtra = ours.extra == theirs.extra;
        for (std::uint32_t row = 0; row < chunkSide; ++row) {
            const std::uint32_t bits = (ours.closed[row] ^ theirs.closed[row]) | (ours.halts[row] ^ theirs.halts[row]);
            if (bits == 0 && sameExtra) continue;
            for (std::uint32_t index = row * chunkSide; index < (row + 1) * chunkSide; ++index)
                if ((bits >> index % chunkSide & 1) != 0 || extra(first + index) != other.extra(first + index))
                    box = box.united(found.emplace_back(CellRect::of(cellOf(first + index))));
        }
        if (found.size() <= before + mostListedSingly) continue;
        found.resize(before);
        found.push_back(box);
    }
    return found;
}

} // namespace cairn
