#pragma once

#include "engine/authoring/merge/Fields.h"
#include "engine/runtime/support/Text.h"

#include <set>

namespace cairn {

using Conflicts = std::vector<Conflict>;

/// Takes their change into `ours`. False, leaving ours, if both changed it differently.
template <class Value>
bool mergeValue(const Value& base, Value& ours, const Value& theirs) {
    if (theirs == base || theirs == ours) return true;
    if (ours != base) return false;
    ours = theirs;
    return true;
}

/// Key by key.
template <class Value>
bool mergeValue(const std::map<std::string, Value>& base, std::map<std::string, Value>& ours,
                const std::map<std::string, Value>& theirs) {
    bool clean = true;
    auto changeable = base;
    changeable.insert(theirs.begin(), theirs.end());
    for (const auto& entry : changeable) {
        const auto valueIn = [&](const std::map<std::string, Value>& map) {
            const auto found = map.find(entry.first);
            return found == map.end() ? std::vector<Value>() : std::vector<Value>(1, found->second);
        };
        std::vector<Value> value = valueIn(ours);
        clean = mergeValue(valueIn(base), value, valueIn(theirs)) && clean;
        if (value.empty())
            ours.erase(entry.first);
        else
            ours[entry.first] = value.front();
    }
    return clean;
}

/// For items with no name: drops those that they removed, and adds those that they added.
template <class Item>
void mergeSet(const std::vector<Item>& base, std::vector<Item>& ours, const std::vector<Item>& theirs) {
    const auto holds = [](const std::vector<Item>& items, const Item& item) {
        return std::ranges::find(items, item) != items.end();
    };
    std::erase_if(ours, [&](const Item& item) { return holds(base, item) && !holds(theirs, item); });
    for (const Item& item : theirs)
        if (!holds(base, item) && !holds(ours, item)) ours.push_back(item);
}

/// Gives their value too, where it is short, so that the designer can choose.
template <class Value>
Conflict fieldConflict(const std::string& message, [[maybe_unused]] const Value& ours, const Value& theirs) {
    if constexpr (std::same_as<Value, Place>) return {message + "; theirs is " + cellText(theirs.cell()), ours};
    const std::string text = fieldText(theirs);
    return {text.empty() ? message : message + "; theirs is " + text};
}

template <class Item>
void mergeFields(const std::string& subject, const Item& base, Item& ours, const Item& theirs, Conflicts& conflicts) {
    forEachField<Item>(
        [&](const char* label, const auto& was, auto& mine, const auto& other) {
            if (!mergeValue(was, mine, other))
                conflicts.push_back(fieldConflict(subject + ": both sides changed the " + label, mine, other));
        },
        base, ours, theirs);
}

/// The names of those `items` that are in both other lists too.
template <class Item>
std::vector<std::string> sharedNames(const std::vector<Item>& items, const std::vector<Item>& second,
                                     const std::vector<Item>& third) {
    std::vector<std::string> names;
    for (const Item& item : items)
        if (findNamed(second, item.name) && findNamed(third, item.name)) names.push_back(item.name);
    return names;
}

/// Puts an item of `from` after the nearest one before it that `items` has, and after what only `items` has there.
template <class Item>
void insertAsIn(std::vector<Item>& items, const std::vector<Item>& from, const Item& item) {
    auto at = items.begin();
    for (const Item* before = from.data(); before != &item; ++before)
        if (const Item* found = findNamed(items, before->name)) at = items.begin() + (found - items.data()) + 1;
    while (at != items.end() && !findNamed(from, at->name))
        ++at;
    items.insert(at, item);
}

/// By name, then field by field, and the order too.
template <class Item>
void mergeNamed(const std::string& noun, const std::vector<Item>& base, std::vector<Item>& ours,
                const std::vector<Item>& theirs, Conflicts& conflicts) {
    std::vector<std::string> order = sharedNames(ours, base, theirs);
    if (!mergeValue(sharedNames(base, ours, theirs), order, sharedNames(theirs, base, ours)))
        conflicts.push_back({"both sides changed the order of the " + noun + "s"});
    std::vector<Item> merged;
    auto next = order.begin();
    for (const Item& slot : ours) {
        const bool inAll = findNamed(base, slot.name) && findNamed(theirs, slot.name);
        const Item* mine = inAll ? findNamed(ours, *next++) : &slot;
        if (!mine) continue;
        Item item = *mine;
        const Item* was = findNamed(base, item.name);
        const std::string subject = noun + " " + excerpt(item.name);
        if (const Item* other = findNamed(theirs, item.name)) {
            if (was)
                mergeFields(subject, *was, item, *other, conflicts);
            else if (item != *other)
                conflicts.push_back({subject + ": both sides added it, with different settings"});
        } else if (was) {
            if (item == *was) continue;
            conflicts.push_back({subject + ": we changed it and they removed it"});
        }
        merged.push_back(std::move(item));
    }
    for (const Item& item : theirs) {
        if (findNamed(ours, item.name)) continue;
        if (const Item* was = findNamed(base, item.name); !was)
            insertAsIn(merged, theirs, item);
        else if (*was != item)
            conflicts.push_back({noun + " " + excerpt(item.name) + ": we removed it and they changed it"});
    }
    ours = std::move(merged);
}

} // namespace cairn
