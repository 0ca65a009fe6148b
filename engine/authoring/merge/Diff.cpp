#include "engine/authoring/merge/Diff.h"

#include "engine/authoring/edit/definitions/Renames.h"
#include "engine/authoring/edit/objects/RouteEdits.h"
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
            if (was == now || info.bookkeeping) return;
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

/// The lists are compared under their new names, so that what refers to them has not changed.
template <class Item>
void diffNames(const std::string& owner, const std::vector<Item>& older, const std::vector<Item>& newer,
               LevelChanges& changes) {
    for (const Item& was : older)
        if (const Item* now = findById(newer, was.id); now && now->name != was.name)
            changes.push_back({"renamed", owner + "renamed " + subjectText(was) + " to " + excerpt(now->name)});
}

} // namespace

std::vector<LevelChange> groundChanges(const ColumnMap& older, const ColumnMap& newer, const CellSet& cells,
                                       const std::vector<Layer>& layers) {
    std::map<std::pair<std::string_view, int>, LevelChange> tallies; // by kind and layer bit
    std::set<std::pair<std::string_view, int>> inCell;
    const auto compare = [&](Cell cell) {
        const ColumnView was = older.at(cell);
        const ColumnView now = newer.at(cell);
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
    cells.forEach(compare);
    LevelChanges changes;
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
    return changes;
}

std::vector<LevelChange> changesBetween(Level older, Level newer) {
    giveIds(older);
    giveIds(newer);
    LevelChanges changes;
    if (older == newer) return changes;
    forEachDefinitionList([&](const auto& was, const auto& now) { diffNames({}, was, now, changes); }, older, newer);
    for (const Kind& kind : newer.kinds)
        if (const Kind* was = findById(older.kinds, kind.id))
            diffNames(subjectText(kind) + ": ", was->fields, kind.fields, changes);
    nameAsIn(older, newer);
    std::vector<Layer> layers = newer.layers;
    for (const std::string& name : adoptLayerKeys(older, layers))
        changes.push_back({"removed", "removed layer " + excerpt(name)});
    if (const auto margins = marginsSince(older, newer); margins != Margins{}) {
        const auto sizeText = [](const Grid& grid) {
            return std::to_string(grid.width) + " x " + std::to_string(grid.height);
        };
        const Margins used = margins.value_or(marginsFor(older.grid, newer.grid, {}));
        std::string message = "resized from " + sizeText(older.grid) + " to " + sizeText(newer.grid);
        if (!margins) message += "; cells are compared from the top left";
        if (used.left != 0 || used.top != 0) message += ", which moves (0, 0) to " + cellText({used.left, used.top});
        changes.push_back({"resized", message});
        resizeLevel(older, used);
    }
    std::ranges::move(groundChanges(older.columns, newer.columns, newer.columns.cellsUnlike(older.columns), layers),
                      std::back_inserter(changes));
    FieldDiff(older, newer, changes).diffFields("level", older, newer);
    return changes;
}

Review reviewOf(Level before, Level after, MergeReport report) {
    for (Level* level : {&before, &after}) {
        level->conflicts.clear();
        level->source.reset();
    }
    return {std::move(report), changesBetween(std::move(before), std::move(after))};
}

} // namespace cairn
