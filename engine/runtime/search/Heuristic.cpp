#include "engine/runtime/search/Heuristic.h"

namespace cairn {
namespace {

Cost cheapestCrossing(const NavGraph& graph, Cost length) {
    return crossingCost(length, graph.lowestPenalty(), graph.lowestPenalty());
}

} // namespace

Heuristic fittingHeuristic(const Grid& grid) {
    if (grid.isHex()) return Heuristic::Hex;
    return grid.shape == Shape::Square8 ? Heuristic::Diagonal : Heuristic::Manhattan;
}

bool isAdmissible(Heuristic heuristic, const Grid& grid) {
    const bool cheapDiagonals = grid.shape == Shape::Square8 && toCost(grid.diagonalCost) < 2 * sideLength;
    switch (heuristic) {
    case Heuristic::Manhattan: return !grid.isHex() && !cheapDiagonals;
    case Heuristic::Diagonal: return !grid.isHex();
    case Heuristic::Hex: return !cheapDiagonals;
    default: return true;
    }
}

ShortcutDistance::ShortcutDistance(GroundRate rate, std::span<const Shortcut> shortcuts, const AxisBox& goal)
    : rate_(rate), goal_(goal) {
    // Dijkstra's algorithm from the goal, over a few dozen boxes at most.
    std::vector<std::pair<Cost, const Shortcut*>> open;
    open.reserve(shortcuts.size());
    for (const Shortcut& shortcut : shortcuts)
        open.emplace_back(shortcut.cost + rate.between(shortcut.exit, goal), &shortcut);
    while (!open.empty()) {
        const auto cheapest = std::ranges::min_element(open);
        const auto [cost, next] = *cheapest;
        open.erase(cheapest);
        entries_.emplace_back(cost, next->entry);
        for (auto& [known, other] : open)
            known = std::min(known, other->cost + rate.between(other->exit, next->entry) + cost);
    }
}

Cost ShortcutDistance::from(const AxisBox& here) const {
    Cost least = rate_.between(here, goal_);
    for (const auto& [cost, entry] : entries_) {
        if (cost >= least) break;
        least = std::min(least, cost + rate_.between(here, entry));
    }
    return least;
}

GridEstimate::GridEstimate(const NavGraph& graph, Heuristic heuristic, Cell goal)
    : grid_(graph.grid()), heuristic_(heuristic == Heuristic::Auto ? fittingHeuristic(grid_) : heuristic), goal_(goal),
      side_(cheapestCrossing(graph, sideLength)),
      diagonal_(heuristic_ == Heuristic::Manhattan ? 2 * side_ : cheapestCrossing(graph, toCost(grid_.diagonalCost))) {
    for (const NavLink& link : graph.parts().links)
        if (link.cost <= between(cellOf(link.from), cellOf(link.to)))
            cheapestShortcut_ = std::min(cheapestShortcut_, link.cost + between(cellOf(link.to), goal));
    const Shortcuts& shortcuts = graph.shortcuts();
    knowsShortcuts_ = heuristic == Heuristic::Auto && !(shortcuts.links.empty() && shortcuts.freeWays.empty());
    if (!knowsShortcuts_) return;
    lowest_ = ShortcutDistance(shortcuts.lowest, shortcuts.links, AxisBox::of(grid_, goal));
    usualExtra_ = ShortcutDistance(shortcuts.usualExtra, shortcuts.freeWays, AxisBox::of(grid_, goal));
}

Cost GridEstimate::byShortcuts(Cell cell, Cost plain) const {
    const AxisBox here = AxisBox::of(grid_, cell);
    return std::max(plain, lowest_.from(here) + usualExtra_.from(here));
}

Cost GridEstimate::betweenCentres(Cell from, Cell to) const {
    const Point away = grid_.centre(to) - grid_.centre(from);
    const auto side = static_cast<double>(side_), diagonal = static_cast<double>(diagonal_);
    if (heuristic_ == Heuristic::Euclidean) {
        const double unit = grid_.shape == Shape::Square8 ? std::min(side, diagonal / std::numbers::sqrt2) : side;
        // Shaved, so that rounding cannot make one move seem to gain more than it costs.
        return static_cast<Cost>(unit * (1 - 1e-9) * std::sqrt(dot(away, away)));
    }
    const double dx = std::abs(away.x), dy = std::abs(away.y);
    return static_cast<Cost>(side * std::max(dx, dy) + (diagonal - side) * std::min(dx, dy));
}

double safeHeuristicScale(const NavGraph& graph) {
    const Grid& grid = graph.grid();
    const auto ratio = [](Cost cost, double length) { return static_cast<double>(cost) / (sideLength * length); };
    double scale = ratio(cheapestCrossing(graph, sideLength), 1);
    if (grid.shape == Shape::Square8)
        scale = std::min(scale, ratio(cheapestCrossing(graph, toCost(grid.diagonalCost)), std::numbers::sqrt2));
    for (const NavLink& link : graph.parts().links)
        if (const double length = distance(grid.centre(cellOf(link.from)), grid.centre(cellOf(link.to))); length > 0)
            scale = std::min(scale, ratio(link.cost, length));
    return std::floor(scale * 1e6) / 1e6;
}

} // namespace cairn
