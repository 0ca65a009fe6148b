#include "engine/authoring/merge/Diff.h"

#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/edit/RouteEdits.h"
#include "engine/authoring/merge/Alignment.h"
#include "engine/authoring/merge/FieldText.h"
#include "engine/authoring/merge/ThreeWay.h"

#include <set>

namespace cairn {
namespace {

using LevelChanges = std::vector<LevelChange>;

/// Compares all of two levels but their cells, as their descriptions say.
class FieldDiff {
public:
    FieldDiff(const Level& older, const Level& newer, LevelChanges& changes)
        : oldMarkers_(older.markers), newMarkers_(newer.markers), changes_(changes) {}

    template <class Item>
    void diffFields(const std::string& subject, const Item& older, const Item& newer) {
        const auto changed = [&](const std::string& label, const std::string& from, const std::string& to) {
            changes_.push_back({"changed", subject + ": changed " + label +
                                               (from.empty() || from == to ? "" : " from " + from + " to " + to)});
        };
        const auto compare = [&]<class Value>(const FieldInfo& info, const Value& was, const Value& now) {
            if (was == now) return;
            if constexpr (NamedList<Value>) {
                diffList(std::same_as<Item, Level> ? "" : subject + ": ", info.key, was, now);
            } else if constexpr (isEntryMap<Value>) {
                Value all = was;
                all.insert(now.begin(), now.end());
                for (const auto& [name, unused] : all)
                    if (const auto *from = entryNamed(was, name), *to = entryNamed(now, name);
                        !sameOrBothMissing(from, to))
                        changed(std::string(info.label) + " " + excerpt(name), entryText(from), entryText(to));
            } else if constexpr (std::same_as<Value, std::vector<Conflict>>) {
                changes_.push_back({"changed", "now holds " + counted(now.size(), "merge conflict")});
            } else if constexpr (!std::same_as<Value, ColumnMap> && !std::same_as<Value, std::vector<LineStop>>) {
                if (info.role != Role::Name)
                    changed(info.label, fieldText(was, info, &oldMarkers_), fieldText(now, info, &newMarkers_));
            }
        };
        forEachField(compare, older, newer);
        if constexpr (std::same_as<Item, Route>) diffStops(subject, older.line, newer.line);
    }

private:
    /// `owner` starts each message.
    template <class Item>
    void diffList(const std::string& owner, const std::string& key, const std::vector<Item>& older,
                  const std::vector<Item>& newer) {
        const ByIdentity<Item> inOlder(older), inNewer(newer);
        for (const Item& item : older)
            if (!inNewer.like(item)) changes_.push_back({"removed", owner + "removed " + subjectText(item)});
        for (const Item& item : newer) {
            const Item* was = inOlder.like(item);
            if (!was) changes_.push_back({"added", owner + "added " + subjectText(item)});
            if (!was || *was == item) continue;
            if (was->name != item.name)
                changes_.push_back({"renamed", owner + "renamed " + subjectText(*was) + " to " + excerpt(item.name)});
            diffFields(owner + subjectText(item), *was, item);
        }
        if (sharedIdentities(older, inNewer) != sharedIdentities(newer, inOlder))
            changes_.push_back({"reordered", owner + "reordered the " + key});
    }

    /// A stop whose point only has another index has not changed.
    void diffStops(const std::string& subject, const DrawnLine& older, const DrawnLine& newer) {
        if (older.stops.empty() && newer.stops.empty()) return;
        const auto title = [](const DrawnLine& line, const LineStop& stop) {
            return "stop at " + cellText(line.points[stop.point].cell());
        };
        const std::vector<int> match = matchPoints(older.points, newer.points);
        std::set<int> known;
        for (LineStop was : older.stops) {
            const int point = match[was.point];
            const LineStop* now = point < 0 ? nullptr : stopAt(newer, static_cast<std::size_t>(point));
            if (!now) {
                changes_.push_back({"changed", subject + ": removed the " + title(older, was)});
                continue;
            }
            was.point = point;
            known.insert(point);
            diffFields(subject + ": " + title(newer, *now), was, *now);
        }
        for (const LineStop& stop : newer.stops)
            if (!known.contains(stop.point))
                changes_.push_back({"changed", subject + ": added a " + title(newer, stop)});
    }

    ByIdentity<Marker> oldMarkers_;
    ByIdentity<Marker> newMarkers_;
    LevelChanges& changes_;
};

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
            if (from.barriers == to.barriers) continue;
            const Barriers::Sides &old = from.barriers.sides(), &fresh = to.barriers.sides();
            const auto tally = [&](std::string_view kind, const Barriers::Sides& has, const Barriers::Sides& lacks) {
                for (int side = 0; side < maxSides; ++side)
                    forEachLayerBit((has.twoWay[side] & ~lacks.twoWay[side]) | (has.oneWay[side] & ~lacks.oneWay[side]),
                                    [&](int bit) { inCell.emplace(kind, bit); });
            };
            tally("added barriers", fresh, old);
            tally("removed barriers", old, fresh);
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

bool isKeyOrGoal(const Marker& marker) {
    return !marker.opens.empty() || marker.kind == "goal";
}

void diffReach(const Level& older, const LevelReport& before, const Level& newer, const LevelReport& after,
               LevelChanges& changes) {
    const auto outOfReach = [](const LevelReport& report) {
        std::map<std::string, std::string> messages; // by marker's name
        for (const Problem& problem : report.problems)
            if (problem.kind == "out-of-reach") messages.emplace(problem.subject, problem.message);
        return messages;
    };
    const auto was = outOfReach(before), now = outOfReach(after);
    const ByIdentity<Marker> oldMarkers(older.markers);
    for (const Marker& marker : newer.markers) {
        const Marker* old = oldMarkers.like(marker);
        const bool wasOut = old && was.contains(old->name);
        if (const auto out = now.find(marker.name); out != now.end() && !wasOut)
            changes.push_back({"broke", out->second});
        else if (out == now.end() && wasOut && isKeyOrGoal(marker))
            changes.push_back({"mended", subjectText(marker) + " can now be reached"});
    }
}

void diffVerdicts(const Level& older, const Level& newer, LevelChanges& changes) {
    if (newer.routes.empty() && newer.checks.empty() && std::ranges::none_of(newer.markers, isKeyOrGoal)) return;
    const LevelReport before = checkLevel(bakeAll(std::make_shared<const Level>(older)));
    const LevelReport after = checkLevel(bakeAll(std::make_shared<const Level>(newer)));
    const ByIdentity<Route> oldRoutes(older.routes);
    const ByIdentity<Check> oldChecks(older.checks);
    for (std::size_t index = 0; index < newer.routes.size(); ++index) {
        const Route* old = oldRoutes.like(newer.routes[index]);
        const RouteStatus was = old ? before.routes[old - older.routes.data()]->status : RouteStatus::Ok;
        const RouteResult& now = *after.routes[index];
        if (was == now.status) continue;
        std::string message = "route " + excerpt(newer.routes[index].name) + " is now ";
        message += now.status == RouteStatus::Detour ? "a detour" : nameIn(routeStatusNames, now.status);
        if (const Leg* leg = now.worstLeg()) message += ": " + leg->reason();
        changes.push_back({now.status > was ? "broke" : "mended", message});
    }
    for (std::size_t index = 0; index < newer.checks.size(); ++index) {
        const Check* old = oldChecks.like(newer.checks[index]);
        const CheckResult& now = after.checks[index];
        if (now.passed == (!old || before.checks[old - older.checks.data()].passed)) continue;
        changes.push_back(
            {now.passed ? "mended" : "broke", "check " + excerpt(newer.checks[index].name) +
                                                  (now.passed ? " now passes" : " now fails: " + now.reason)});
    }
    diffReach(older, before, newer, after, changes);
}

} // namespace

std::vector<LevelChange> diffLevels(Level older, Level newer) {
    giveIds(older);
    giveIds(newer);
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
    FieldDiff(aligned, newer, changes).diffFields("level", aligned, newer);
    diffVerdicts(older, newer, changes);
    return changes;
}

} // namespace cairn
