#pragma once

#include "engine/authoring/level/Identity.h"
#include "engine/runtime/support/PropertyText.h"

namespace cairn {

template <class Value>
inline constexpr bool isEntryMap = false;
template <class Entry>
inline constexpr bool isEntryMap<std::map<std::string, Entry>> = true;

/// A value for people. Empty for what is too long to spell out. With `markers`, a marker goes by its name.
template <class Value>
std::string fieldText(const Value& value, const FieldInfo& info = {}, const ByIdentity<Marker>* markers = nullptr) {
    if constexpr (std::is_enum_v<Value> || std::is_same_v<Value, bool>) {
        if (!info.choices.empty()) return std::string(info.choices[static_cast<std::size_t>(value)]);
        return value != Value{} ? "yes" : "no";
    } else if constexpr (std::is_arithmetic_v<Value>) {
        return numberText(value);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        if (info.role == Role::JsonText) return {};
        return value.empty() && info.role == Role::LayerName ? "none" : excerpt(value);
    } else if constexpr (std::is_same_v<Value, std::vector<std::string>>) {
        constexpr std::size_t mostListed = 6;
        if (value.size() > mostListed) return counted(value.size(), "name");
        std::string text;
        for (const std::string& name : value)
            text += (text.empty() ? "" : ", ") + excerpt(name);
        return text.empty() ? "none" : text;
    } else if constexpr (std::is_same_v<Value, CheckEnd>) {
        if (value.place) return fieldText(*value.place);
        const Marker* marker = markers ? markers->find(value.marker) : nullptr;
        return "marker " + excerpt(marker ? marker->name : value.marker);
    } else if constexpr (std::is_same_v<Value, PlaceSet>) {
        if (value.empty()) return "none";
        return counted(value.size(), "cell") + " starting at " + cellText(value.runs().front().first.cell());
    } else if constexpr (std::is_same_v<Value, PropertyValue>) {
        return std::holds_alternative<std::string>(value) ? excerpt(propertyText(value)) : propertyJson(value);
    } else if constexpr (std::is_same_v<Value, WorldPoint>) {
        return "(" + numberText(value.x) + ", " + numberText(value.y) + ", " + numberText(value.z) + ")";
    } else if constexpr (std::is_same_v<Value, std::optional<double>> ||
                         std::is_same_v<Value, std::optional<PropertyValue>>) {
        return value ? fieldText(*value) : "none";
    } else if constexpr (std::is_same_v<Value, Place>) {
        return cellText(value.cell()) + (value.z ? " at height " + std::to_string(*value.z) : "");
    } else {
        return {};
    }
}

/// "the cell (1, 2)", or "3 cells from (1, 2) to (2, 3)"
inline std::string cellsText(const CellSet& cells) {
    const CellRect box = cells.bounds();
    if (box.area() == 1) return "the cell " + cellText({box.left, box.top});
    return counted(cells.size(), "cell") + " from " + cellText({box.left, box.top}) + " to " +
           cellText({box.right - 1, box.bottom - 1});
}

/// One entry of `Properties`, `OwnPenalties` or `UnknownKeys`, which may be missing.
template <class Entry>
std::string entryText(const Entry* entry) {
    if constexpr (std::is_same_v<Entry, std::optional<double>>)
        if (entry && !*entry) return "blocked";
    return entry ? fieldText(*entry) : "none";
}

/// Null if there is none.
template <class Entry>
const Entry* entryNamed(const std::map<std::string, Entry>& entries, const std::string& name) {
    const auto found = entries.find(name);
    return found == entries.end() ? nullptr : &found->second;
}

template <class Value>
bool sameOrBothMissing(const Value* one, const Value* other) {
    return one && other ? *one == *other : one == other;
}

template <class Item>
concept HasNoun = requires(Item item) {
    Item::noun;
    item.name;
};

/// marker "gate"
template <class Item>
std::string subjectText(const Item& item) {
    return std::string(Item::noun) + " " + excerpt(item.name);
}

} // namespace cairn
