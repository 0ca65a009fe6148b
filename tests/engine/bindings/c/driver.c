// Answers cases.txt through the C interface.

#include <cairn/cairn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MostWords = 32 };

static const char* root;
static cairn_level* level;
static cairn_navigation* navigation;
static cairn_navigator* navigator;
static cairn_conditions* conditions;
static cairn_result* result;
static cairn_options options;
static char agent[64];

static char* words[MostWords];
static cairn_location places[MostWords]; ///< each word after the first, read as a location
static int wordCount;

static void must(cairn_error error) {
    if (error == CAIRN_OK) return;
    fprintf(stderr, "%s: %s\n", words[0], cairn_error_message());
    exit(1);
}

static int same(const char* a, const char* b) {
    return strcmp(a, b) == 0;
}

static cairn_location locationIn(const char* word) {
    double x = 0, y = 0, z = 0;
    if (sscanf(word, "@%lf,%lf,%lf", &x, &y, &z) == 3) return cairn_world(x, y, z);
    return sscanf(word, "%lf,%lf,%lf", &x, &y, &z) == 3 ? cairn_place((int)x, (int)y, (int)z)
                                                        : cairn_cell((int)x, (int)y);
}

static long thousandths(double cost) {
    return lround(cost * 1000);
}

static void useAgent(const char* name) {
    snprintf(agent, sizeof agent, "%s", name);
    cairn_free(navigator);
    must(cairn_navigator_new(navigation, agent, &navigator));
}

static void useNavigation(cairn_navigation* next) {
    cairn_free(navigation);
    cairn_free(navigator);
    navigation = next;
    must(cairn_navigator_new(navigation, agent, &navigator));
}

static void reset(void) {
    options = (cairn_options)CAIRN_OPTIONS_INIT;
    cairn_free(conditions);
    must(cairn_conditions_new(navigation, &conditions));
}

static void load(void) {
    char file[4096];
    cairn_navigation* next = NULL;
    snprintf(file, sizeof file, "%s/%s", root, words[1]);
    if (same(words[0], "edit")) {
        cairn_free(level);
        must(cairn_level_open(file, &level));
        must(cairn_level_bake(level, &next));
    } else {
        must(cairn_navigation_open(file, &next));
    }
    agent[0] = '\0';
    useNavigation(next);
    reset();
}

static void setOption(const char* key, const char* value) {
    static char door[64];
    static const char* const doors[] = {door};
    const double number = strtod(value, NULL);
    if (same(key, "smooth")) options.smooth = number != 0;
    if (same(key, "partial")) options.partial = number != 0;
    if (same(key, "loop")) options.loop = number != 0;
    if (same(key, "within")) options.within = number;
    if (same(key, "throughWalls")) options.through_walls = number != 0;
    if (same(key, "perTurn")) options.per_turn = number;
    if (same(key, "left")) options.left = number;
    if (same(key, "heading")) options.heading = number;
    if (same(key, "maxCost")) options.max_cost = number;
    if (same(key, "tolerance")) options.tolerance = number;
    if (!same(key, "closed")) return;
    snprintf(door, sizeof door, "%s", value);
    options.closed = doors;
    options.closed_count = 1;
}

static void obey(const char* command) {
    cairn_navigation* next = NULL;
    if (same(command, "load") || same(command, "edit")) load();
    if (same(command, "agent")) useAgent(words[1]);
    if (same(command, "set")) setOption(words[1], words[2]);
    if (same(command, "reset")) reset();
    if (same(command, "closed")) must(cairn_conditions_set_closed(conditions, places[0], 1));
    if (same(command, "halt")) must(cairn_conditions_set_halt(conditions, places[0], 1));
    if (same(command, "extra")) must(cairn_conditions_set_extra(conditions, places[0], strtod(words[2], NULL)));
    if (same(command, "closed") || same(command, "halt") || same(command, "extra")) options.conditions = conditions;
    if (same(command, "tables")) must(cairn_navigation_with_tables(navigation, CAIRN_TABLE_BYTES, &next));
    if (same(command, "paint")) {
        must(cairn_level_paint(level, places[0], words[2]));
        must(cairn_level_bake(level, &next));
    }
    if (next) useNavigation(next);
}

static void printVerdict(void) {
    printf("%s %ld", cairn_status_name(result->status), thousandths(result->cost));
}

static void printPoints(void) {
    for (int i = 0; i < result->count; ++i) {
        const cairn_point* at = &result->points[i];
        printf(" %s%s%d,%d,%d", i ? cairn_move_name(at->move) : "", i ? ":" : "", at->x, at->y, at->z);
    }
}

static void request(void) {
    cairn_request_options sliced = CAIRN_REQUEST_OPTIONS_INIT;
    cairn_requests* requests = NULL;
    cairn_result* answers = NULL;
    sliced.threads = 0;
    must(cairn_requests_new(&sliced, &requests));
    must(cairn_result_new(&answers));
    must(cairn_request_path(requests, 1, navigator, places[0], places + 1, wordCount - 2, &options, NULL));
    for (cairn_bool busy = 1; busy;)
        must(cairn_requests_work(requests, 1, &busy));
    must(cairn_requests_drain(requests, answers));
    must(cairn_answer_at(answers, 0, result));
    cairn_free(answers);
    cairn_free(requests);
}

static void answerField(void) {
    cairn_field* field = NULL;
    must(cairn_field_new(navigator, places + 1, wordCount - 2, &options, &field));
    must(cairn_field_next(field, places[0], result));
    result->status == CAIRN_STATUS_OK ? printf("%ld", thousandths(result->cost)) : printf("none");
    cairn_free(field);
}

static void answerCrowd(void) {
    const int units = wordCount - 2;
    cairn_crowd* crowd = NULL;
    const cairn_event* events = NULL;
    const cairn_pose* poses = NULL;
    int32_t count = 0, arrived = 0;
    long sum = 0;
    uint32_t unit = 0;
    must(cairn_crowd_new(navigation, NULL, &crowd));
    for (int i = 0; i < units; ++i)
        must(cairn_crowd_add(crowd, agent, places[1 + i], &unit));
    for (int i = 0; i < units; ++i)
        must(cairn_crowd_move_to(crowd, (uint32_t)i + 1, places[1 + (i + units / 2) % units]));
    for (long step = lround(30 * strtod(words[1], NULL)); step > 0; --step) {
        must(cairn_crowd_step(crowd, 1.0 / 30, &events, &count));
        for (int i = 0; i < count; ++i)
            arrived += events[i].kind == CAIRN_EVENT_ARRIVED;
    }
    must(cairn_crowd_poses(crowd, &poses, &count));
    for (int i = 0; i < count; ++i)
        sum += lround(poses[i].position.x * 1e4) + lround(poses[i].position.y * 1e4);
    printf("%d %ld", arrived, sum);
    cairn_free(crowd);
}

static void answer(const char* question) {
    if (same(question, "path") || same(question, "request")) {
        same(question, "request")
            ? request()
            : must(cairn_find_nearest(navigator, places[0], places + 1, wordCount - 2, &options, result));
        printVerdict();
        printf(" %d", result->goal);
        printPoints();
    } else if (same(question, "cost")) {
        must(cairn_find_path(navigator, places[0], places[1], &options, result));
        printVerdict();
    } else if (same(question, "validate")) {
        must(cairn_validate(navigator, places, wordCount - 1, &options, result));
        printVerdict();
        if (result->status != CAIRN_STATUS_BROKEN) printPoints();
        if (*result->reason) printf(" | %s", result->reason);
    } else if (same(question, "range")) {
        long sum = 0;
        must(cairn_find_range(navigator, places[0], strtod(words[2], NULL), &options, result));
        for (int i = 0; i < result->count; ++i)
            sum += thousandths(result->points[i].cost);
        printf("%d %ld", result->count, sum);
    } else if (same(question, "field")) {
        answerField();
    } else if (same(question, "crowd")) {
        answerCrowd();
    } else if (same(question, "sight")) {
        must(cairn_sight(navigator, places[0], places[1], &options, result));
        result->status == CAIRN_STATUS_OK ? printf("yes") : printf("no | %s", result->reason);
    } else if (same(question, "seen")) {
        must(cairn_seen_from(navigator, places[0], strtod(words[2], NULL), &options, result));
        printf("%d", result->count);
    } else if (same(question, "connected")) {
        cairn_bool yes = 0;
        must(cairn_connected(navigator, places[0], places[1], &options, &yes));
        printf("%s", yes ? "yes" : "no");
    } else if (same(question, "objects")) {
        for (cairn_holder holder = CAIRN_ROUTE; holder <= CAIRN_CHECK; ++holder) {
            int32_t count = 0;
            must(cairn_object_count(navigation, holder, &count));
            printf(holder == CAIRN_ROUTE ? "%d" : " %d", count);
        }
    }
}

int main(int argc, char** argv) {
    static char line[16384];
    FILE* cases = argc == 3 ? fopen(argv[1], "r") : NULL;
    if (!cases) return fputs("usage: driver CASES REPOSITORY\n", stderr), 2;
    root = argv[2];
    must(cairn_result_new(&result));
    while (fgets(line, sizeof line, cases)) {
        char* arrow = line[0] == '#' ? NULL : strstr(line, " =>");
        *(arrow ? arrow : line + strcspn(line, "\r\n")) = '\0';
        printf(arrow ? "%s => " : "%s", line);
        wordCount = 0;
        for (char* word = strtok(line, " "); word && wordCount < MostWords; word = strtok(NULL, " ")) {
            if (wordCount > 0) places[wordCount - 1] = locationIn(word);
            words[wordCount++] = word;
        }
        if (wordCount > 0) arrow ? answer(words[0]) : obey(words[0]);
        printf("\n");
    }
    return fclose(cases);
}
