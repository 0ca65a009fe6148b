#pragma once

#include "engine/runtime/graph/NavGraph.h"

namespace cairn {

/// What a graph's agent pays to turn between two moves.
class Turning {
public:
    /// 0 where the next turn is free; else a direction, counted clockwise from 1.
    using Heading = std::uint32_t;
    static constexpr Heading headingCount = 9;

    explicit Turning(const NavGraph& graph) : grid_(graph.grid()) {
        const int around = grid_.isHex() ? 6 : 8;
        // Whole steps of one rounded size, so that two turns never cost less than the one that they add up to.
        const Cost step = toCost(graph.mobility().turnCost * 4 / around);
        for (int from = 0; from < around; ++from)
            for (int to = 0; to < around; ++to)
                costs_[from + 1][to + 1] = step * std::min(std::abs(from - to), around - std::abs(from - to));
        about_ = step * around / 2;
    }

    /// The nearest to so many degrees clockwise from the map's +x, which must be finite.
    static Heading headingAt(const Grid& grid, double degrees) {
        const int around = grid.isHex() ? 6 : 8;
        const double fromFirst = std::fmod(degrees, 360) - (grid.shiftsColumns() ? 30 : 0);
        return 1 + (static_cast<int>(std::floor(fromFirst * around / 360 + 0.5)) + 2 * around) % around;
    }

    Heading headingOf(NodeId from, const Edge& edge) const {
        if (edge.kind() == MoveKind::Link) return 0;
        static constexpr std::array<Heading, 9> square{6, 7, 8, 5, 0, 1, 4, 3, 2}, hex{0, 5, 6, 4, 0, 1, 3, 2, 0};
        const Axial way = grid_.axial(cellOf(edge.target())) - grid_.axial(cellOf(from));
        const auto sign = [](int value) { return value > 0 ? 2 : value < 0 ? 0 : 1; };
        return (grid_.isHex() ? hex : square)[3 * sign(way.r) + sign(way.q)];
    }

    Cost between(Heading from, Heading to) const { return costs_[from][to]; }
    /// The most that any way onward can cost one who arrives heading `worse`, over one who arrives heading `better`.
    Cost handicap(Heading worse, Heading better) const {
        return better == 0 && worse != 0 ? about_ : costs_[worse][better];
    }

private:
    Grid grid_;
    std::array<std::array<Cost, headingCount>, headingCount> costs_{};
    Cost about_ = 0;
};

} // namespace cairn
