#include "Expect.h"

#include <stdio.h>

static void refusesWrongHandles(void) {
    cairn_level* yard = newYard();
    cairn_navigator *guard = firstAgentOf(yard), *made = guard;
    cairn_result *result = newResult(), onTheStack;
    cairn_field* field = NULL;
    const cairn_location at = cairn_cell(0, 0);
    memset(&onTheStack, 0, sizeof onTheStack);
    cairn_free(NULL);
    REFUSED(cairn_find_path(NULL, at, at, NULL, result), "the navigator is null");
    REFUSED(cairn_find_path(guard, at, at, NULL, NULL), "the result is null");
    REFUSED(cairn_find_path(guard, at, at, NULL, &onTheStack), "the result is not one");
    REFUSED(cairn_find_path((void*)yard, at, at, NULL, result), "the navigator is not one");
    REFUSED(cairn_connected(guard, at, at, NULL, NULL), "is null");
    REFUSED(cairn_result_new(NULL), "is null");
    REFUSED(cairn_navigator_new(baked(yard), "ghost", &made), "no agent named \"ghost\"");
    EXPECT(made == NULL);
    REFUSED(cairn_range_path(result, at, NULL, result), "holds no range");
    REFUSED(cairn_answer_field(result, &field), "holds no field");
    REFUSED(cairn_requests_wait(NULL), "is null");
    REFUSED(cairn_conditions_clear(NULL), "is null");
    REFUSED(cairn_field_next(NULL, at, result), "is null");
    REFUSED(cairn_level_paint(NULL, at, "wall"), "is null");
}

static void refusesBadQuestionsAndKeepsTheLastAnswer(void) {
    cairn_level* yard = newYard();
    cairn_navigator* guard = firstAgentOf(yard);
    cairn_result* result = newResult();
    cairn_options options = CAIRN_OPTIONS_INIT, zeroed;
    const cairn_location at = cairn_cell(0, 0), between = {0.5, 0, 0, CAIRN_AT_CELL}, unknown = {0, 0, 0, 9};
    const cairn_point odd = {0, 0, 0, 99, {0, 0, 0}, 0}, distant = {INT32_MAX, INT32_MIN, INT32_MIN, 0, {0, 0, 0}, 0};
    const char* const names[] = {"gate", NULL};
    const cairn_object* object = NULL;
    int32_t index = -1;
    memset(&zeroed, 0, sizeof zeroed);
    SUCCEEDS(cairn_find_path(guard, at, cairn_cell(1, 0), NULL, result));
    REFUSED(cairn_find_path(guard, at, at, &zeroed, result), "struct_size is 0");
    REFUSED(cairn_find_path(guard, at, between, NULL, result), "whole numbers, but has 0.5");
    REFUSED(cairn_find_path(guard, at, unknown, NULL, result), "kind is 9");
    REFUSED(cairn_find_path(guard, at, cairn_world(NAN, 0, 0), NULL, result), "finite");
    REFUSED(cairn_find_nearest(guard, at, NULL, 2, NULL, result), "is null");
    REFUSED(cairn_find_nearest(guard, at, &at, -1, NULL, result), "a count of -1");
    REFUSED(cairn_find_nearest(guard, at, NULL, 0, NULL, result), "at least one goal");
    REFUSED(cairn_smooth(guard, &odd, 1, NULL, result), "move is 99");
    options.closed = names;
    options.closed_count = 1;
    REFUSED(cairn_find_path(guard, at, at, &options, result), "no layer named \"gate\"");
    options.closed_count = 2;
    REFUSED(cairn_find_path(guard, at, at, &options, result), "is null");
    EXPECT(result->cost == 10 && result->count == 2);

    REFUSED(cairn_object_at(baked(yard), CAIRN_ROUTE, 0, &object), "nothing to choose from");
    REFUSED(cairn_object_at(baked(yard), CAIRN_LAYER, -1, &object), "must be 0 to 1");
    REFUSED(cairn_object_at(baked(yard), 8, 0, &object), "the holder is 8");
    REFUSED(cairn_object_named(baked(yard), CAIRN_MARKER, "x", &object), "no marker named \"x\"");
    SAME_TEXT(cairn_status_name(-1), "");
    SAME_TEXT(cairn_move_name(7), "");

    SUCCEEDS(cairn_find_path(guard, at, cairn_place(INT32_MAX, INT32_MIN, INT32_MIN), NULL, result));
    EXPECT(result->status == CAIRN_STATUS_GOAL_BLOCKED);
    SUCCEEDS(cairn_find_path(guard, cairn_world(1e300, -1e300, 1e300), at, NULL, result));
    EXPECT(result->status == CAIRN_STATUS_START_BLOCKED);
    EXPECT(cairn_first_blocked(guard, &distant, 1, NULL, &index) == CAIRN_OK && index == 0);
}

static void refusesBadEdits(void) {
    cairn_level *yard = newYard(), *made = NULL;
    const cairn_location at = cairn_cell(0, 0);
    const cairn_barrier distant = {"wall", INT32_MIN, INT32_MAX, 0};
    const cairn_property twice[] = {{"a", "", 0, 0, CAIRN_TYPE_BOOL}, {"a", "", 0, 0, CAIRN_TYPE_INT}};
    REFUSED(cairn_level_new(CAIRN_SQUARE_8, 5000, 1, NULL, &made), "width");
    REFUSED(cairn_level_new(256, 5, 5, NULL, &made), "the shape is 256");
    REFUSED(cairn_level_paint(yard, cairn_cell(7, 0), "wall"), "(7, 0)");
    REFUSED(cairn_level_paint(yard, cairn_world(0, 0, 0), "wall"), "not a position");
    REFUSED(cairn_level_set_layer(yard, "\xFF", NULL), "UTF-8");
    REFUSED(cairn_level_set_barrier(yard, at, &distant), "-2147483648");
    REFUSED(cairn_level_set_object(yard, CAIRN_LINK, "rope", &at, 1, NULL), "a link needs two places, not 1");
    REFUSED(cairn_level_remove_object(yard, CAIRN_LAYER, "wall", NULL), "the holder");
    REFUSED(cairn_level_set_properties(yard, CAIRN_LEVEL, NULL, twice, 2), "\"a\" is given twice");
}

/// Cuts the file short, and changes a byte, at many places. Gives how many of those loaded.
static int loadsWhenDamaged(const char* name) {
    static unsigned char bytes[1 << 20];
    FILE* file = fopen(sourceFile(name), "rb");
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    cairn_navigation* navigation = NULL;
    int loaded = 0;
    fclose(file);
    SUCCEEDS(cairn_navigation_load(bytes, size, "sample", &navigation));
    cairn_free(navigation);
    for (size_t at = 0; at + 2 < size; at += size / 60 + 1) {
        FAILS(cairn_navigation_load(bytes, at, "sample", &navigation), CAIRN_ERROR_FILE, "sample: ");
        bytes[at] ^= 0x15;
        const cairn_error error = cairn_navigation_load(bytes, size, "sample", &navigation);
        bytes[at] ^= 0x15;
        EXPECT(error == CAIRN_ERROR_FILE ? !navigation : error == CAIRN_OK);
        loaded += error == CAIRN_OK;
        cairn_free(navigation);
    }
    return loaded;
}

void testBadInput(void) {
    cairn_navigation* navigation = NULL;
    refusesWrongHandles();
    refusesBadQuestionsAndKeepsTheLastAnswer();
    refusesBadEdits();
    EXPECT(loadsWhenDamaged("tests/data/version-2.cairnnav") == 0);
    EXPECT(loadsWhenDamaged("tests/data/mission.cairn") < 40);
    REFUSED(cairn_navigation_load(NULL, 8, NULL, &navigation), "is null");
    FAILS(cairn_navigation_open("missing.cairnnav", &navigation), CAIRN_ERROR_FILE, "missing.cairnnav");
    FAILS(cairn_navigation_open(sourceFile("tests/data/version-2.nav.json"), &navigation), CAIRN_ERROR_FILE, "nav");
}
