#include "engine/bindings/c/Inputs.h"
#include "engine/runtime/api/Access.h"

using namespace cairn;
using namespace cairn::c;

cairn_error cairn_find_path(const cairn_navigator* navigator, cairn_location from, cairn_location to,
                            const cairn_options* options, cairn_result* result) {
    return answerInto(
        result, [&] { return behind(navigator).findPath(locationOf(from), locationOf(to), pathOptionsOf(options)); });
}

cairn_error cairn_find_nearest(const cairn_navigator* navigator, cairn_location from, const cairn_location* goals,
                               int32_t count, const cairn_options* options, cairn_result* result) {
    return answerInto(result, [&] {
        return behind(navigator).findNearest(locationOf(from), locationsOf(goals, count), pathOptionsOf(options));
    });
}

cairn_error cairn_validate(const cairn_navigator* navigator, const cairn_location* line, int32_t count,
                           const cairn_options* options, cairn_result* result) {
    return answerInto(result,
                      [&] { return behind(navigator).validate(locationsOf(line, count), lineOptionsOf(options)); });
}

cairn_error cairn_range_path(const cairn_result* range, cairn_location to, const cairn_options* options,
                             cairn_result* result) {
    return answerInto(result, [&] {
        const std::optional<Range>& found = behind(range).range;
        if (!found) refuse("the result", "holds no range");
        return found->pathTo(locationOf(to), optionsOf(options).smooth != 0);
    });
}

cairn_error cairn_find_range(const cairn_navigator* navigator, cairn_location from, double budget,
                             const cairn_options* options, cairn_result* result) {
    return answerInto(
        result, [&] { return answerTo(behind(navigator), rangeQuestionOf(from, budget, options)).range.value(); });
}

cairn_error cairn_smooth(const cairn_navigator* navigator, const cairn_point* cells, int32_t count,
                         const cairn_options* options, cairn_result* result) {
    return guarded([&] {
        Result& into = behind(result);
        const Situation situation = situationOf(options);
        const auto points = behind(navigator).smooth(waypointsOf(cells, count), situation.closed, situation.conditions);
        points ? into.set(*points) : into.reset(CAIRN_STATUS_BROKEN);
    });
}

cairn_error cairn_first_blocked(const cairn_navigator* navigator, const cairn_point* points, int32_t count,
                                const cairn_options* options, int32_t* out) {
    return giveValue(out, [&] {
        const auto index = behind(navigator).firstBlocked(waypointsOf(points, count), situationOf(options));
        return index ? static_cast<std::int32_t>(*index) : -1;
    });
}

cairn_error cairn_first_blocked_from(const cairn_navigator* navigator, cairn_location unit, const cairn_point* points,
                                     int32_t count, const cairn_options* options, int32_t* out) {
    return giveValue(out, [&] {
        const auto index =
            behind(navigator).firstBlocked(locationOf(unit), waypointsOf(points, count), situationOf(options));
        return index ? static_cast<std::int32_t>(*index) : -1;
    });
}

cairn_error cairn_surface_at(const cairn_navigator* navigator, cairn_location at, cairn_result* result) {
    return guarded([&] {
        Result& into = behind(result);
        std::optional<Surface> surface = behind(navigator).surfaceAt(locationOf(at));
        into.reset(surface && surface->walkable ? CAIRN_STATUS_OK : CAIRN_STATUS_BLOCKED);
        if (!surface) return;
        into.add(pointOf({surface->spot, surface->position}));
        into.cost = surface->penalty;
        const std::vector<std::string>& layers = into.lent.hold(std::move(surface->layers));
        into.layers = into.lent.names(layers);
        into.layer_count = countOf(layers);
    });
}

cairn_error cairn_standing_places(const cairn_navigator* navigator, const cairn_options* options,
                                  cairn_result* result) {
    return guarded([&] {
        Result& into = behind(result);
        const std::vector<StandingPlace> places = standingPlaces(behind(navigator), situationOf(options));
        into.reset();
        for (const StandingPlace& place : places)
            into.add(pointOf(place.at, place.penalty));
    });
}

cairn_error cairn_sight(const cairn_navigator* navigator, cairn_location from, cairn_location to,
                        const cairn_options* options, cairn_result* result) {
    return guarded([&] {
        Result& into = behind(result);
        const Navigator& agent = behind(navigator);
        const SightVerdict verdict = sight(agent, locationOf(from), locationOf(to), situationOf(options));
        std::optional<cairn_point> obstacle;
        if (const std::optional<Cell> cell = verdict.obstacle) {
            const std::optional<Surface> top = agent.surfaceAt(Place{cell->x, cell->y});
            obstacle = pointOf(detail::Access::dataOf(agent).waypoint(top ? top->spot : Spot{cell->x, cell->y}));
        }
        into.reset(verdict.visible ? CAIRN_STATUS_OK : CAIRN_STATUS_BLOCKED);
        into.explain(verdict.reason, obstacle);
    });
}

cairn_error cairn_seen_from(const cairn_navigator* navigator, cairn_location from, double range,
                            const cairn_options* options, cairn_result* result) {
    return answerInto(result,
                      [&] { return seenFrom(behind(navigator), locationOf(from), range, situationOf(options)); });
}

cairn_error cairn_nearest_standing_place(const cairn_navigator* navigator, cairn_location at, double range,
                                         const cairn_options* options, cairn_result* result) {
    return guarded([&] {
        Result& into = behind(result);
        const auto place = nearestStandingPlace(behind(navigator), locationOf(at), range, situationOf(options));
        into.reset(place ? CAIRN_STATUS_OK : CAIRN_STATUS_BLOCKED);
        if (place) into.add(pointOf(*place));
    });
}

cairn_error cairn_neighbours(const cairn_navigator* navigator, cairn_location from, const cairn_options* options,
                             cairn_result* result) {
    return guarded([&] {
        Result& into = behind(result);
        const std::vector<Neighbour> moves = neighbours(behind(navigator), locationOf(from), situationOf(options));
        into.reset();
        for (const Neighbour& move : moves)
            into.add(pointOf(move.to, move.cost));
    });
}

cairn_error cairn_can_walk_straight(const cairn_navigator* navigator, cairn_location from, cairn_location to,
                                    const cairn_options* options, cairn_bool* out) {
    return giveValue(out, [&] {
        return canWalkStraight(behind(navigator), locationOf(from), locationOf(to), situationOf(options));
    });
}

cairn_error cairn_connected(const cairn_navigator* navigator, cairn_location from, cairn_location to,
                            const cairn_options* options, cairn_bool* out) {
    return giveValue(
        out, [&] { return connected(behind(navigator), locationOf(from), locationOf(to), situationOf(options)); });
}

cairn_error cairn_would_cut(const cairn_navigator* navigator, cairn_location from, cairn_location to,
                            const cairn_location* built, int32_t count, const cairn_options* options, cairn_bool* out) {
    return giveValue(out, [&] {
        return wouldCut(behind(navigator), locationOf(from), locationOf(to), locationsOf(built, count),
                        situationOf(options));
    });
}
