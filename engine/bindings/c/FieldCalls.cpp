#include "engine/bindings/c/Inputs.h"

using namespace cairn;
using namespace cairn::c;

namespace {

void setCostLeft(Result& result, std::optional<double> cost) {
    result.status = cost ? CAIRN_STATUS_OK : CAIRN_STATUS_UNREACHABLE;
    result.cost = cost.value_or(0);
}

} // namespace

cairn_error cairn_field_new(const cairn_navigator* navigator, const cairn_location* goals, int32_t count,
                            const cairn_options* options, cairn_field** out) {
    return makeHandle(out,
                      [&] { return GoalField(behind(navigator), locationsOf(goals, count), situationOf(options)); });
}

cairn_error cairn_field_update(cairn_field* field, const cairn_navigator* navigator, const cairn_location* goals,
                               int32_t count, const cairn_options* options) {
    return guarded([&] {
        GoalField& held = behind(field);
        held = goals || count != 0 ? held.updated(behind(navigator), locationsOf(goals, count), situationOf(options))
                                   : held.updated(behind(navigator), situationOf(options));
    });
}

cairn_error cairn_field_next(const cairn_field* field, cairn_location from, cairn_result* result) {
    return guarded([&] {
        Result& into = behind(result);
        const Location start = locationOf(from);
        const std::optional<Waypoint> next = behind(field).nextFrom(start);
        into.reset();
        if (next) into.add(pointOf(*next));
        setCostLeft(into, behind(field).costFrom(start));
    });
}

cairn_error cairn_field_path(const cairn_field* field, cairn_location from, cairn_result* result) {
    return guarded([&] {
        Result& into = behind(result);
        const Location start = locationOf(from);
        into.set(behind(field).pathFrom(start));
        setCostLeft(into, behind(field).costFrom(start));
    });
}
