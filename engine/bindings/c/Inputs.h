#pragma once

// Checks what C passes, and turns it into the C++ interface's values. A fault throws `std::invalid_argument`.

#include "engine/bindings/c/Handles.h"

namespace cairn::c {

void checkRange(const char* what, std::int64_t value, std::int64_t lowest, std::int64_t highest);

template <class Enum>
Enum choiceOf(const char* what, std::int32_t value, Enum last) {
    checkRange(what, value, 0, static_cast<std::int64_t>(last));
    return static_cast<Enum>(value);
}

inline Holder holderOf(cairn_holder holder) {
    return choiceOf("the holder", holder, Holder::Area);
}

/// The caller's settings over the defaults. `firstSize` is the struct's size before it gained any field.
template <class Settings>
Settings settingsOf(const Settings* given, Settings defaults, std::size_t firstSize = sizeof(Settings)) {
    if (!given) return defaults;
    if (given->struct_size != sizeof defaults && given->struct_size != firstSize)
        refuse("struct_size", "is " + std::to_string(given->struct_size) + ", not " + std::to_string(sizeof defaults) +
                                  "; start from the struct's _INIT, with a library no older than its header");
    std::memcpy(&defaults, given, given->struct_size);
    return defaults;
}

template <class Item, class Convert>
auto listOf(const char* what, const Item* items, std::int32_t count, const Convert& convert) {
    if (count < 0) refuse(what, "has a count of " + std::to_string(count));
    if (count > 0) required(items, what);
    std::vector<decltype(convert(*items))> list;
    list.reserve(count);
    for (const Item& item : std::span(items, count))
        list.push_back(convert(item));
    return list;
}

std::string textOf(const char* text, const char* what = "the name");
/// Null is empty.
std::string textOrEmpty(const char* text);

inline cairn_mobility mobilityOf(const cairn_mobility* given) {
    return settingsOf<cairn_mobility>(given, CAIRN_MOBILITY_INIT, offsetof(cairn_mobility, body_radius));
}
std::vector<std::string> namesOf(const char* what, const char* const* names, std::int32_t count);
std::filesystem::path fileOf(const char* file);
std::string_view bytesOf(const void* bytes, std::size_t size);
std::optional<double> numberOrNone(double value);

Location locationOf(const cairn_location& location);
std::vector<Location> locationsOf(const cairn_location* locations, std::int32_t count);
/// Refuses a position in the world.
Place placeIn(const cairn_location& location);
std::vector<Waypoint> waypointsOf(const cairn_point* points, std::int32_t count);
Properties propertiesOf(const cairn_property* properties, std::int32_t count);

cairn_options optionsOf(const cairn_options* options);
Situation situationOf(const cairn_options* options);
PathOptions pathOptionsOf(const cairn_options* options);
RangeQuestion rangeQuestionOf(const cairn_location& from, double budget, const cairn_options* options);
LineOptions lineOptionsOf(const cairn_options* options);

} // namespace cairn::c
