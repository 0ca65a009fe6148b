#include "engine/authoring/checks/Finders.h"
#include "engine/authoring/level/PlaceAlgebra.h"
#include "engine/runtime/support/Text.h"

namespace cairn {
namespace {

void lookForOffMap(Findings& findings, std::string_view noun, const std::string& name, const Place& place) {
    if (findings.level.grid.contains(place.cell())) return;
    findings.report.problems.push_back(
        {"off-map",
         Severity::Warning,
         findings.level.spotOf(place),
         std::string(noun) + " " + jsonString(name) + ": " + cellText(place.cell()) + " is off the map",
         {},
         name});
}

/// One problem, however many of its cells have no surface.
void lookAtArea(Findings& findings, const Area& area) {
    const Level& level = findings.level;
    std::size_t offMap = 0, overNothing = 0;
    std::optional<Place> first;
    area.cells.forEach([&](const Place& place) {
        if (!level.columns.at(place.cell()).empty()) return;
        ++(level.grid.contains(place.cell()) ? overNothing : offMap);
        if (!first) first = place;
    });
    if (!first && !area.cells.empty()) return;
    std::string what = offMap > 0 ? counted(offMap, "cell") + " off the map" : "";
    if (overNothing > 0) what += (offMap > 0 ? " and " : "") + counted(overNothing, "cell") + " with no ground";
    Problem problem{offMap > 0 ? "off-map" : "stray-area",
                    Severity::Warning,
                    level.spotOf(first.value_or(Place{})),
                    "area " + jsonString(area.name) + ": it has " +
                        (first ? what + ", starting at " + cellText(first->cell()) : "no cells"),
                    {},
                    area.name};
    problem.placed = first.has_value();
    if (offMap + overNothing < area.cells.size())
        problem.fix = {"Take those cells out of it", [name = area.name](Level& changed) {
                           const auto hasGround = [&](const Place& place) {
                               return !changed.columns.at(place.cell()).empty();
                           };
                           if (Area* found = findNamed(changed.areas, name))
                               found->cells = placesWhere(found->cells, hasGround);
                       }};
    findings.report.problems.push_back(std::move(problem));
}

/// A warning where none of the agents can stand; only a note for an agent that cannot where others can.
template <class Item>
void lookForFooting(Findings& findings, std::vector<Item> Level::*list, const Item& item, Place Item::*end,
                    const std::vector<NavGraphPtr>& users) {
    const Place& place = item.*end;
    if (!findings.level.grid.contains(place.cell())) return;
    const std::string noun(Item::noun);
    const bool nobody =
        std::ranges::all_of(users, [&](const NavGraphPtr& graph) { return graph->nodeAt(place) == noNode; });
    for (const NavGraphPtr& graph : users) {
        const auto obstacle = obstacleAt(*graph, place);
        if (!obstacle) continue;
        Problem problem{"unstandable-" + noun,
                        nobody ? Severity::Warning : Severity::Info,
                        obstacle->spot,
                        noun + " " + jsonString(item.name) + ": " + obstacle->text,
                        nobody ? std::string() : graph->agent(),
                        item.name};
        problem.fix = moveToFooting(list, item, end, users);
        findings.report.problems.push_back(std::move(problem));
        if (nobody) return;
    }
}

} // namespace

void findStrayPlaces(Findings& findings) {
    const Level& level = findings.level;
    const auto lookAtAll = [&]<class Item>(const std::vector<Item>& items) {
        for ([[maybe_unused]] const Item& item : items) {
            // A prefab's copy is only a record, and no game sees it.
            if constexpr (std::same_as<Item, Area>)
                lookAtArea(findings, item);
            else if constexpr (!std::same_as<Item, PrefabCopy>)
                forEachPlace(item, [&](const Place& place) { lookForOffMap(findings, Item::noun, item.name, place); });
        }
    };
    forEachObjectList(lookAtAll, level);
    for (const StrayBarrier& stray : level.strayBarriers) {
        Problem problem{"stray-barrier",
                        Severity::Warning,
                        level.spotOf(stray.place),
                        "barrier " + excerpt(stray.text) + ": it had no surface to stand on, so it has no effect",
                        {},
                        stray.text};
        problem.fix = {"Remove it", [stray](Level& changed) { std::erase(changed.strayBarriers, stray); }};
        findings.report.problems.push_back(std::move(problem));
    }
    for (const Marker& marker : level.markers)
        lookForFooting(findings, &Level::markers, marker, &Marker::place, findings.baked.graphs);
    for (const Link& link : level.links) {
        std::vector<NavGraphPtr> users = findings.baked.graphs;
        std::erase_if(users, [&](const NavGraphPtr& graph) { return !link.admits(graph->agent()); });
        for (const auto end : {&Link::from, &Link::to})
            lookForFooting(findings, &Level::links, link, end, users);
    }
}

} // namespace cairn
