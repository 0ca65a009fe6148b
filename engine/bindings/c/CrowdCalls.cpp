#include "engine/bindings/c/Inputs.h"

using namespace cairn;
using namespace cairn::c;

namespace {

unsigned crowdThreadsOf(std::int32_t threads) {
    checkRange("the number of threads", threads, 0, 256);
    return static_cast<unsigned>(threads);
}

cairn_pose poseInC(const UnitPose& pose) {
    static_assert(static_cast<int>(UnitState::Blocked) == CAIRN_UNIT_BLOCKED);
    return {pose.id, static_cast<cairn_unit_state>(pose.state), vectorOf(pose.position), vectorOf(pose.velocity),
            vectorOf(pose.facing)};
}

cairn_event eventInC(const UnitEvent& event) {
    static_assert(static_cast<int>(UnitEventKind::Removed) == CAIRN_EVENT_REMOVED);
    return {event.unit, static_cast<cairn_event_kind>(event.kind), vectorOf(event.position),
            static_cast<cairn_move>(event.move), event.stop};
}

/// Converts a list into memory that the crowd's handle keeps.
template <class Items, class Item, class Convert>
void lendFromCrowd(const Items& items, const Convert& convert, std::vector<Item>& kept, const Item** first,
                   std::int32_t* count) {
    kept.resize(items.size());
    std::ranges::transform(items, kept.begin(), convert);
    offer(first, kept.data());
    offer(count, countOf(kept));
}

} // namespace

cairn_error cairn_crowd_new(const cairn_navigation* navigation, const cairn_crowd_options* options, cairn_crowd** out) {
    return makeHandle(out, [&] {
        const auto given = settingsOf<cairn_crowd_options>(options, CAIRN_CROWD_OPTIONS_INIT);
        checkRange("the number of searches in a step", given.searches_per_step, 1, INT32_MAX);
        return Crowd(behind(navigation), {given.one_per_cell != 0, crowdThreadsOf(given.threads),
                                          static_cast<std::size_t>(given.searches_per_step)});
    });
}

cairn_error cairn_crowd_add(cairn_crowd* crowd, const char* agent, cairn_location at, uint32_t* unit) {
    return giveValue(unit, [&] { return behind(crowd).add(textOrEmpty(agent), locationOf(at)); });
}

cairn_error cairn_crowd_remove(cairn_crowd* crowd, uint32_t unit) {
    return guarded([&] { behind(crowd).remove(unit); });
}

cairn_error cairn_crowd_contains(const cairn_crowd* crowd, uint32_t unit, cairn_bool* out) {
    return giveValue(out, [&] { return behind(crowd).contains(unit); });
}

cairn_error cairn_crowd_size(const cairn_crowd* crowd, int32_t* out) {
    return giveValue(out, [&] { return countOf(behind(crowd)); });
}

cairn_error cairn_crowd_move_to(cairn_crowd* crowd, uint32_t unit, cairn_location goal) {
    return guarded([&] { behind(crowd).moveTo(unit, locationOf(goal)); });
}

cairn_error cairn_crowd_follow_route(cairn_crowd* crowd, uint32_t unit, const char* route, cairn_bool patrol) {
    return guarded([&] { behind(crowd).follow(unit, behind(crowd).level().route(textOf(route)), patrol != 0); });
}

cairn_error cairn_crowd_follow_line(cairn_crowd* crowd, uint32_t unit, const cairn_location* line, int32_t count,
                                    const cairn_options* options, cairn_result* result) {
    return guarded([&] {
        Result* into = result ? &behind(result) : nullptr;
        const LineVerdict verdict = behind(crowd).follow(unit, locationsOf(line, count), lineOptionsOf(options));
        if (into) into->set(verdict);
    });
}

cairn_error cairn_crowd_chase(cairn_crowd* crowd, uint32_t unit, uint32_t quarry) {
    return guarded([&] { behind(crowd).chase(unit, quarry); });
}

cairn_error cairn_crowd_stop(cairn_crowd* crowd, uint32_t unit) {
    return guarded([&] { behind(crowd).stop(unit); });
}

cairn_error cairn_crowd_set_velocity(cairn_crowd* crowd, uint32_t unit, cairn_vector velocity) {
    return guarded([&] { behind(crowd).setVelocity(unit, {velocity.x, velocity.y, velocity.z}); });
}

cairn_error cairn_crowd_place(cairn_crowd* crowd, uint32_t unit, cairn_location at) {
    return guarded([&] { behind(crowd).place(unit, locationOf(at)); });
}

cairn_error cairn_crowd_set_speed(cairn_crowd* crowd, uint32_t unit, double speed) {
    return guarded([&] { behind(crowd).setSpeed(unit, speed); });
}

cairn_error cairn_crowd_hold_ground(cairn_crowd* crowd, uint32_t unit, cairn_bool holds) {
    return guarded([&] { behind(crowd).holdGround(unit, holds != 0); });
}

cairn_error cairn_crowd_set_keys(cairn_crowd* crowd, uint32_t unit, const char* const* keys, int32_t count) {
    return guarded([&] { behind(crowd).setKeys(unit, namesOf("the list of keys", keys, count)); });
}

cairn_error cairn_crowd_play_moves(cairn_crowd* crowd, uint32_t unit, cairn_bool plays) {
    return guarded([&] { behind(crowd).playMoves(unit, plays != 0); });
}

cairn_error cairn_crowd_finish_move(cairn_crowd* crowd, uint32_t unit) {
    return guarded([&] { behind(crowd).finishMove(unit); });
}

cairn_error cairn_crowd_set_level(cairn_crowd* crowd, const cairn_navigation* navigation) {
    return guarded([&] { behind(crowd).setLevel(behind(navigation)); });
}

cairn_error cairn_crowd_set_situation(cairn_crowd* crowd, const cairn_options* options) {
    return guarded([&] { behind(crowd).setSituation(situationOf(options)); });
}

cairn_error cairn_crowd_step(cairn_crowd* crowd, double seconds, const cairn_event** events, int32_t* count) {
    return guarded([&] {
        cairn_crowd& held = checked(crowd);
        lendFromCrowd(held.value.step(seconds), eventInC, held.events, events, count);
    });
}

cairn_error cairn_crowd_pose(const cairn_crowd* crowd, uint32_t unit, cairn_pose* out) {
    return giveValue(out, [&] { return poseInC(behind(crowd).pose(unit)); });
}

cairn_error cairn_crowd_poses(cairn_crowd* crowd, const cairn_pose** poses, int32_t* count) {
    return guarded([&] {
        cairn_crowd& held = checked(crowd);
        lendFromCrowd(held.value.poses(), poseInC, held.poses, poses, count);
    });
}

cairn_error cairn_crowd_path_ahead(const cairn_crowd* crowd, uint32_t unit, cairn_result* result) {
    return answerInto(result, [&] { return behind(crowd).pathAhead(unit); });
}

cairn_error cairn_crowd_save(const cairn_crowd* crowd, cairn_result* result) {
    return guarded([&] { behind(result).setText(behind(crowd).save()); });
}

cairn_error cairn_crowd_restore(const cairn_navigation* navigation, const void* bytes, size_t size, const char* name,
                                int32_t threads, cairn_crowd** out) {
    return makeHandle(out, [&] {
        return Crowd::restore(behind(navigation), bytesOf(bytes, size), crowdThreadsOf(threads),
                              name ? name : "saved crowd");
    });
}
