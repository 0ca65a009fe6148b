// The benchmark's loops, in C. Each gives a sum that the same loop in C# must match.
#include <cairn/cairn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static cairn_navigator* agent;
static cairn_field* field;
static cairn_crowd* crowd;
static cairn_result* result;

static void check(cairn_error error) {
    if (error == CAIRN_OK) return;
    fprintf(stderr, "%s\n", cairn_error_message());
    exit(1);
}

double threadSeconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void prepare(const void* bytes, int size, cairn_location goal) {
    cairn_navigation* level = NULL;
    check(cairn_navigation_load(bytes, (size_t)size, NULL, &level));
    check(cairn_navigator_new(level, NULL, &agent));
    check(cairn_field_new(agent, &goal, 1, NULL, &field));
    check(cairn_result_new(&result));
    check(cairn_crowd_new(level, NULL, &crowd));
    cairn_free(level);
}

double paths(const cairn_location* ends, int count, int smooth) {
    cairn_options options = CAIRN_OPTIONS_INIT;
    options.smooth = smooth;
    double sum = 0;
    for (int i = 0; i < count; i += 2) {
        check(cairn_find_path(agent, ends[i], ends[i + 1], &options, result));
        sum += result->cost + result->count;
    }
    return sum;
}

double lines(const cairn_location* ends, int count) {
    double sum = 0;
    for (int i = 0; i < count; i += 2) {
        check(cairn_validate(agent, ends + i, 2, NULL, result));
        sum += result->cost + result->count;
    }
    return sum;
}

double fieldSteps(const cairn_location* places, int count) {
    double sum = 0;
    for (int i = 0; i < count; ++i) {
        check(cairn_field_next(field, places[i], result));
        if (result->count > 0) sum += result->points[0].x;
    }
    return sum;
}

void muster(const cairn_location* starts, int count, const cairn_location* goals, int goalCount) {
    for (int i = 0; i < count; ++i) {
        uint32_t unit = 0;
        check(cairn_crowd_add(crowd, NULL, starts[i], &unit));
        check(cairn_crowd_move_to(crowd, unit, goals[i % goalCount]));
    }
}

double poses(void) {
    const cairn_pose* all = NULL;
    int32_t count = 0;
    double sum = 0;
    check(cairn_crowd_poses(crowd, &all, &count));
    for (int i = 0; i < count; ++i)
        sum += all[i].position.x;
    return sum;
}

double march(void) {
    int32_t events = 0;
    check(cairn_crowd_step(crowd, 1.0 / 60, NULL, &events));
    return events + poses();
}
