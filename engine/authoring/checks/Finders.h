#pragma once

#include "engine/authoring/checks/FixFinder.h"
#include "engine/authoring/checks/LevelReport.h"

namespace cairn {

/// What the finders share. They run with the report's routes and surveys filled in.
struct Findings {
    const BakedLevel& baked;
    const Level& level;
    LevelReport& report;
    FixFinder fixFinder;
    Progress progress = {};

    /// The problem's message gains the move that comes closest to joining the two places, and its fix if there is one.
    void explainUnreachable(Problem& problem, const Place& from, const Place& to);
};

// To add one, write its file and give it a row in `reportOn`.
void findMergeConflicts(Findings& findings);
void findFailedChecks(Findings& findings);
void findRouteFaults(Findings& findings);
void findOutOfReach(Findings& findings);
void findIdleKeys(Findings& findings);
void findMisfitFields(Findings& findings);
void findStrayPlaces(Findings& findings);
void findOutdatedCopies(Findings& findings);
void findTraps(Findings& findings);
void findIslands(Findings& findings);
void findBlurredRoutes(Findings& findings);

/// Moves one end of an object to where all these agents can stand, if there is such a surface nearby.
template <class Item>
std::optional<QuickFix> moveToFooting(std::vector<Item> Level::*list, const Item& item, Place Item::*end,
                                      std::span<const NavGraphPtr> users) {
    const std::optional<Spot> spot = nearestFooting(users, item.*end);
    if (!spot) return std::nullopt;
    return QuickFix{"Move it to " + cellText(spot->cell()),
                    [list, end, name = item.name, to = placeOf(*spot)](Level& level) {
                        if (Item* found = findNamed(level.*list, name)) found->*end = to;
                    }};
}

/// One part of several equal ones.
inline Progress partOf(const Progress& progress, std::size_t part, std::size_t parts) {
    return stage(progress, static_cast<double>(part) / static_cast<double>(parts),
                 static_cast<double>(part + 1) / static_cast<double>(parts));
}

inline LayerMask layersClosedBy(const Check& check, const NavGraph& graph) {
    LayerMask closed = 0;
    for (const std::string& layer : check.closed)
        closed |= graph.layerNamed(layer);
    return closed;
}

/// Whether the agent can get to a surface that it stands on, with all doors open.
inline bool isInReach(const Survey& survey, NodeId node) {
    const RegionId region = survey.regions()->of(node);
    return survey.roleOf(region) != Survey::Role::Other && !survey.isCutOff(region);
}

/// Runs a search or a route solver, looking at the progress between slices so that it can be cancelled.
template <class Job>
auto runInSlices(Job job, const Progress& progress, std::size_t done, std::size_t total) {
    do {
        report(progress, done, total);
    } while (!job.advance(1 << 14));
    return job.takeResult();
}

} // namespace cairn
