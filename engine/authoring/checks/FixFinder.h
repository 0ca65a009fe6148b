#pragma once

#include "engine/authoring/checks/Problem.h"
#include "engine/authoring/checks/Survey.h"
#include "engine/runtime/route/RouteSolver.h"

namespace cairn {

/// Looks for quick fixes. Each edit is baked and searched before it is offered, and must keep the ground around it
/// joined. That takes a few milliseconds, so only the first few dozen requests are looked into.
class FixFinder {
public:
    explicit FixFinder(const Level& level) : level_(level) {}

    std::optional<QuickFix> forMiss(const NavGraphPtr& graph, const NearMiss& miss);
    std::optional<QuickFix> forLeg(const NavGraphPtr& graph, const DrawnLine& line, const Leg& leg);

private:
    using Works = std::function<bool(const NavGraph&)>;
    struct Candidate {
        std::string label;
        std::vector<std::pair<Cell, Column>> columns;
    };

    std::optional<QuickFix> firstThatWorks(const NavGraphPtr& graph, Spot from, std::span<const Cell> ahead,
                                           const Works& works);
    std::vector<Candidate> candidates(const Agent& agent, Spot from, std::span<const Cell> ahead) const;
    bool leads(const NavGraph& graph, const Place& from, const Place& to);
    bool keepsNeighbours(const NavGraph& before, const NavGraph& after, Cell cell);

    const Level& level_;
    AStar search_;
    int triesLeft_ = 48;
};

/// The nearest surface, within a few cells of a place, on which all these agents can stand.
std::optional<Spot> nearestFooting(std::span<const NavGraphPtr> graphs, const Place& place);

} // namespace cairn
