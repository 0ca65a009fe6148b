#include "Expect.h"

static const cairn_object* named(const cairn_navigation* navigation, cairn_holder holder, const char* name) {
    const cairn_object* object = NULL;
    SUCCEEDS(cairn_object_named(navigation, holder, name, &object));
    return object;
}

void testObjects(void) {
    cairn_navigation* mission = NULL;
    cairn_result* result = newResult();
    const cairn_object* object = NULL;
    int32_t count = 0, width = 0;
    SUCCEEDS(cairn_navigation_open(sourceFile("tests/data/mission.cairn"), &mission));
    SUCCEEDS(cairn_navigation_grid(scoped(mission), NULL, &width, NULL));
    SUCCEEDS(cairn_object_count(mission, CAIRN_LAYER, &count));
    EXPECT(width == 9 && count == 2);
    SUCCEEDS(cairn_object_at(mission, CAIRN_AGENT, 0, &object));
    SAME_TEXT(object->name, "guard");
    SAME_TEXT(object->kind, "");

    object = named(mission, CAIRN_MARKER, "switch");
    SAME_TEXT(object->id, "switch1");
    SAME_TEXT(object->kind, "lever");
    SAME_TEXT(object->opens, "door");
    EXPECT(object->point_count == 1 && object->points[0].x == 5 && object->facing == 90 && object->direction.y > 0.99);
    SAME_TEXT(object->properties[0].name, "delay");
    EXPECT(object->properties[0].type == CAIRN_TYPE_FLOAT && object->properties[0].number == 1.5);
    EXPECT(isnan(named(mission, CAIRN_MARKER, "start")->facing));

    object = named(mission, CAIRN_ROUTE, "patrol");
    EXPECT(object->stop_count == 2 && object->stops[0].wait == 2.5 && object->curve_count > object->point_count);
    EXPECT(object->points[object->stops[1].point].x == 3 && isnan(object->stops[1].facing));
    SAME_TEXT(object->stops[0].properties[0].text, "smoke");

    object = named(mission, CAIRN_CHECK, "locked in");
    EXPECT(object->point_count == 2 && object->points[1].x == 8 && object->closed_count == 1);
    SAME_TEXT(object->closed[0], "door");

    SUCCEEDS(cairn_areas_at(mission, cairn_cell(2, 0), result));
    EXPECT(result->count == 2 && result->indices[0] == 0 && result->indices[1] == 2);
    SUCCEEDS(cairn_area_surfaces(mission, "landing", result));
    EXPECT(result->count == 5 && named(mission, CAIRN_AREA, "landing")->surface_count == 5);
}
