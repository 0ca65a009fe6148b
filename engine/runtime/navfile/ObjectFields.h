#pragma once

// The fields of the exported objects, in the JSON's order. The JSON writer and the binary writer and reader all walk
// these descriptions. `field(...)` serves any member of a plain type; the others are for positions and paths.

#include "engine/runtime/navfile/NavSet.h"

#include <cairnnav_generated.h>

namespace cairn {

struct ExportedField {
    enum Flags : std::uint8_t { LeftOutIfEmpty = 1, NamesAgent = 2, NamesLayer = 4, NotNegative = 8 };

    std::string_view key;        ///< in the JSON
    flatbuffers::voffset_t slot; ///< in the schema's table, whose field must have the member's type
    int flags = 0;

    bool is(Flags flag) const { return (flags & flag) != 0; }
    bool leavesOut(const auto& items) const { return is(LeftOutIfEmpty) && items.empty(); }
};

/// Constant for the writers.
template <class Object, class Kind>
concept Exported = std::same_as<std::remove_const_t<Object>, Kind>;

template <class Table>
void describeIdentity(auto& field, auto& object) {
    field({"name", Table::VT_NAME}, object.name);
    field({"id", Table::VT_ID}, object.id);
    field({"properties", Table::VT_PROPERTIES}, object.properties);
}

void describeExported(auto& field, Exported<NavRoute> auto& route) {
    using Table = schema::Route;
    using Stop = schema::Stop;
    describeIdentity<Table>(field, route);
    field({"agent", Table::VT_AGENT, ExportedField::NamesAgent}, route.agent);
    field({"status", Table::VT_STATUS}, route.status);
    field({"loop", Table::VT_LOOP}, route.loop);
    field.cost({"cost", Table::VT_COST}, route.cost);
    field.path(route);
    field.list({"stops", Table::VT_STOPS, ExportedField::LeftOutIfEmpty}, route.stops, [&](auto& inner, auto& stop) {
        inner.index({"point", Stop::VT_POINT}, stop.point, route.points.size());
        if (!route.curve.empty())
            inner.index({"curvePoint", Stop::VT_CURVE_POINT}, stop.curvePoint, route.curve.size());
        inner({"wait", Stop::VT_WAIT, ExportedField::NotNegative}, stop.wait);
        inner({"facing", Stop::VT_FACING}, stop.facing);
        inner({"properties", Stop::VT_PROPERTIES}, stop.properties);
    });
}

void describeExported(auto& field, Exported<NavMarker> auto& marker) {
    using Table = schema::Marker;
    describeIdentity<Table>(field, marker);
    field({"kind", Table::VT_KIND}, marker.kind);
    field.position(marker);
    field({"facing", Table::VT_FACING}, marker.facing);
    field({"opens", Table::VT_OPENS, ExportedField::NamesLayer | ExportedField::LeftOutIfEmpty}, marker.opens);
}

void describeExported(auto& field, Exported<NavArea> auto& area) {
    using Table = schema::Area;
    describeIdentity<Table>(field, area);
    field({"kind", Table::VT_KIND}, area.kind);
    field.surfaces(area);
}

void describeExported(auto& field, Exported<PlacedLink> auto& link) {
    using Table = schema::Link;
    describeIdentity<Table>(field, link);
    field.cost({"cost", Table::VT_COST}, link.cost);
    field({"oneWay", Table::VT_ONE_WAY}, link.oneWay);
    field({"agents", Table::VT_AGENTS, ExportedField::NamesAgent}, link.agents);
    field.ends(Table::VT_START, Table::VT_END, link, MoveKind::Link);
}

void describeExported(auto& field, Exported<PlacedCheck> auto& check) {
    using Table = schema::Check;
    describeIdentity<Table>(field, check);
    field({"agent", Table::VT_AGENT, ExportedField::NamesAgent}, check.agent);
    field.ends(Table::VT_START, Table::VT_END, check, MoveKind::Walk);
    field({"closed", Table::VT_CLOSED, ExportedField::NamesLayer | ExportedField::LeftOutIfEmpty}, check.closed);
}

void forEachExportedList(Exported<NavSet> auto& set, auto visit) {
    using Table = schema::Overview;
    visit({"routes", Table::VT_ROUTES}, set.routes);
    visit({"links", Table::VT_LINKS}, set.links);
    visit({"markers", Table::VT_MARKERS}, set.markers);
    visit({"checks", Table::VT_CHECKS}, set.checks);
    visit({"areas", Table::VT_AREAS, ExportedField::LeftOutIfEmpty}, set.areas);
}

inline constexpr auto describeAnyExported = [](auto& field, auto& object) { describeExported(field, object); };

} // namespace cairn
