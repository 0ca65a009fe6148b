#pragma once

// The id of an object or a definition never changes, so a merge can follow it through a rename. Its name is for people.
// Both are unique within its list.

#include "engine/authoring/level/Level.h"

#include <set>
#include <unordered_map>
#include <unordered_set>

namespace cairn {

/// A random id, for something that a designer has just made.
std::string freshId();

/// Gives everything that has no id one that follows from its name, so that everybody gets the same.
void giveIds(Level& level);

/// Hands out names or ids that a list does not have yet, each in constant time.
class Unused {
public:
    Unused() = default;
    /// `taken` is `&Item::name` or `&Item::id`.
    template <class Items, class Taken>
    Unused(const Items& items, Taken taken) {
        for (const auto& item : items)
            taken_.insert(std::invoke(taken, item));
    }

    void reserve(const std::string& text) { taken_.insert(text); }
    /// `wanted` if that is free, else "wanted 2", "wanted 3" and so on.
    std::string name(const std::string& wanted);
    /// One that follows from these two.
    std::string id(std::string_view noun, const std::string& name);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> tries_;
};

template <class Items>
std::string unusedName(const Items& items, const std::string& wanted) {
    return Unused(items, &ItemOf<Items>::name).name(wanted);
}

/// Adds an object or a definition that a designer has just made, with a fresh id and a free name near its own.
template <class Item>
Item& addObject(std::vector<Item>& items, Item item) {
    item.name = unusedName(items, item.name);
    item.id = freshId();
    return items.emplace_back(std::move(item));
}

/// For an item that comes from another level.
template <class Item>
Item withFreeId(const std::vector<Item>& items, Item item) {
    if (item.id.empty() || findById(items, item.id)) item.id = Unused(items, &Item::id).id(Item::noun, item.name);
    return item;
}

/// Finds the items of a list by id, in constant time. The list must stay as it is meanwhile.
template <class Item>
class ByIdentity {
public:
    explicit ByIdentity(const std::vector<Item>& items) {
        index_.reserve(items.size());
        for (const Item& item : items)
            index_.emplace(item.id, &item);
    }

    /// Null if there is none.
    const Item* find(std::string_view identity) const {
        const auto found = index_.find(identity);
        return found == index_.end() ? nullptr : found->second;
    }
    const Item* like(const Item& other) const { return find(other.id); }

private:
    std::unordered_map<std::string_view, const Item*> index_;
};

/// The marker that it names must be among these.
inline Place placeOf(const CheckEnd& end, const ByIdentity<Marker>& markers) {
    return end.place ? *end.place : markers.find(end.marker)->place;
}

/// Names one object of a level, through any rename.
struct ObjectKey {
    std::string_view noun; ///< of its struct
    std::string id;

    auto operator<=>(const ObjectKey&) const = default;
};
using ObjectKeys = std::set<ObjectKey>;

template <std::derived_from<Object> Item>
ObjectKey keyOf(const Item& item) {
    return {Item::noun, item.id};
}

} // namespace cairn
