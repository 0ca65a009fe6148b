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

cairn_error cairn_conditions_follow(cairn_conditions* conditions, const cairn_navigation* navigation) {
    return guarded([&] { behind(conditions).follow(behind(navigation)); });
}
