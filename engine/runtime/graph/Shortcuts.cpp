#include "engine/runtime/graph/Shortcuts.h"

#include "engine/runtime/graph/NavGraph.h"

namespace cairn {
namespace {

// Each box is measured against for every node that a search meets.
constexpr std::size_t mostLinkBoxes = 16;
constexpr std::size_t mostGroundBoxes = 8;

/// Some links, or some chunks, and the boxes round their two ends.
struct ShortcutGroup {
    struct Member {
        CellRect entry;
        CellRect exit;
        Cost cost = 0;
    };

    explicit ShortcutGroup(std::span<Member> all) : members(all), whole(all.front()) {
        for (const Member& member : members) {
            whole = {whole.entry.united(member.entry), whole.exit.united(member.exit),
                     std::min(whole.cost, member.cost)};
            covered += member.entry.area() + member.exit.area();
        }
    }

    std::array<int, 4> extents() const {
        return {whole.entry.width(), whole.entry.height(), whole.exit.width(), whole.exit.height()};
    }
    /// Boxes that their members fill gain nothing by a split.
    int slack() const { return covered >= whole.entry.area() + whole.exit.area() ? 0 : std::ranges::max(extents()); }

    std::span<Member> members;
    Member whole;
    std::size_t covered = 0;
};

/// Halves the widest group until there are enough.
std::vector<Shortcut> boxesRound(const Grid& grid, std::vector<ShortcutGroup::Member> members, std::size_t most) {
    if (members.empty()) return {};
    std::vector<ShortcutGroup> groups{ShortcutGroup(members)};
    while (groups.size() < most) {
        ShortcutGroup& widest = *std::ranges::max_element(groups, {}, &ShortcutGroup::slack);
        if (widest.slack() == 0) break;
        const std::array extents = widest.extents();
        const auto axis = std::ranges::max_element(extents) - extents.begin();
        const auto middle = [axis](const ShortcutGroup::Member& member) {
            const CellRect& box = axis < 2 ? member.entry : member.exit;
            return axis % 2 == 0 ? box.left + box.right : box.top + box.bottom;
        };
        const std::span all = widest.members;
        const auto rest =
            std::ranges::partition(all, [&](const auto& one) { return middle(one) < middle(widest.whole); });
        if (rest.empty() || rest.size() == all.size()) break;
        widest = ShortcutGroup(all.first(all.size() - rest.size()));
        groups.emplace_back(all.last(rest.size()));
    }
    std::vector<Shortcut> boxes;
    boxes.reserve(groups.size());
    for (const ShortcutGroup& group : groups)
        boxes.push_back({AxisBox::of(grid, group.whole.entry), AxisBox::of(grid, group.whole.exit), group.whole.cost});
    return boxes;
}

/// The median of the chunks' lowest penalties.
Penalty usualPenaltyOf(const NavGraph& graph) {
    if (graph.lowestPenalty() == graph.highestPenalty()) return graph.lowestPenalty();
    std::vector<Penalty> penalties;
    for (const auto& chunk : graph.parts().chunks)
        if (chunk->nodeCount > 0) penalties.push_back(chunk->lowestPenalty);
    const auto middle = penalties.begin() + std::ssize(penalties) / 2;
    std::ranges::nth_element(penalties, middle);
    return *middle;
}

} // namespace

AxisBox AxisBox::of(const Grid& grid, CellRect cells) {
    AxisBox box = of(grid, Cell{cells.left, cells.top});
    for (const int x : {cells.left, cells.right - 1})
        for (const int y : {cells.top, cells.bottom - 1}) {
            const AxisBox corner = of(grid, Cell{x, y});
            for (std::size_t axis = 0; axis < box.low.size(); ++axis) {
                box.low[axis] = std::min(box.low[axis], corner.low[axis]);
                box.high[axis] = std::max(box.high[axis], corner.high[axis]);
            }
        }
    return box;
}

GroundRate GroundRate::of(const Grid& grid, Penalty penalty) {
    const Cost side = crossingCost(sideLength, penalty, penalty);
    if (grid.shape == Shape::Square8) return {side, crossingCost(toCost(grid.diagonalCost), penalty, penalty)};
    return {side, grid.isHex() ? side : 2 * side};
}

Shortcuts findShortcuts(const NavGraph& graph) {
    const Grid& grid = graph.grid();
    const Penalty usualPenalty = usualPenaltyOf(graph);
    const GroundRate lowest = GroundRate::of(grid, graph.lowestPenalty()), usual = GroundRate::of(grid, usualPenalty);

    std::vector<ShortcutGroup::Member> links;
    for (const NavLink& link : graph.parts().links) {
        const Cell from = cellOf(link.from), to = cellOf(link.to);
        if (link.cost < usual.between(AxisBox::of(grid, from), AxisBox::of(grid, to)))
            links.push_back({CellRect::of(from), CellRect::of(to), link.cost});
    }
    Shortcuts found{lowest,
                    {usual.side - lowest.side, usual.diagonal - lowest.diagonal},
                    boxesRound(grid, std::move(links), mostLinkBoxes),
                    {}};
    if (usualPenalty == graph.lowestPenalty()) return found;

    // A move is cheap if either of its ends is, so a box must hold the other end too.
    const int longestMove = std::max(std::min(graph.mobility().leap, maxLeap) + 1, graph.mobility().size);
    std::vector<ShortcutGroup::Member> ground;
    for (int chunk = 0; chunk < std::ssize(graph.parts().chunks); ++chunk) {
        if (graph.parts().chunks[chunk]->lowestPenalty >= usualPenalty) continue;
        const CellRect box = grid.chunks().cellsOf(chunk).grown(longestMove).clipped(grid.bounds());
        ground.push_back({box, box, 0});
    }
    found.freeWays = boxesRound(grid, std::move(ground), mostGroundBoxes);
    for (const Shortcut& link : found.links)
        found.freeWays.push_back({link.entry, link.exit, 0});
    return found;
}

} // namespace cairn
