// Editing a level's objects and properties.

#include "engine/bindings/c/Inputs.h"

using namespace cairn;
using namespace cairn::c;

namespace {

Holder objectHolderOf(cairn_holder holder) {
    checkRange("the holder of an object", holder, CAIRN_ROUTE, CAIRN_AREA);
    return holderOf(holder);
}

std::size_t stopIndexOf(std::int32_t point) {
    if (point < 0) refuse("a stop's point", "is " + std::to_string(point) + ", but must be 0 or more");
    return point;
}

void setObject(LevelBuilder& builder, Holder holder, const std::string& name, const std::vector<Place>& places,
               const cairn_object_settings& given) {
    const auto needs = [&](const char* what, std::size_t wanted) {
        if (places.size() != wanted)
            refuse(what,
                   (wanted == 1 ? "needs one place, not " : "needs two places, not ") + std::to_string(places.size()));
    };
    const std::string agent = textOrEmpty(given.agent), kind = textOrEmpty(given.kind);
    if (holder == Holder::Route) {
        builder.setRoute(name, places,
                         {agent, given.loop != 0, given.tolerance, given.height_tolerance, given.rounded != 0,
                          numberOrNone(given.smoothing).value_or(RouteSettings().smoothing)});
    } else if (holder == Holder::Marker) {
        needs("a marker", 1);
        builder.setMarker(name, places[0], kind);
    } else if (holder == Holder::Link) {
        needs("a link", 2);
        LinkSettings link{given.one_way != 0};
        if (given.agents || given.agent_count != 0)
            link.agents = namesOf("the list of agents", given.agents, given.agent_count);
        builder.setLink(name, places[0], places[1], given.cost, link);
    } else if (holder == Holder::Check) {
        needs("a check", 2);
        builder.setCheck(name, places[0], places[1], {agent, given.reachable != 0, numberOrNone(given.max_cost)});
    } else {
        builder.setArea(name, places, kind);
    }
}

} // namespace

cairn_error cairn_level_set_object(cairn_level* level, cairn_holder holder, const char* name,
                                   const cairn_location* places, int32_t count, const cairn_object_settings* settings) {
    return guarded([&] {
        setObject(behind(level), objectHolderOf(holder), textOf(name),
                  listOf("the list of places", places, count, placeIn),
                  settingsOf<cairn_object_settings>(settings, CAIRN_OBJECT_SETTINGS_INIT,
                                                    offsetof(cairn_object_settings, smoothing)));
    });
}

cairn_error cairn_level_remove_object(cairn_level* level, cairn_holder holder, const char* name, cairn_bool* out) {
    return guarded([&] {
        static constexpr std::array removers{&LevelBuilder::removeRoute, &LevelBuilder::removeMarker,
                                             &LevelBuilder::removeLink, &LevelBuilder::removeCheck,
                                             &LevelBuilder::removeArea};
        const auto remove = removers[static_cast<int>(objectHolderOf(holder)) - CAIRN_ROUTE];
        offer(out, (behind(level).*remove)(textOf(name)));
    });
}

cairn_error cairn_level_set_stop(cairn_level* level, const char* route, const cairn_stop* stop) {
    return guarded([&] {
        const cairn_stop& given = required(stop, "the stop");
        behind(level).setStop(
            textOf(route), stopIndexOf(given.point),
            {given.wait, numberOrNone(given.facing), propertiesOf(given.properties, given.property_count)});
    });
}

cairn_error cairn_level_remove_stop(cairn_level* level, const char* route, int32_t point, cairn_bool* out) {
    return guarded([&] { offer(out, behind(level).removeStop(textOf(route), stopIndexOf(point))); });
}

cairn_error cairn_level_set_facing(cairn_level* level, const char* marker, cairn_optional facing) {
    return guarded([&] { behind(level).setFacing(textOf(marker), numberOrNone(facing)); });
}

cairn_error cairn_level_set_opens(cairn_level* level, const char* marker, const char* layer) {
    return guarded([&] { behind(level).setOpens(textOf(marker), textOrEmpty(layer)); });
}

cairn_error cairn_level_set_closed(cairn_level* level, const char* check, const char* const* layers, int32_t count) {
    return guarded([&] { behind(level).setClosed(textOf(check), namesOf("the list of layers", layers, count)); });
}

cairn_error cairn_level_properties(const cairn_level* level, cairn_holder holder, const char* name,
                                   cairn_result* result) {
    return guarded([&] {
        Result& into = behind(result);
        Properties found = behind(level).properties(holderOf(holder), textOrEmpty(name));
        std::string id = behind(level).id(holderOf(holder), textOrEmpty(name));
        into.reset();
        const Properties& properties = into.lent.hold(std::move(found));
        into.properties = into.lent.properties(properties);
        into.count = countOf(properties);
        into.text = into.lent.hold(std::move(id)).c_str();
    });
}

cairn_error cairn_level_set_properties(cairn_level* level, cairn_holder holder, const char* name,
                                       const cairn_property* properties, int32_t count) {
    return guarded(
        [&] { behind(level).setProperties(holderOf(holder), textOrEmpty(name), propertiesOf(properties, count)); });
}
