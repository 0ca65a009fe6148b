// usage: PROGRAM REPOSITORY. It writes a few files into the current folder, and removes them.

#include "Expect.h"

#include <stdio.h>

static const char* root;
static void* handles[256];
static int handleCount, expectations, failures;

void expectAt(int holds, const char* what, const char* file, int line) {
    ++expectations;
    if (holds) return;
    ++failures;
    printf("%s:%d: expected %s\n    the latest error: %s\n", file, line, what, cairn_error_message());
}

void* scoped(void* handle) {
    return handles[handleCount++] = handle;
}

cairn_result* newResult(void) {
    cairn_result* result = NULL;
    SUCCEEDS(cairn_result_new(&result));
    return scoped(result);
}

const char* sourceFile(const char* name) {
    static char file[4096];
    snprintf(file, sizeof file, "%s/%s", root, name);
    return file;
}

cairn_level* newYard(void) {
    cairn_level* level = NULL;
    cairn_layer_settings wall = CAIRN_LAYER_SETTINGS_INIT;
    wall.blocked = 1;
    SUCCEEDS(cairn_level_new(CAIRN_SQUARE_4, 7, 3, "guard", &level));
    SUCCEEDS(cairn_level_set_layer(level, "door", NULL));
    SUCCEEDS(cairn_level_set_layer(level, "wall", &wall));
    for (int y = 0; y < 3; ++y)
        SUCCEEDS(cairn_level_paint(level, cairn_cell(3, y), y < 2 ? "wall" : "door"));
    return scoped(level);
}

cairn_navigation* baked(cairn_level* level) {
    cairn_navigation* navigation = NULL;
    SUCCEEDS(cairn_level_bake(level, &navigation));
    return scoped(navigation);
}

cairn_navigator* firstAgentOf(cairn_level* level) {
    cairn_navigator* navigator = NULL;
    SUCCEEDS(cairn_navigator_new(baked(level), NULL, &navigator));
    return scoped(navigator);
}

int main(int argc, char** argv) {
    void (*const tests[])(void) = {testQueries, testObjects, testEditing, testRequests,
                                   testCrowds,  testThreads, testBadInput};
    if (argc != 2) return fputs("give the repository's folder\n", stderr), 2;
    root = argv[1];
    for (size_t test = 0; test < sizeof tests / sizeof *tests; ++test) {
        tests[test]();
        // The oldest first, so each handle outlives those that it came from.
        for (int i = 0; i < handleCount; ++i)
            cairn_free(handles[i]);
        memset(handles, 0, sizeof handles);
        handleCount = 0;
    }
    printf("Cairn %s: %d of %d expectations hold\n", cairn_version(), expectations - failures, expectations);
    return failures != 0;
}
