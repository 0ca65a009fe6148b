#include "engine/bindings/c/Inputs.h"

#include "engine/runtime/grid/Chunks.h"
#include "engine/runtime/support/Text.h"

#include <cmath>

namespace cairn::c {
namespace {

int coordinateOf(double value) {
    if (!std::isfinite(value) || value != std::floor(value))
        refuse("a place", "needs whole numbers, but has " + numberText(value));
    return static_cast<int>(std::clamp<double>(value, -farthestPlace, farthestPlace));
}

PropertyValue valueOf(const cairn_property& property) {
    checkRange("a property's type", property.type, CAIRN_TYPE_STRING, CAIRN_TYPE_BOOL);
    switch (property.type) {
    case CAIRN_TYPE_STRING: return textOf(property.text, "a property's text");
    case CAIRN_TYPE_INT: return property.integer;
    case CAIRN_TYPE_FLOAT: return property.number;
    default: return property.integer != 0;
    }
}

} // namespace

void checkRange(const char* what, std::int64_t value, std::int64_t lowest, std::int64_t highest) {
    if (value >= lowest && value <= highest) return;
    refuse(what, "is " + std::to_string(value) + ", but " +
                     (highest < lowest ? "there is nothing to choose from"
                                       : "must be " + std::to_string(lowest) + " to " + std::to_string(highest)));
}

std::string textOf(const char* text, const char* what) {
    return &required(text, what);
}

std::string textOrEmpty(const char* text) {
    return text ? text : "";
}

std::vector<std::string> namesOf(const char* what, const char* const* names, std::int32_t count) {
    return listOf(what, names, count, [](const char* name) { return textOf(name, "a name in the list"); });
}

std::filesystem::path fileOf(const char* file) {
    return pathFromUtf8(textOf(file, "the file's name"));
}

std::string_view bytesOf(const void* bytes, std::size_t size) {
    return {size == 0 ? "" : &required(static_cast<const char*>(bytes), "the pointer to the bytes"), size};
}

std::optional<double> numberOrNone(double value) {
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

Location locationOf(const cairn_location& location) {
    if (location.kind != CAIRN_AT_WORLD) return placeIn(location);
    for (const double part : {location.x, location.y, location.z})
        if (!std::isfinite(part)) refuse("a position", "needs finite numbers, but has " + numberText(part));
    return WorldPoint{location.x, location.y, location.z};
}

std::vector<Location> locationsOf(const cairn_location* locations, std::int32_t count) {
    return listOf("the list of locations", locations, count, locationOf);
}

Place placeIn(const cairn_location& location) {
    checkRange("a location's kind", location.kind, CAIRN_AT_CELL, CAIRN_AT_WORLD);
    if (location.kind == CAIRN_AT_WORLD) refuse("an edit", "needs a cell or a place, not a position in the world");
    return {coordinateOf(location.x), coordinateOf(location.y),
            location.kind == CAIRN_AT_PLACE ? std::optional(coordinateOf(location.z)) : std::nullopt};
}

std::vector<Waypoint> waypointsOf(const cairn_point* points, std::int32_t count) {
    return listOf("the list of points", points, count, [](const cairn_point& point) {
        return Waypoint{{coordinateOf(point.x), coordinateOf(point.y), coordinateOf(point.z)},
                        {point.position.x, point.position.y, point.position.z},
                        choiceOf("a point's move", point.move, MoveKind::Leap)};
    });
}

Properties propertiesOf(const cairn_property* properties, std::int32_t count) {
    Properties values;
    for (auto& [name, value] : listOf("the list of properties", properties, count, [](const cairn_property& property) {
             return std::pair(textOf(property.name, "a property's name"), valueOf(property));
         }))
        if (!values.emplace(name, std::move(value)).second) refuse("the property", excerpt(name) + " is given twice");
    return values;
}

cairn_options optionsOf(const cairn_options* options) {
    return settingsOf<cairn_options>(options, CAIRN_OPTIONS_INIT,
                                     offsetof(cairn_options, height_tolerance) + sizeof(double));
}

Situation situationOf(const cairn_options* options) {
    const cairn_options given = optionsOf(options);
    return {namesOf("the list of closed layers", given.closed, given.closed_count),
            given.conditions ? std::optional(behind(given.conditions)) : std::nullopt};
}

PathOptions pathOptionsOf(const cairn_options* options) {
    const cairn_options given = optionsOf(options);
    Situation situation = situationOf(options);
    return {.closed = std::move(situation.closed),
            .smooth = given.smooth != 0,
            .partial = given.partial != 0,
            .conditions = std::move(situation.conditions),
            .within = numberOrNone(given.within),
            .maxCost = numberOrNone(given.max_cost),
            .throughWalls = given.through_walls != 0,
            .perTurn = numberOrNone(given.per_turn),
            .left = numberOrNone(given.left),
            .heading = numberOrNone(given.heading)};
}

RangeQuestion rangeQuestionOf(const cairn_location& from, double budget, const cairn_options* options) {
    return {.from = locationOf(from),
            .maxCost = budget,
            .situation = situationOf(options),
            .heading = numberOrNone(optionsOf(options).heading)};
}

LineOptions lineOptionsOf(const cairn_options* options) {
    const cairn_options given = optionsOf(options);
    Situation situation = situationOf(options);
    return {std::move(situation.closed),
            given.loop != 0,
            given.tolerance,
            given.height_tolerance,
            std::move(situation.conditions),
            numberOrNone(given.smoothing)};
}

} // namespace cairn::c
