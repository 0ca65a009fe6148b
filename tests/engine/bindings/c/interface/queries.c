#include "Expect.h"

static const char* const doors[] = {"door"};

static int isAt(cairn_point point, int x, int y) {
    return point.x == x && point.y == y;
}

static void findsPaths(void) {
    cairn_navigator* guard = firstAgentOf(newYard());
    cairn_result *path = newResult(), *straight = newResult();
    cairn_options options = CAIRN_OPTIONS_INIT;
    int32_t blocked = 0;
    options.smooth = 0;
    SUCCEEDS(cairn_find_path(guard, cairn_cell(0, 0), cairn_world(6.2, 0.1, 0), &options, path));
    EXPECT(path->status == CAIRN_STATUS_OK && path->cost == 100 && path->count == 11 && !*path->reason);
    EXPECT(isAt(path->points[10], 6, 0) && path->points[10].position.x == 6);

    SUCCEEDS(cairn_smooth(guard, path->points, path->count, NULL, straight));
    EXPECT(straight->count < 6 && isAt(straight->points[straight->count - 1], 6, 0));
    SUCCEEDS(cairn_first_blocked(guard, path->points, path->count, NULL, &blocked));
    EXPECT(blocked == -1);

    options.closed = doors;
    options.closed_count = 1;
    SUCCEEDS(cairn_first_blocked(guard, path->points, path->count, &options, &blocked));
    EXPECT(blocked == 5);
    SUCCEEDS(cairn_first_blocked_from(guard, cairn_world(0.1, 0.1, 0), path->points + 1, path->count - 1, &options,
                                      &blocked));
    EXPECT(blocked == 4);
    SUCCEEDS(cairn_smooth(guard, path->points, path->count, &options, path));
    EXPECT(path->status == CAIRN_STATUS_BROKEN && path->count == 0);
    SUCCEEDS(cairn_find_path(guard, cairn_cell(0, 0), cairn_cell(6, 0), &options, path));
    EXPECT(path->status == CAIRN_STATUS_UNREACHABLE && path->count == 0 && *path->reason);
}

static void countsTurnsUnderSavedConditions(void) {
    cairn_level* yard = newYard();
    cairn_navigation* navigation = baked(yard);
    cairn_navigator* guard = firstAgentOf(yard);
    cairn_result* result = newResult();
    cairn_conditions *now = NULL, *loaded = NULL;
    cairn_options options = CAIRN_OPTIONS_INIT;
    SUCCEEDS(cairn_conditions_new(navigation, &now));
    SUCCEEDS(cairn_conditions_set_halt(scoped(now), cairn_cell(3, 2), 1));
    SUCCEEDS(cairn_conditions_text(now, result));
    SUCCEEDS(cairn_conditions_load(navigation, result->text, (size_t)result->count, NULL, &loaded));
    SUCCEEDS(cairn_conditions_list(scoped(loaded), result));
    EXPECT(result->count == 1 && isAt(result->points[0], 3, 2));

    options.conditions = loaded;
    options.per_turn = 100;
    SUCCEEDS(cairn_find_path(guard, cairn_cell(0, 2), cairn_cell(6, 2), &options, result));
    EXPECT(result->turns == 2 && result->left == 70 && result->count == 3 && result->point_turn_count == 3);
    EXPECT(result->points[1].cost == 30 && result->point_turns[1] == 1 && result->point_turns[2] == 2);
    // A program that was built before there were turns.
    options.struct_size = offsetof(cairn_options, height_tolerance) + sizeof(double);
    SUCCEEDS(cairn_find_path(guard, cairn_cell(0, 2), cairn_cell(6, 2), &options, result));
    EXPECT(result->status == CAIRN_STATUS_UNREACHABLE && result->turns == 0);
}

static void judgesLinesAndSight(void) {
    cairn_navigator* guard = firstAgentOf(newYard());
    cairn_result* result = newResult();
    const cairn_location line[] = {cairn_cell(0, 0), cairn_cell(6, 0)};
    SUCCEEDS(cairn_validate(guard, line, 2, NULL, result));
    EXPECT(result->count > 0 && result->smooth_cost > 0);
    EXPECT(result->status == CAIRN_STATUS_DETOUR && result->cost == 100 && strstr(result->reason, "wall at (3, 0)"));
    EXPECT(result->has_obstacle && isAt(result->obstacle, 3, 0) && result->obstacle.position.x == 3);
    SUCCEEDS(cairn_sight(guard, cairn_cell(0, 1), cairn_cell(6, 1), NULL, result));
    EXPECT(result->status == CAIRN_STATUS_BLOCKED && isAt(result->obstacle, 3, 1) && result->count == 0);
    SUCCEEDS(cairn_seen_from(guard, cairn_cell(0, 0), 1, NULL, result));
    EXPECT(result->count == 3 && !result->has_obstacle && !*result->reason);
}

static void knowsTheGround(void) {
    cairn_level* yard = newYard();
    cairn_navigator* guard = firstAgentOf(yard);
    cairn_result *result = newResult(), *range = newResult();
    const cairn_location left = cairn_cell(0, 2), right = cairn_cell(6, 2), doorway = cairn_cell(3, 2);
    cairn_bool yes = 0;
    cairn_point point;
    SUCCEEDS(cairn_surface_at(guard, cairn_cell(3, 0), result));
    EXPECT(result->status == CAIRN_STATUS_BLOCKED && result->count == 1 && result->layer_count == 1);
    SAME_TEXT(result->layers[0], "wall");
    SUCCEEDS(cairn_surface_at(guard, cairn_cell(9, 0), result));
    EXPECT(result->count == 0 && result->layer_count == 0);
    SUCCEEDS(cairn_nearest_standing_place(guard, cairn_cell(9, 1), 5, NULL, result));
    EXPECT(result->count == 1 && isAt(result->points[0], 6, 1));
    SUCCEEDS(cairn_neighbours(guard, doorway, NULL, result));
    EXPECT(result->count == 2 && result->points[1].cost == 10);

    EXPECT(cairn_can_walk_straight(guard, left, right, NULL, &yes) == CAIRN_OK && yes);
    EXPECT(cairn_can_walk_straight(guard, left, cairn_cell(6, 0), NULL, &yes) == CAIRN_OK && !yes);
    EXPECT(cairn_would_cut(guard, left, right, &doorway, 1, NULL, &yes) == CAIRN_OK && yes);
    EXPECT(cairn_would_cut(guard, left, right, NULL, 0, NULL, &yes) == CAIRN_OK && !yes);

    SUCCEEDS(cairn_find_range(guard, left, 20, NULL, range));
    EXPECT(range->count == 6 && range->points[0].cost == 0 && range->points[5].cost == 20);
    SUCCEEDS(cairn_range_path(range, cairn_cell(1, 1), NULL, result));
    EXPECT(result->status == CAIRN_STATUS_OK && result->cost == 20);

    SUCCEEDS(cairn_locate(baked(yard), cairn_world(-2.2, 8.4, 0), &point));
    EXPECT(isAt(point, -2, 8) && point.position.y == 8);
}

static void followsConditionsAndEdits(void) {
    cairn_level* yard = newYard();
    cairn_navigator* guard = firstAgentOf(yard);
    cairn_result* result = newResult();
    cairn_options options = CAIRN_OPTIONS_INIT;
    cairn_conditions* now = NULL;
    cairn_field* field = NULL;
    const cairn_location start = cairn_cell(0, 0), goal = cairn_cell(6, 0), doorway = cairn_cell(3, 2);
    cairn_bool closed = 1, halt = 0;
    double extra = 0;
    SUCCEEDS(cairn_conditions_new(baked(yard), &now));
    options.conditions = scoped(now);
    SUCCEEDS(cairn_conditions_set_extra(now, doorway, 7));
    SUCCEEDS(cairn_field_new(guard, &goal, 1, &options, &field));
    SUCCEEDS(cairn_field_path(scoped(field), start, result));
    EXPECT(result->cost == 107 && result->count == 11);

    const cairn_location line[] = {start, doorway, goal};
    EXPECT(cairn_validate(guard, line, 3, &options, result) == CAIRN_OK && result->cost == 107);

    SUCCEEDS(cairn_conditions_set_halt(now, doorway, 1));
    SUCCEEDS(cairn_conditions_at(now, doorway, &closed, &halt, &extra));
    EXPECT(!closed && halt && extra == 7);
    SUCCEEDS(cairn_field_update(field, guard, NULL, 0, &options));
    SUCCEEDS(cairn_field_next(field, start, result));
    EXPECT(result->status == CAIRN_STATUS_UNREACHABLE && result->count == 0);

    SUCCEEDS(cairn_level_erase(yard, cairn_cell(3, 0), "wall"));
    SUCCEEDS(cairn_conditions_follow(now, baked(yard)));
    SUCCEEDS(cairn_conditions_clear(now));
    SUCCEEDS(cairn_field_update(field, firstAgentOf(yard), NULL, 0, &options));
    SUCCEEDS(cairn_field_next(field, start, result));
    EXPECT(result->cost == 60 && result->count == 1 && isAt(result->points[0], 1, 0));
    SUCCEEDS(cairn_field_update(field, guard, &start, 1, NULL));
    SUCCEEDS(cairn_field_next(field, start, result));
    EXPECT(result->status == CAIRN_STATUS_OK && result->count == 0);
}

void testQueries(void) {
    findsPaths();
    countsTurnsUnderSavedConditions();
    judgesLinesAndSight();
    knowsTheGround();
    followsConditionsAndEdits();
}
