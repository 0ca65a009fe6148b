#pragma once

#include "engine/runtime/graph/NavGraph.h"

namespace cairn {

/// False where the heuristic may overestimate, so that a search may miss the cheapest path.
bool isAdmissible(Heuristic heuristic, const Grid& grid);

/// The one that is exact on open ground.
Heuristic fittingHeuristic(const Grid& grid);

/// The least cost to a goal over open ground with some shortcuts in it.
class ShortcutDistance {
public:
    ShortcutDistance() = default;
    ShortcutDistance(GroundRate rate, std::span<const Shortcut> shortcuts, const AxisBox& goal);

    Cost from(const AxisBox& here) const;

private:
    GroundRate rate_;
    AxisBox goal_;
    std::vector<std::pair<Cost, AxisBox>> entries_; ///< each with its cost to the goal, the cheapest first
};

/// Estimates the cost to one goal from the distance, scaled to the graph's cheapest terrain. `Heuristic::Auto` also
/// knows where that terrain and the links lie, so that those far off the way do not weaken it.
class GridEstimate {
public:
    /// Estimates 0 everywhere.
    GridEstimate() = default;
    GridEstimate(const NavGraph& graph, Heuristic heuristic, Cell goal);

    Cost operator()(NodeId node) const {
        const Cost plain = std::min(between(cellOf(node), goal_), cheapestShortcut_);
        return knowsShortcuts_ ? byShortcuts(cellOf(node), plain) : plain;
    }

private:
    Cost byShortcuts(Cell cell, Cost plain) const;
    Cost between(Cell from, Cell to) const {
        if (heuristic_ == Heuristic::None) return 0;
        if (heuristic_ == Heuristic::Hex) {
            const Axial away = grid_.axial(to) - grid_.axial(from);
            return side_ * ((std::abs(away.q) + std::abs(away.r) + std::abs(away.q + away.r)) / 2);
        }
        if (heuristic_ == Heuristic::Euclidean || grid_.isHex()) return betweenCentres(from, to);
        const int dx = std::abs(from.x - to.x), dy = std::abs(from.y - to.y);
        return side_ * std::max(dx, dy) + (diagonal_ - side_) * std::min(dx, dy);
    }
    Cost betweenCentres(Cell from, Cell to) const;

    Grid grid_;
    Heuristic heuristic_ = Heuristic::None;
    Cell goal_;
    Cost side_ = 0;
    Cost diagonal_ = 0;
    Cost cheapestShortcut_ = noCost; ///< no path that takes a link cheaper than walking costs less
    bool knowsShortcuts_ = false;
    // A move's cost is split in two, and each part bounds its own share, so that their sum is consistent too.
    ShortcutDistance lowest_;
    ShortcutDistance usualExtra_;
};

/// The factor by which 10 × the straight distance between two centres never exceeds the cost between them.
double safeHeuristicScale(const NavGraph& graph);

} // namespace cairn
