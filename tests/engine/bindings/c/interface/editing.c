#include "Expect.h"

#include <stdio.h>

static double costAcross(cairn_level* level) {
    cairn_result* path = newResult();
    SUCCEEDS(cairn_find_path(firstAgentOf(level), cairn_cell(0, 0), cairn_cell(6, 0), NULL, path));
    return path->status == CAIRN_STATUS_OK ? path->cost : -1;
}

static const char* hashOf(const cairn_navigation* navigation) {
    const char* hash = "";
    SUCCEEDS(cairn_navigation_hash(navigation, &hash));
    return hash;
}

static void defaultsAreTheEngines(void) {
    cairn_level* yard = newYard();
    const char* before = hashOf(baked(yard));
    SUCCEEDS(cairn_level_set_grid(yard, NULL));
    SUCCEEDS(cairn_level_set_agent(yard, "guard", NULL, NULL, 0));
    SAME_TEXT(hashOf(baked(yard)), before);
}

static void followsAScene(void) {
    const cairn_vector ground[] = {{0, 0, 0}, {0, 0, 4}, {4, 0, 4}, {4, 0, 0}};
    const cairn_vector wall[] = {{2, 0, 0}, {2, 0, 4}, {2, 3, 4}, {2, 3, 0}};
    const int32_t quad[] = {0, 1, 2, 0, 2, 3};
    const cairn_part parts[] = {{20, ground, quad, NULL, "mud", 4, 6, 0, CAIRN_PART_MESH, 0},
                                {0, wall, quad, NULL, NULL, 4, 6, 0, CAIRN_PART_MESH, 0}};
    const cairn_box changed = {{2, 0, 0}, {2, 3, 4}};
    cairn_scene_settings settings = CAIRN_SCENE_SETTINGS_INIT;
    cairn_level* level = NULL;
    cairn_result* found = newResult();
    cairn_bool isFromScene = 0;
    int32_t conflicts = -1;
    settings.cell = 0.5;
    SUCCEEDS(cairn_level_from_scene(parts, 1, &settings, &level));
    SUCCEEDS(cairn_level_is_from_scene(scoped(level), &isFromScene));
    SUCCEEDS(cairn_standing_places(firstAgentOf(level), NULL, found));
    EXPECT(isFromScene && found->count == 64 && found->points[0].cost == 20);
    SUCCEEDS(cairn_level_update_scene(level, parts, 2, NULL, &changed, &conflicts));
    SUCCEEDS(cairn_level_set_body(level, "ox", NULL, 1.2, 0));
    SUCCEEDS(cairn_find_path(firstAgentOf(level), cairn_world(1, 0, 1), cairn_world(3, 0, 1), NULL, found));
    EXPECT(conflicts == 0 && found->status == CAIRN_STATUS_UNREACHABLE);
}

static void changesTerrain(void) {
    cairn_level *yard = newYard(), *copy = NULL;
    cairn_result* column = newResult();
    const cairn_barrier fence = {"wall", 4, 2, 0}, anyOnThatSide = {NULL, 4, 2, 0};
    const cairn_span bridge[] = {{NULL, NULL, 0, 0, 0, 0, -4}, {NULL, NULL, 0, 0, 1, -1, 0}};
    SUCCEEDS(cairn_level_keep_tables(yard, CAIRN_TABLE_BYTES));
    SUCCEEDS(cairn_level_copy(yard, &copy));
    SUCCEEDS(cairn_level_set_barrier(yard, cairn_cell(3, 2), &fence));
    EXPECT(costAcross(yard) == -1 && costAcross(scoped(copy)) == 100);
    SUCCEEDS(cairn_level_column(yard, 3, 2, column));
    EXPECT(column->count == 1 && column->spans[0].barrier_count == 1 && column->spans[0].barriers[0].towards_x == 4);
    SUCCEEDS(cairn_level_set_column(copy, 3, 2, column->spans, column->count));
    EXPECT(costAcross(copy) == -1);
    SUCCEEDS(cairn_level_remove_barrier(yard, cairn_cell(3, 2), &anyOnThatSide));
    EXPECT(costAcross(yard) == 100);
    SUCCEEDS(cairn_level_set_column(yard, 3, 0, bridge, 2));
    SUCCEEDS(cairn_level_column(yard, 3, 0, column));
    EXPECT(costAcross(yard) == 60 && column->count == 2 && column->spans[1].has_bottom);
}

static void changesRules(void) {
    cairn_level* yard = newYard();
    cairn_mobility given = CAIRN_MOBILITY_INIT, found = CAIRN_MOBILITY_INIT;
    cairn_grid_settings grid = CAIRN_GRID_SETTINGS_INIT;
    const cairn_penalty ghost[] = {{5, "wall"}, {CAIRN_NONE, "door"}};
    const cairn_vector origin = {100, 0, 0};
    cairn_point point;
    given.leap = 2;
    given.leap_cost = 90;
    given.drop_cost = 6;
    given.body_radius = 0.5;
    SUCCEEDS(cairn_level_set_agent(yard, "guard", &given, ghost, 2));
    SUCCEEDS(cairn_navigator_mobility(firstAgentOf(yard), &found));
    EXPECT(costAcross(yard) == 65 && found.leap == 2 && found.leap_cost == 90 && found.drop_cost == 6);
    EXPECT(found.body_radius == 0.5);
    // A program from before there was a `body_radius`.
    given.struct_size = found.struct_size = offsetof(cairn_mobility, body_radius);
    SUCCEEDS(cairn_level_set_agent(yard, "guard", &given, ghost, 2));
    SUCCEEDS(cairn_navigator_mobility(firstAgentOf(yard), &found));
    EXPECT(found.leap == 2 && found.body_radius == 0.5);
    found.struct_size = sizeof found;
    SUCCEEDS(cairn_navigator_mobility(firstAgentOf(yard), &found));
    EXPECT(found.body_radius == 0.25);
    SUCCEEDS(cairn_level_set_blur(yard, 2, 40));
    EXPECT(costAcross(yard) > 65);

    grid.cell_size = 2;
    SUCCEEDS(cairn_level_set_grid(yard, &grid));
    SUCCEEDS(cairn_level_set_world(yard, CAIRN_AXES_UNITY, 3, origin));
    SUCCEEDS(cairn_locate(baked(yard), cairn_cell(1, 2), &point));
    EXPECT(point.position.x == 106 && point.position.z == -12);
}

static void changesObjects(void) {
    cairn_level* yard = newYard();
    cairn_result* result = newResult();
    const cairn_location ends[] = {cairn_cell(0, 0), cairn_cell(6, 0)};
    const cairn_property loot[] = {{"gold", NULL, INT64_MAX, 0, CAIRN_TYPE_INT},
                                   {"name", "Åsa", 0, 0, CAIRN_TYPE_STRING}};
    const cairn_stop stop = {3, CAIRN_NONE, {0, 0, 0}, loot, 2, 1, 0};
    const char* const doors[] = {"door"};
    const cairn_object* object = NULL;
    cairn_bool had = 0;
    SUCCEEDS(cairn_level_set_object(yard, CAIRN_LINK, "rope", ends, 2, NULL));
    EXPECT(costAcross(yard) == 10);
    EXPECT(cairn_level_remove_object(yard, CAIRN_LINK, "rope", &had) == CAIRN_OK && had && costAcross(yard) == 100);

    SUCCEEDS(cairn_level_set_object(yard, CAIRN_AREA, "zone", ends, 2, NULL));
    SUCCEEDS(cairn_level_set_object(yard, CAIRN_MARKER, "key", ends, 1, NULL));
    SUCCEEDS(cairn_level_set_facing(yard, "key", 45));
    SUCCEEDS(cairn_level_set_opens(yard, "key", "door"));
    SUCCEEDS(cairn_level_set_properties(yard, CAIRN_MARKER, "key", loot, 2));
    SUCCEEDS(cairn_level_properties(yard, CAIRN_MARKER, "key", result));
    SUCCEEDS(cairn_object_at(baked(yard), CAIRN_MARKER, 0, &object));
    EXPECT(result->count == 2 && result->properties[0].integer == INT64_MAX && object->facing == 45 && *object->opens);
    SAME_TEXT(result->text, object->id);
    SAME_TEXT(object->properties[1].text, "Åsa");

    SUCCEEDS(cairn_level_set_object(yard, CAIRN_ROUTE, "round", ends, 2, NULL));
    SUCCEEDS(cairn_level_set_stop(yard, "round", &stop));
    SUCCEEDS(cairn_object_at(baked(yard), CAIRN_ROUTE, 0, &object));
    EXPECT(object->status == CAIRN_STATUS_DETOUR && object->stop_count == 1 && object->stops[0].property_count == 2);
    EXPECT(cairn_level_remove_stop(yard, "round", 0, &had) == CAIRN_OK && !had);

    SUCCEEDS(cairn_level_set_object(yard, CAIRN_CHECK, "across", ends, 2, NULL));
    SUCCEEDS(cairn_level_set_closed(yard, "across", doors, 1));
    SUCCEEDS(cairn_level_problems(yard, result));
    EXPECT(result->count > 0 && result->problems[0].severity == CAIRN_SEVERITY_ERROR);
    SAME_TEXT(result->problems[0].subject, "across");
    FAILS(cairn_level_export(yard, "refused.cairnnav", 0), CAIRN_ERROR_REFUSED, result->problems[0].message);
}

static void savesAndLoads(void) {
    cairn_level *yard = newYard(), *fromText = NULL, *fromFile = NULL;
    cairn_navigation *exported = NULL, *loaded = NULL;
    cairn_result* text = newResult();
    SUCCEEDS(cairn_level_text(yard, text));
    SUCCEEDS(cairn_level_load(text->text, (size_t)text->count, NULL, &fromText));
    SUCCEEDS(cairn_navigation_load(text->text, (size_t)text->count, NULL, &loaded));
    for (int again = 0; again < 2; ++again)
        SUCCEEDS(cairn_level_save(yard, "gård.cairn"));
    SUCCEEDS(cairn_level_open("gård.cairn", &fromFile));
    SUCCEEDS(cairn_level_export(yard, "yard.cairnnav", 0));
    SUCCEEDS(cairn_navigation_open("yard.cairnnav", &exported));
    EXPECT(costAcross(scoped(fromText)) == 100 && costAcross(scoped(fromFile)) == 100);
    SAME_TEXT(hashOf(scoped(exported)), hashOf(scoped(loaded)));
    FAILS(cairn_level_save(yard, "no such folder/yard.cairn"), CAIRN_ERROR_FILE, "yard.cairn");
    remove("gård.cairn");
    remove("yard.cairnnav");
}

void testEditing(void) {
    defaultsAreTheEngines();
    changesTerrain();
    followsAScene();
    changesRules();
    changesObjects();
    savesAndLoads();
}
