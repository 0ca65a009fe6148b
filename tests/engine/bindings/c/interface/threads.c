// A game's own threads, which the library neither starts nor hears the end of.

#include "Expect.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#endif

enum { ThreadCount = 4, Side = 60 };

typedef struct {
    const cairn_navigator* unit;
    int column;
    double cost;
} Question;

static void ask(Question* question) {
    cairn_result* path = NULL;
    if (cairn_result_new(&path) != CAIRN_OK) return;
    if (cairn_find_path(question->unit, cairn_cell(question->column, 0), cairn_cell(Side - 1, Side - 1), NULL, path) ==
        CAIRN_OK)
        question->cost = path->cost;
    cairn_free(path);
}

#ifdef _WIN32
typedef HANDLE Thread;

static DWORD WINAPI runThread(void* question) {
    ask(question);
    return 0;
}

static int start(Thread* thread, Question* question) {
    return (*thread = CreateThread(NULL, 0, runThread, question, 0, NULL)) != NULL;
}

static int join(Thread thread) {
    return WaitForSingleObject(thread, INFINITE) == WAIT_OBJECT_0 && CloseHandle(thread);
}
#else
typedef pthread_t Thread;

static void* runThread(void* question) {
    ask(question);
    return NULL;
}

static int start(Thread* thread, Question* question) {
    return pthread_create(thread, NULL, runThread, question) == 0;
}

static int join(Thread thread) {
    return pthread_join(thread, NULL) == 0;
}
#endif

/// Each thread ends right after a path that is long enough for the search tables.
void testThreads(void) {
    cairn_level* field = NULL;
    SUCCEEDS(cairn_level_new(CAIRN_SQUARE_4, Side, Side, NULL, &field));
    SUCCEEDS(cairn_level_keep_tables(scoped(field), CAIRN_TABLE_BYTES));
    const cairn_navigator* unit = firstAgentOf(field);
    for (int round = 0; round < 25; ++round) {
        Question questions[ThreadCount];
        Thread threads[ThreadCount];
        int started = 0;
        for (; started < ThreadCount; ++started) {
            questions[started] = (Question){unit, round + started, -1};
            if (!start(&threads[started], &questions[started])) break;
        }
        EXPECT(started == ThreadCount);
        for (int i = 0; i < started; ++i)
            EXPECT(join(threads[i]) && questions[i].cost == 10 * (2 * (Side - 1) - questions[i].column));
    }
}
