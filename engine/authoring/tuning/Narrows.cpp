#include "engine/authoring/tuning/Narrows.h"

#include "engine/authoring/checks/Finders.h"
#include "engine/authoring/timing/Timeline.h"
#include "engine/runtime/support/Text.h"

#include <set>

namespace cairn {
namespace {

constexpr std::size_t widestNarrow = 4;

/// The shortest row of surfaces through this one that has a wall at each end. Empty if all are wider.
std::vector<NodeId> crossSectionAt(const NavGraph& graph, NodeId node) {
    const Grid& grid = graph.grid();
    std::vector<NodeId> shortest;
    for (int side = 0; side < grid.sideCount() / 2; ++side) {
        std::vector<NodeId> row{node};
        for (const int direction : {side, grid.oppositeSide(side)}) {
            std::ranges::reverse(row);
            for (const Edge* edge = graph.onFoot(node, direction); edge && row.size() <= widestNarrow;
                 edge = graph.onFoot(edge->target(), direction))
                row.push_back(edge->target());
        }
        if (row.size() <= widestNarrow && (shortest.empty() || row.size() < shortest.size())) shortest = std::move(row);
    }
    return shortest;
}

/// One for each narrow stretch of the way: the middle one of its narrowest. The ground round its ends does not count.
std::vector<std::vector<NodeId>> crossSectionsOf(const NavGraph& graph, const Trip& trip) {
    constexpr std::size_t nearAnEnd = 1;
    std::vector<std::vector<NodeId>> found, narrowest;
    for (std::size_t index = nearAnEnd; index < trip.cells.size(); ++index) {
        std::vector<NodeId> row;
        if (index + nearAnEnd < trip.cells.size())
            row = crossSectionAt(graph, graph.surfaceAt(placeOf(trip.cells[index])));
        if (!narrowest.empty() && row.empty()) found.push_back(narrowest[narrowest.size() / 2]);
        if (!narrowest.empty() && row.size() < narrowest.front().size()) narrowest.clear();
        if (!row.empty() && (narrowest.empty() || row.size() == narrowest.front().size()))
            narrowest.push_back(std::move(row));
    }
    return found;
}

struct NarrowCandidate {
    std::vector<NodeId> across;
    std::set<std::size_t> trips = {};
};

std::vector<NarrowCandidate> narrowCandidates(const NavGraph& graph, std::span<const Trip> trips) {
    std::vector<NarrowCandidate> candidates;
    std::map<NodeId, std::size_t> owners;
    for (const Trip& trip : trips) {
        for (const std::vector<NodeId>& row : crossSectionsOf(graph, trip)) {
            if (std::ranges::any_of(row, [&](NodeId node) { return owners.contains(node); })) continue;
            for (const NodeId node : row)
                owners[node] = candidates.size();
            candidates.push_back({row});
        }
    }
    for (std::size_t index = 0; index < trips.size(); ++index)
        for (const Spot cell : trips[index].cells)
            if (const auto owner = owners.find(graph.surfaceAt(placeOf(cell))); owner != owners.end())
                candidates[owner->second].trips.insert(index);
    std::ranges::stable_sort(candidates, {}, [](const NarrowCandidate& each) {
        return std::pair(-std::ssize(each.trips), each.across.size());
    });
    return candidates;
}

} // namespace

std::vector<Narrow> findNarrows(const BakedLevel& baked, std::span<const Trip> trips, const Progress& progress) {
    constexpr std::size_t mostTried = 12;
    constexpr double worthNaming = 0.5; // seconds
    std::vector<Narrow> narrows;
    if (trips.empty()) return narrows;
    const NavGraph& graph = *baked.graphs[trips.front().agent];
    std::vector<NarrowCandidate> candidates = narrowCandidates(graph, trips);
    candidates.resize(std::min(candidates.size(), mostTried));
    for (std::size_t done = 0; const NarrowCandidate& candidate : candidates) {
        std::vector<Trip> before;
        before.reserve(candidate.trips.size());
        for (const std::size_t index : candidate.trips)
            before.push_back({.agent = trips[index].agent,
                              .spawn = trips[index].spawn,
                              .goal = trips[index].goal,
                              .seconds = trips[index].seconds});
        const std::vector<Trip> after =
            tripsWithout(baked, before, candidate.across, partOf(progress, done++, candidates.size()));
        Narrow narrow{{}, before.size()};
        for (const NodeId node : candidate.across)
            narrow.across.push_back(graph.spot(node));
        for (std::size_t index = 0; index < before.size(); ++index) {
            narrow.cutOff += after[index].seconds ? 0 : 1;
            narrow.delay = std::max(narrow.delay, after[index].seconds.value_or(0) - before[index].seconds.value_or(0));
        }
        if (narrow.cutOff > 0 || narrow.delay >= worthNaming) narrows.push_back(std::move(narrow));
    }
    std::ranges::stable_sort(narrows, std::greater(),
                             [](const Narrow& narrow) { return std::pair(narrow.cutOff, narrow.delay); });
    return narrows;
}

std::string narrowText(const Narrow& narrow) {
    const std::string width = counted(narrow.across.size(), "cell") + " wide; without it ";
    if (narrow.cutOff > 0)
        return width + counted(narrow.cutOff, "trip") + (narrow.cutOff == 1 ? " has" : " have") + " no way";
    return width + (narrow.trips == 1 ? "1 trip takes " : counted(narrow.trips, "trip") + " take up to ") +
           secondsText(narrow.delay) + " longer";
}

} // namespace cairn
