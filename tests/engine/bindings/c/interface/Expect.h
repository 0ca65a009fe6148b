#pragma once

// The C tests use no framework, so that the same program runs on Windows.

#include <cairn/cairn.h>
#include <string.h>

void expectAt(int holds, const char* what, const char* file, int line);

#define EXPECT(condition) expectAt((condition) != 0, #condition, __FILE__, __LINE__)
#define SUCCEEDS(call) EXPECT((call) == CAIRN_OK)
#define FAILS(call, error, words) EXPECT((call) == (error) && strstr(cairn_error_message(), words))
#define REFUSED(call, words) FAILS(call, CAIRN_ERROR_ARGUMENT, words)
#define SAME_TEXT(a, b) EXPECT(strcmp(a, b) == 0)

/// Frees the handle when the test ends, and gives it back.
void* scoped(void* handle);
cairn_result* newResult(void);
/// The name of a file in the repository. It lasts until the next call.
const char* sourceFile(const char* name);
/// 7 by 3 squares with four neighbours, and a "wall" down x = 3 but for a "door" at the bottom.
cairn_level* newYard(void);
cairn_navigation* baked(cairn_level* level);
cairn_navigator* firstAgentOf(cairn_level* level);

void testQueries(void);
void testObjects(void);
void testEditing(void);
void testRequests(void);
void testCrowds(void);
void testThreads(void);
void testBadInput(void);
