#pragma once

#include "engine/authoring/level/Identity.h"
#include "engine/authoring/levelfile/FieldWriter.h"

namespace cairn {

/// Takes their change into `ours`. False, leaving ours, if both changed it differently.
template <class Value>
bool mergeValue(const Value& base, Value& ours, const Value& theirs) {
    if (theirs == base || theirs == ours) return true;
    if (ours != base) return false;
    ours = theirs;
    return true;
}

/// Says in constant time whether a list of items with no identity holds one.
template <class Item>
auto holdsOf(const std::vector<Item>& items) {
    std::unordered_set<std::string> texts;
    for (const Item& item : items)
        texts.insert(jsonOf(item));
    return [texts = std::move(texts)](const Item& item) { return !texts.empty() && texts.contains(jsonOf(item)); };
}

/// For items with no identity: drops those that they removed, and adds those that they added.
template <class Item>
void mergeSet(const std::vector<Item>& base, std::vector<Item>& ours, const std::vector<Item>& theirs) {
    const auto inBase = holdsOf(base), inOurs = holdsOf(ours), inTheirs = holdsOf(theirs);
    std::erase_if(ours, [&](const Item& item) { return inBase(item) && !inTheirs(item); });
    for (const Item& item : theirs)
        if (!inBase(item) && !inOurs(item)) ours.push_back(item);
}

/// The identities of those `items` that all the other lists have too, in order.
template <class Item, class... Others>
std::vector<std::string> sharedIdentities(const std::vector<Item>& items, const Others&... others) {
    std::vector<std::string> shared;
    for (const Item& item : items)
        if ((others.like(item) && ...)) shared.push_back(item.id);
    return shared;
}

/// Adds the `wanted` items of `from`: each after the nearest one before it that `items` has, and after what only
/// `items` has there.
template <class Item, class Wanted>
void insertAsIn(std::vector<Item>& items, const std::vector<Item>& from, Wanted wanted) {
    const ByIdentity<Item> present(items), inSource(from);
    std::unordered_map<const Item*, std::vector<const Item*>> following; // by the item before; null at the start
    const Item* before = nullptr;
    for (const Item& item : from) {
        if (const Item* found = present.like(item))
            before = found;
        else if (wanted(item))
            following[before].push_back(&item);
    }
    if (following.empty()) return;
    std::vector<Item> all;
    const auto addWaiting = [&] {
        for (const Item* item : following[before])
            all.push_back(*item);
    };
    before = nullptr;
    for (const Item& item : items) {
        if (inSource.like(item)) {
            addWaiting();
            before = &item;
        }
        all.push_back(item);
    }
    addWaiting();
    items = std::move(all);
}

} // namespace cairn
