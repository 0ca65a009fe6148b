#pragma once

// The things that a designer places on a level. Each kind also has a list in `Level`.

#include "engine/authoring/level/PlaceSet.h"
#include "engine/authoring/level/Records.h"
#include "engine/runtime/route/DrawnLine.h"

#include <cairn/Properties.h>

namespace cairn {

inline constexpr double highestLinkCost = 2000000;
inline constexpr std::size_t longestId = 64; ///< bytes

struct Object {
    Object() = default;
    Object(std::string called) : name(std::move(called)) {}
    Object(const char* called) : name(called) {}

    std::string name;
    std::string id; ///< see `Identity.h`
    Properties properties;
    UnknownKeys unknown;

    bool operator==(const Object&) const = default;
};

/// Puts what every object has round the fields that `own` describes.
void describeObject(auto&& field, auto&& own) {
    field(&Object::name, nameField);
    own();
    field(&Object::id, {.key = "id", .label = "id", .role = Role::Id});
    field(&Object::properties, propertiesField);
    field(&Object::unknown, unknownField);
}

constexpr FieldInfo placeField(const char* key, const char* label) {
    return {.key = key, .label = label, .presence = Presence::Required};
}

inline constexpr FieldInfo agentField{.key = "agent", .label = "agent", .tip = "Who moves", .role = Role::AgentName};

inline constexpr FieldInfo facingField{"facing", "facing", -360, 360, "Degrees clockwise from east"};

inline constexpr double usualSightRange = 16;
inline constexpr FieldInfo sightRangeField{.key = "sightRange",
                                           .label = "sight range",
                                           .highest = 2 * maxGridSide,
                                           .tip = "How many cells it sees, in the Sight overlay",
                                           .editorOnly = true};

void describe(Of<LineStop> /*tag*/, auto&& field) {
    field(&LineStop::point, {.key = "point", .label = "point", .highest = 1e9, .presence = Presence::Required});
    field(&LineStop::wait, {"wait", "wait", 0, 1e6, "How many seconds the agent stays"});
    field(&LineStop::facing, facingField);
    field(&LineStop::properties, propertiesField);
    field(&LineStop::unknown, unknownField);
}

void describe(Of<DrawnLine> /*tag*/, auto&& field) {
    field(&DrawnLine::tolerance,
          {"tolerance", "tolerance", 0, 1e9, "How many cells the path may stray from the drawn line"});
    field(&DrawnLine::heightTolerance,
          {"heightTolerance", "up or down", 0, 1e9, "How far the path may stray above or below the drawn line"});
    field(&DrawnLine::smoothing,
          {"smoothing", "smoothing", 0, 1e9, "How many cells of wobble the drawn line loses, up to its tolerance"});
    field(&DrawnLine::loop, {"loop", "loop", 0, 0, "Goes on to its first point again"});
    field(&DrawnLine::rounded, {"rounded", "rounded", 0, 0, "Rounds each corner, wherever the curve can be walked"});
    field(&DrawnLine::points, placeField("points", "points"));
    field(&DrawnLine::stops, {"stops", "stops"});
}

struct Route : Object {
    static constexpr std::string_view noun = "route";

    std::string agent;
    DrawnLine line;
    double sightRange = usualSightRange;

    bool operator==(const Route&) const = default;
};

void describe(Of<Route> /*tag*/, auto&& field) {
    describeObject(field, [&] {
        field(&Route::agent, agentField);
        describePart(&Route::line, field);
        field(&Route::sightRange, sightRangeField);
    });
}

inline std::string contradictionIn(const Route& route, const Grid& /*grid*/) {
    const DrawnLine& line = route.line;
    if (line.points.empty()) return "a route needs at least one point";
    std::vector<bool> stopped(line.stops.empty() ? 0 : line.points.size());
    for (const LineStop& stop : line.stops) {
        const std::string point = "point " + std::to_string(stop.point);
        if (stop.point < 0 || stop.point >= std::ssize(line.points))
            return "a stop is at " + point + ", but the points count from 0 to " +
                   std::to_string(line.points.size() - 1);
        if (stopped[stop.point]) return "two stops are at " + point;
        stopped[stop.point] = true;
    }
    return {};
}

/// Where in a cell an import put a marker. It counts only while the marker is in that cell, so every way of moving the
/// marker centres it.
struct CellOffset {
    Cell cell;
    Point by; ///< from its centre

    bool operator==(const CellOffset&) const = default;
};

void describe(Of<CellOffset> /*tag*/, auto&& field) {
    field(&CellOffset::cell, requiredField("cell"));
    describePart(&CellOffset::by, field);
}

struct Marker : Object {
    static constexpr std::string_view noun = "marker";
    static constexpr std::array<std::string_view, 3> usualKinds{"", "spawn", "goal"};

    std::string kind;
    Place place;
    std::optional<CellOffset> imported = {};
    std::optional<double> facing = {};
    std::string opens = {}; ///< the layer that is locked until it is reached
    double sightRange = usualSightRange;
    double sightAngle = 360;

    /// From the centre of its cell.
    Point offset() const { return imported && imported->cell == place.cell() ? imported->by : Point{}; }
    bool operator==(const Marker&) const = default;
};

void describe(Of<Marker> /*tag*/, auto&& field) {
    describeObject(field, [&] {
        field(&Marker::kind,
              {"kind", "kind", 0, 0, "Traps are judged from spawns, and crowds go to goals", Marker::usualKinds});
        field(&Marker::place, placeField("place", "place"));
        field(&Marker::facing, facingField);
        field(&Marker::opens, {.key = "opens",
                               .label = "opens",
                               .tip = "Makes it a key: this layer is locked until the marker is reached",
                               .role = Role::LayerName});
        field(&Marker::sightRange, sightRangeField);
        field(&Marker::sightAngle, {.key = "sightAngle",
                                    .label = "sight angle",
                                    .highest = 360,
                                    .tip = "The width of its view round its facing, in degrees",
                                    .editorOnly = true});
        field(&Marker::imported, {.key = "offsetInCell", .label = "offset in its cell", .bookkeeping = true});
    });
}

struct Link : Object {
    static constexpr std::string_view noun = "link";

    Place from;
    Place to;
    double cost = 0;
    bool oneWay = false;
    std::optional<std::vector<std::string>> agents = {}; ///< all, if not given

    bool admits(const std::string& agent) const { return !agents || std::ranges::count(*agents, agent) > 0; }
    bool operator==(const Link&) const = default;
};

void describe(Of<Link> /*tag*/, auto&& field) {
    describeObject(field, [&] {
        field(&Link::from, placeField("from", "start"));
        field(&Link::to, placeField("to", "end"));
        field(&Link::cost, {.key = "cost",
                            .label = "cost",
                            .highest = highestLinkCost,
                            .tip = "Of taking it; crossing a plain cell costs 10",
                            .presence = Presence::Required});
        field(&Link::oneWay, {"oneWay", "one way", 0, 0, "Leads only from its start to its end"});
        field(&Link::agents, {.key = "agents", .label = "agents", .tip = "Who may take it", .role = Role::AgentName});
    });
}

/// A place, or a marker wherever that is. A file spells it as a place, or as `{"marker": ID}`.
struct CheckEnd {
    CheckEnd() = default;
    CheckEnd(Place at) : place(at) {}
    CheckEnd(int x, int y, std::optional<int> z = {}) : place(Place{x, y, z}) {}
    static CheckEnd atMarker(std::string id) {
        CheckEnd end;
        end.place.reset();
        end.marker = std::move(id);
        return end;
    }

    std::optional<Place> place = Place{};
    std::string marker;

    bool operator==(const CheckEnd&) const = default;
};

void describe(Of<CheckEnd> /*tag*/, auto&& field) {
    field(&CheckEnd::place, {"place", "place"});
    field(&CheckEnd::marker, {.key = "marker", .label = "marker", .role = Role::MarkerId});
}

struct Check : Object {
    static constexpr std::string_view noun = "check";
    static constexpr std::array<std::string_view, 2> expectations{"unreachable", "reachable"};
    static constexpr std::array<std::string_view, 2> expectationLabels{"Must not reach", "Must reach"};

    std::string agent;
    CheckEnd from;
    CheckEnd to;
    bool reachable = true; ///< what is expected
    std::optional<double> maxCost = {};
    std::vector<std::string> closed = {}; ///< layers that are shut like doors
    std::optional<double> maxSeconds = {};
    int units = 1; ///< how many must arrive within `maxSeconds`

    bool operator==(const Check&) const = default;
};

void describe(Of<Check> /*tag*/, auto&& field) {
    describeObject(field, [&] {
        field(&Check::agent, agentField);
        field(&Check::from, placeField("from", "start"));
        field(&Check::to, placeField("to", "end"));
        field(&Check::reachable, {"expect", "expectation", 0, 0, "Whether there must be a way or none",
                                  Check::expectations, Check::expectationLabels});
        field(&Check::maxCost, {"maxCost", "cost limit", 0, 1e14, "The most that the cheapest way may cost"});
        field(&Check::maxSeconds, {"maxSeconds", "time limit", 0, 3600, "Seconds within which the units must arrive"});
        field(&Check::units, {"units", "units", 1, 2000, "How many set out together, where there is a time limit"});
        field(&Check::closed, {.key = "closed",
                               .label = "closed",
                               .tip = "Layers that are shut like doors for this check",
                               .role = Role::LayerName});
    });
}

/// Ground that means something to the game, such as a trigger or a deployment zone.
struct Area : Object {
    static constexpr std::string_view noun = "area";

    std::string kind;
    PlaceSet cells;

    bool operator==(const Area&) const = default;
};

void describe(Of<Area> /*tag*/, auto&& field) {
    describeObject(field, [&] {
        field(&Area::kind, {"kind", "kind", 0, 0, "What the game makes of it"});
        field(&Area::cells, placeField("cells", "cells"));
    });
}

} // namespace cairn
