#pragma once

#include "engine/authoring/level/PlaceAlgebra.h"
#include "engine/authoring/merge/Disputes.h"
#include "engine/authoring/merge/FieldText.h"
#include "engine/authoring/merge/ThreeWay.h"

namespace cairn {

/// Merges all of a level but its cells, as its descriptions say: lists by identity, then field by field, and maps entry
/// by entry. Its time is linear in the number of objects.
class FieldMerge {
public:
    /// `owner` names what is merged, in a conflict's message. It is empty for a level.
    FieldMerge(const Disputes& disputes, std::vector<Conflict>& conflicts,
               const ByIdentity<Marker>* theirMarkers = nullptr, std::string owner = {})
        : disputes_(disputes), conflicts_(conflicts), theirMarkers_(theirMarkers), owner_(std::move(owner)) {}

    template <class Item>
    void mergeFields(const FieldPath& at, const Item& base, Item& ours, const Item& theirs) {
        const auto merge = [&]<class Value>(const FieldInfo& info, const Value& was, Value& mine, const Value& other) {
            if (mine == other) return;
            FieldPath path = at;
            if (!info.section.empty()) path.emplace_back(info.section);
            if (*info.key) path.emplace_back(info.key);
            if constexpr (NamedList<Value>) {
                within(ours).mergeList(path, was, mine, other);
            } else if constexpr (isEntryMap<Value>) {
                mergeEntries(ours, path, info, was, mine, other);
            } else if constexpr (DescribedList<Value>) {
                mergeSet(was, mine, other);
            } else if constexpr (!std::same_as<Value, ColumnMap>) {
                if (!disputes_.covers(path) && mergeValue(was, mine, other)) return;
                if (info.bookkeeping) return;
                if constexpr (std::same_as<Item, Area> && std::same_as<Value, PlaceSet>)
                    if (!disputes_.covers(path) && combineCells(was, mine, other)) return;
                const bool unset = info.role == Role::AgentName && other == Value{};
                differ(ours, info.label, fieldText(other, info, theirMarkers_),
                       {path, unset ? "null" : jsonOf(other, info)});
                if constexpr (std::same_as<Value, Place>) conflicts_.back().place = mine;
            }
        };
        forEachField(merge, base, ours, theirs);
    }

private:
    /// False, leaving ours, if no cell would be left, or if either side moved it: it would then lie in both places.
    static bool combineCells(const PlaceSet& base, PlaceSet& ours, const PlaceSet& theirs) {
        for (const PlaceSet* side : {&std::as_const(ours), &theirs})
            if (!placesWithout(base, *side).empty() && !placesWithout(*side, base).empty()) return false;
        const PlaceSet both = mergedPlaces(base, ours, theirs);
        if (!both.empty()) ours = both;
        return !both.empty();
    }

    template <class Item>
    std::string titleOf([[maybe_unused]] const Item& item) const {
        if constexpr (HasNoun<Item>)
            return (owner_.empty() ? "" : owner_ + ", ") + subjectText(item);
        else
            return owner_;
    }

    template <class Item>
    FieldMerge within(const Item& item) const {
        return {disputes_, conflicts_, theirMarkers_, titleOf(item)};
    }

    template <class Item>
    void report(const Item& item, const std::string& what, FieldEdit theirs) {
        const std::string title = titleOf(item);
        Conflict& conflict =
            conflicts_.emplace_back(Conflict{.message = (title.empty() ? "the level" : title) + ": " + what});
        conflict.edits.push_back(std::move(theirs));
        if constexpr (!std::same_as<Item, Level>) {
            forEachPlace(item, [&](const Place& place) { conflict.place = conflict.place.value_or(place); });
        }
    }

    template <class Item>
    void differ(const Item& item, const std::string& label, const std::string& theirText, FieldEdit theirs) {
        report(item, "both sides changed the " + label + (theirText.empty() ? "" : "; theirs is " + theirText),
               std::move(theirs));
    }

    template <class Item, class Entries>
    void mergeEntries(const Item& item, const FieldPath& at, const FieldInfo& info, const Entries& base, Entries& ours,
                      const Entries& theirs) {
        Entries all = ours;
        all.insert(theirs.begin(), theirs.end());
        for (const auto& [name, unused] : all) {
            const auto *was = entryNamed(base, name), *mine = entryNamed(ours, name), *other = entryNamed(theirs, name);
            if (sameOrBothMissing(mine, other)) continue;
            FieldPath path = at;
            path.push_back(name);
            if (disputes_.covers(path) || (!sameOrBothMissing(was, mine) && !sameOrBothMissing(was, other)))
                differ(item, std::string(info.label) + " " + excerpt(name), entryText(other),
                       {path, other ? FieldWriter::entryJson(*other) : "null"});
            else if (sameOrBothMissing(was, mine))
                other ? void(ours[name] = *other) : void(ours.erase(name));
        }
    }

    template <class Item>
    void mergeList(const FieldPath& at, const std::vector<Item>& base, std::vector<Item>& ours,
                   const std::vector<Item>& theirs) {
        const std::string& key = at.back();
        const auto pathOf = [&](const Item& item) {
            FieldPath path = at;
            path.push_back(item.id);
            return path;
        };
        const ByIdentity<Item> inBase(base), inOurs(ours), inTheirs(theirs);
        const std::vector<std::string> theirOrder = sharedIdentities(theirs, inBase, inOurs);
        std::vector<std::string> order = sharedIdentities(ours, inBase, inTheirs);
        if (disputes_.coversOrderOf(key) || disputes_.covers(at)
                ? order != theirOrder
                : !mergeValue(sharedIdentities(base, inOurs, inTheirs), order, theirOrder))
            conflicts_.push_back(
                {.message = (owner_.empty() ? "" : owner_ + ": ") + "both sides changed the order of the " + key,
                 .edits = {{at, jsonOf(theirOrder)}}});

        std::vector<Item> merged;
        auto next = order.begin();
        for (const Item& slot : ours) {
            Item item = inBase.like(slot) && inTheirs.like(slot) ? *inOurs.find(*next++) : slot;
            if (mergeItem(pathOf(item), inBase.like(item), item, inTheirs.like(item)))
                merged.push_back(std::move(item));
        }
        insertAsIn(merged, theirs, [&](const Item& item) {
            if (inOurs.like(item)) return false;
            const FieldPath path = pathOf(item);
            const Item* was = inBase.like(item);
            const bool disputed = disputes_.covers(path);
            if (disputed || (was && !alike(*was, item)))
                report(item, disputed ? "we removed it and they kept it" : "we removed it and they changed it",
                       {path, jsonOf(item)});
            return !was && !disputed;
        });
        ours = std::move(merged);
    }

    template <class Item>
    static bool alike(const Item& one, const Item& other) {
        if constexpr (std::same_as<Item, Layer>) {
            // Hiding or locking a layer is no work on it.
            Layer viewed = one;
            viewed.hidden = other.hidden;
            viewed.locked = other.locked;
            return viewed == other;
        } else {
            return one == other;
        }
    }

    /// False if our item is to go. The other two may be null.
    template <class Item>
    bool mergeItem(const FieldPath& path, const Item* was, Item& ours, const Item* theirs) {
        if (was && theirs) {
            mergeFields(path, *was, ours, *theirs);
        } else if (theirs) {
            if (!alike(ours, *theirs))
                report(ours, "both sides added it, with different settings", {path, jsonOf(*theirs)});
        } else if (disputes_.covers(path)) {
            report(ours, "we kept it and they removed it", {path});
        } else if (was) {
            if (alike(ours, *was)) return false;
            report(ours, "we changed it and they removed it", {path});
        }
        return true;
    }

    const Disputes& disputes_;
    std::vector<Conflict>& conflicts_;
    const ByIdentity<Marker>* theirMarkers_;
    std::string owner_;
};

} // namespace cairn
