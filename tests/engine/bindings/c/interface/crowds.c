#include "Expect.h"

/// The kind of the first event within ten seconds, or -1.
static cairn_event_kind nextEventOf(cairn_crowd* crowd) {
    const cairn_event* events = NULL;
    int32_t count = 0;
    for (int step = 0; step < 100 && count == 0; ++step)
        if (cairn_crowd_step(crowd, 0.1, &events, &count) != CAIRN_OK) break;
    return count > 0 ? events[0].kind : -1;
}

void testCrowds(void) {
    static const char* const door[] = {"door"};
    cairn_navigation* navigation = baked(newYard());
    cairn_result* saved = newResult();
    cairn_crowd *crowd = NULL, *restored = NULL;
    cairn_crowd_options options = CAIRN_CROWD_OPTIONS_INIT;
    cairn_options shut = CAIRN_OPTIONS_INIT;
    cairn_pose pose = {0};
    uint32_t unit = 0;
    shut.closed = door;
    shut.closed_count = 1;
    options.threads = 2;

    SUCCEEDS(cairn_crowd_new(navigation, &options, &crowd));
    scoped(crowd);
    SUCCEEDS(cairn_crowd_add(crowd, "guard", cairn_cell(0, 0), &unit));
    SUCCEEDS(cairn_crowd_set_situation(crowd, &shut));
    SUCCEEDS(cairn_crowd_move_to(crowd, unit, cairn_cell(6, 0)));
    EXPECT(nextEventOf(crowd) == CAIRN_EVENT_BLOCKED);

    SUCCEEDS(cairn_crowd_save(crowd, saved));
    SUCCEEDS(cairn_crowd_restore(navigation, saved->text, (size_t)saved->count, NULL, 0, &restored));
    scoped(restored);
    SUCCEEDS(cairn_crowd_set_keys(restored, unit, door, 1));
    EXPECT(nextEventOf(restored) == CAIRN_EVENT_ARRIVED);
    SUCCEEDS(cairn_crowd_pose(restored, unit, &pose));
    EXPECT(pose.unit == unit && pose.state == CAIRN_UNIT_RESTING && pose.position.x == 6);

    REFUSED(cairn_crowd_add(crowd, "dragon", cairn_cell(0, 0), &unit), "dragon");
    REFUSED(cairn_crowd_move_to(crowd, unit, cairn_world(CAIRN_NONE, 0, 0)), "finite");
    REFUSED(cairn_crowd_follow_route(crowd, unit, "round", 0), "round");
    REFUSED(cairn_crowd_stop(crowd, 7), "no unit 7");
    REFUSED(cairn_crowd_step((cairn_crowd*)navigation, 1, NULL, NULL), "the crowd");
    FAILS(cairn_crowd_restore(navigation, "{", 1, "slot 1", 0, &restored), CAIRN_ERROR_FILE, "slot 1");
    options.searches_per_step = 0;
    REFUSED(cairn_crowd_new(navigation, &options, &restored), "searches");
}
