#include "engine/authoring/merge/Diff.h"

#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/merge/Alignment.h"
#include "engine/authoring/merge/ThreeWay.h"

namespace cairn {
namespace {

using LevelChanges = std::vector<LevelChange>;

template <class Item>
void diffFields(const std::string& subject, const Item& older, const Item& newer, LevelChanges& changes) {
    forEachField<Item>(
        [&](const char* label, const auto& was, const auto& now) {
            if (was == now) return;
            const std::string from = fieldText(was);
            changes.push_back({"changed", subject + ": changed " + label +
                                              (from.empty() ? "" : " from " + from + " to " + fieldText(now))});
        },
        older, newer);
}

template <class Item>
void diffNamed(const std::string& noun, const std::vector<Item>& older, const std::vector<Item>& newer,
               LevelChanges& changes) {
    for (const Item& item : older)
        if (!findNamed(newer, item.name)) changes.push_back({"removed", "removed " + noun + " " + excerpt(item.name)});
    for (const Item& item : newer) {
        const std::string subject = noun + " " + excerpt(item.name);
        if (const Item* was = findNamed(older, item.name))
            diffFields(subject, *was, item, changes);
        else
            changes.push_back({"added", "added " + subject});
    }
    if (sharedNames(older, newer, newer) != sharedNames(newer, older, older))
        changes.push_back({"reordered", "reordered the " + noun + "s"});
}

void diffGround(const Level& older, const Level& newer, const std::vector<Layer>& layers, LevelChanges& changes) {
    std::map<std::pair<std::string_view, int>, LevelChange> tallies; // by kind and layer bit
    std::set<std::pair<std::string_view, int>> inCell;
    const auto compare = [&](Cell cell) {
        const ColumnView was = older.columns.at(cell);
        const ColumnView now = newer.columns.at(cell);
        if (std::ranges::equal(was, now)) return;
        inCell.clear();
        const std::vector<int> match = matchFloors(was, now);
        if (std::ssize(match) - std::ranges::count(match, -1) < std::ssize(now)) inCell.emplace("added spans", -1);
        for (std::size_t floor = 0; floor < was.size(); ++floor) {
            if (match[floor] < 0) {
                inCell.emplace("removed spans", -1);
                continue;
            }
            const Span& from = was[floor];
            const Span& to = now[match[floor]];
            if (from.top != to.top)
                inCell.emplace(to.top > from.top ? "raised" : "lowered", -1);
            else if (from.bottom != to.bottom)
                inCell.emplace("moved undersides", -1);
            forEachLayerBit(to.layers & ~from.layers, [&](int bit) { inCell.emplace("painted", bit); });
            forEachLayerBit(from.layers & ~to.layers, [&](int bit) { inCell.emplace("erased", bit); });
        }
        for (const auto& what : inCell) {
            LevelChange& tally = tallies[what];
            ++tally.cells;
            tally.area = tally.area.united(CellRect::of(cell));
        }
    };
    for (const CellRect& box : newer.columns.differences(older.columns))
        box.forEach(compare);
    for (auto& [what, change] : tallies) {
        change.kind = change.message = what.first;
        std::ranges::replace(change.kind, ' ', '-');
        for (const Layer& layer : layers)
            if (layerBit(layer.key) == what.second) change.message += " " + excerpt(layer.name);
        const CellRect area = change.area;
        change.message += ": " + counted(change.cells, "cell") + (change.cells == 1 ? " at " : " from ") +
                          cellText({area.left, area.top});
        if (change.cells > 1) change.message += " to " + cellText({area.right - 1, area.bottom - 1});
        changes.push_back(change);
    }
}

void diffVerdicts(const Level& older, const Level& newer, LevelChanges& changes) {
    if (newer.routes.empty() && newer.checks.empty()) return;
    const LevelReport before = checkLevel(bakeAll(std::make_shared<const Level>(older)));
    const LevelReport after = checkLevel(bakeAll(std::make_shared<const Level>(newer)));
    for (std::size_t index = 0; index < newer.routes.size(); ++index) {
        const Route* old = findNamed(older.routes, newer.routes[index].name);
        const RouteStatus was = old ? before.routes[old - older.routes.data()]->status : RouteStatus::Ok;
        const RouteResult& now = *after.routes[index];
        if (was == now.status) continue;
        std::string message = "route " + excerpt(newer.routes[index].name) + " is now ";
        message += now.status == RouteStatus::Detour ? "a detour" : nameIn(routeStatusNames, now.status);
        if (const Leg* leg = now.worstLeg()) message += ": " + leg->reason();
        changes.push_back({now.status > was ? "broke" : "mended", message});
    }
    for (std::size_t index = 0; index < newer.checks.size(); ++index) {
        const Check* old = findNamed(older.checks, newer.checks[index].name);
        const CheckResult& now = after.checks[index];
        if (now.passed == (!old || before.checks[old - older.checks.data()].passed)) continue;
        changes.push_back(
            {now.passed ? "mended" : "broke", "check " + excerpt(newer.checks[index].name) +
                                                  (now.passed ? " now passes" : " now fails: " + now.reason)});
    }
}

} // namespace

std::vector<LevelChange> diffLevels(const Level& older, const Level& newer) {
    LevelChanges changes;
    if (older == newer) return changes;
    Level aligned = older;
    for (const Layer& layer : older.layers)
        if (const Layer* now = sameLayer(layer, older, newer); now && now->name != layer.name) {
            changes.push_back({"renamed", "renamed layer " + excerpt(layer.name) + " to " + excerpt(now->name)});
            renameLayerEverywhere(aligned, layer.name, now->name);
        }
    std::vector<Layer> layers = newer.layers;
    for (const std::string& name : adoptLayerKeys(aligned, layers))
        changes.push_back({"removed", "removed layer " + excerpt(name)});
    if (!sameSize(older, newer)) {
        const auto sizeText = [](const Grid& grid) {
            return std::to_string(grid.width) + " x " + std::to_string(grid.height);
        };
        const auto margins = marginsBetween(aligned, newer);
        changes.push_back({"resized", "resized from " + sizeText(older.grid) + " to " + sizeText(newer.grid) +
                                          (margins ? "" : "; cells are compared from the top left")});
        resizeLevel(aligned, margins.value_or(marginsTo(newer.grid.bounds(), older.grid)));
    }
    diffGround(aligned, newer, layers, changes);
    diffFields("level", aligned, newer, changes);
    diffNamed("layer", aligned.layers, newer.layers, changes);
    diffNamed("agent", aligned.agents, newer.agents, changes);
    diffNamed("route", aligned.routes, newer.routes, changes);
    diffNamed("marker", aligned.markers, newer.markers, changes);
    diffNamed("link", aligned.links, newer.links, changes);
    diffNamed("check", aligned.checks, newer.checks, changes);
    if (aligned.intended != newer.intended) changes.push_back({"changed", "changed which problems are intended"});
    if (aligned.conflicts != newer.conflicts)
        changes.push_back({"changed", "now holds " + counted(newer.conflicts.size(), "merge conflict")});
    diffVerdicts(older, newer, changes);
    return changes;
}

} // namespace cairn
