#include "engine/bindings/c/Inputs.h"

using namespace cairn::c;

cairn_error cairn_conditions_new(const cairn_navigation* navigation, cairn_conditions** out) {
    return makeHandle(out, [&] { return behind(navigation); });
}

cairn_error cairn_conditions_set_closed(cairn_conditions* conditions, cairn_location at, cairn_bool closed) {
    return guarded([&] { behind(conditions).setClosed(locationOf(at), closed != 0); });
}

cairn_error cairn_conditions_set_halt(cairn_conditions* conditions, cairn_location at, cairn_bool halt) {
    return guarded([&] { behind(conditions).setHalt(locationOf(at), halt != 0); });
}

cairn_error cairn_conditions_set_extra(cairn_conditions* conditions, cairn_location at, double cost) {
    return guarded([&] { behind(conditions).setExtra(locationOf(at), cost); });
}

cairn_error cairn_conditions_at(const cairn_conditions* conditions, cairn_location at, cairn_bool* closed,
                                cairn_bool* halt, double* extra) {
    return guarded([&] {
        const cairn::QueryConditions& held = behind(conditions);
        const cairn::Location location = locationOf(at);
        offer(closed, held.isClosed(location));
        offer(halt, held.halts(location));
        offer(extra, held.extra(location));
    });
}

cairn_error cairn_conditions_clear(cairn_conditions* conditions) {
    return guarded([&] { behind(conditions).clear(); });
}

cairn_error cairn_conditions_list(const cairn_conditions* conditions, cairn_result* result) {
    return guarded([&] {
        Result& into = behind(result);
        const std::vector<cairn::SurfaceCondition> surfaces = behind(conditions).list();
        into.reset();
        for (const cairn::SurfaceCondition& at : surfaces)
            into.add(pointOf({at.spot, at.position}, at.extra));
    });
}

cairn_error cairn_conditions_text(const cairn_conditions* conditions, cairn_result* result) {
    return guarded([&] { behind(result).setText(behind(conditions).text()); });
}

cairn_error cairn_conditions_load(const cairn_navigation* navigation, const void* bytes, size_t size, const char* name,
                                  cairn_conditions** out) {
    return makeHandle(out, [&] {
        return cairn::QueryConditions::fromText(behind(navigation), bytesOf(bytes, size), name ? name : "conditions");
    });
}

cairn_error cairn_conditions_follow(cairn_conditions* conditions, const cairn_navigation* navigation) {
    return guarded([&] { behind(conditions).follow(behind(navigation)); });
}
