#include "Expect.h"

static void countCall(void* calls) {
    ++*(int*)calls;
}

static void answersEveryKind(int threads) {
    cairn_navigator* guard = firstAgentOf(newYard());
    cairn_result *answers = newResult(), *answer = newResult(), *step = newResult();
    cairn_request_options options = CAIRN_REQUEST_OPTIONS_INIT;
    cairn_requests* requests = NULL;
    cairn_field* field = NULL;
    const cairn_location ends[] = {cairn_cell(0, 0), cairn_cell(6, 0)};
    uint64_t ticket = 0;
    int calls = 0;
    options.threads = threads;
    options.on_answers = countCall;
    options.user = &calls;
    SUCCEEDS(cairn_requests_new(&options, &requests));
    SUCCEEDS(cairn_field_new(guard, ends, 1, NULL, &field));
    // Each owner is the kind of its question.
    SUCCEEDS(cairn_request_path(requests, CAIRN_ASKED_PATH, guard, ends[0], ends + 1, 1, NULL, &ticket));
    SUCCEEDS(cairn_request_line(requests, CAIRN_ASKED_LINE, guard, ends, 2, NULL, NULL));
    SUCCEEDS(cairn_request_range(requests, CAIRN_ASKED_RANGE, guard, ends[0], 10, NULL, NULL));
    SUCCEEDS(cairn_request_seen(requests, CAIRN_ASKED_SEEN, guard, ends[0], 1, NULL, NULL));
    SUCCEEDS(threads ? cairn_request_field(requests, CAIRN_ASKED_FIELD, guard, ends, 1, NULL, NULL)
                     : cairn_request_field_update(requests, CAIRN_ASKED_FIELD, guard, field, NULL, NULL));
    cairn_free(field);
    SUCCEEDS(cairn_requests_wait(requests));
    SUCCEEDS(cairn_requests_drain(requests, answers));
    cairn_free(requests);
    EXPECT(answers->count == 5 && calls > 0);
    for (int i = 0; i < answers->count; ++i) {
        SUCCEEDS(cairn_answer_at(answers, i, answer));
        EXPECT(answer->outcome == CAIRN_OUTCOME_DONE && answer->owner == (uint64_t)answer->asked);
        if (answer->asked == CAIRN_ASKED_PATH) EXPECT(answer->ticket == ticket && answer->cost == 100);
        if (answer->asked == CAIRN_ASKED_LINE) EXPECT(answer->status == CAIRN_STATUS_DETOUR && answer->obstacle.x == 3);
        if (answer->asked == CAIRN_ASKED_SEEN) EXPECT(answer->count == 3);
        if (answer->asked == CAIRN_ASKED_RANGE)
            EXPECT(cairn_range_path(answer, cairn_cell(1, 0), NULL, step) == CAIRN_OK && step->cost == 10);
        if (answer->asked != CAIRN_ASKED_FIELD) continue;
        SUCCEEDS(cairn_answer_field(answer, &field));
        EXPECT(cairn_field_next(scoped(field), ends[1], step) == CAIRN_OK && step->cost == 100);
    }
}

static void cancelsAndRefuses(void) {
    cairn_navigator* guard = firstAgentOf(newYard());
    cairn_result *answers = newResult(), *answer = newResult();
    cairn_request_options options = CAIRN_REQUEST_OPTIONS_INIT;
    cairn_requests* requests = NULL;
    const cairn_location goal = cairn_cell(6, 0);
    uint64_t ticket = 0;
    cairn_bool yes = 0;
    options.threads = 0;
    options.queue_limit = 1;
    SUCCEEDS(cairn_requests_new(&options, &requests));
    SUCCEEDS(cairn_request_path(scoped(requests), UINT64_MAX, guard, cairn_cell(0, 0), &goal, 1, NULL, &ticket));
    FAILS(cairn_request_path(requests, 2, guard, cairn_cell(0, 1), &goal, 1, NULL, NULL), CAIRN_ERROR_QUEUE_FULL,
          "full");
    EXPECT(cairn_requests_cancel(requests, UINT64_MAX, ticket, &yes) == CAIRN_OK && yes);
    EXPECT(cairn_requests_work(requests, INFINITY, &yes) == CAIRN_OK && !yes);
    SUCCEEDS(cairn_requests_drain(requests, answers));
    SUCCEEDS(cairn_answer_at(answers, 0, answer));
    EXPECT(answer->outcome == CAIRN_OUTCOME_CANCELLED && answer->owner == UINT64_MAX && answer->asked == 0);
    REFUSED(cairn_answer_at(answers, 1, answer), "the index is 1, but must be 0 to 0");
    REFUSED(cairn_answer_at(answers, 0, answers), "another result");
    REFUSED(cairn_requests_work(requests, NAN, NULL), "0 or more");
}

/// Each worker keeps memory of its own for the tables, which goes when the worker ends.
static void workersComeAndGo(void) {
    cairn_level* field = NULL;
    cairn_result *answers = newResult(), *answer = newResult();
    cairn_request_options options = CAIRN_REQUEST_OPTIONS_INIT;
    const cairn_location goal = cairn_cell(59, 59);
    SUCCEEDS(cairn_level_new(CAIRN_SQUARE_4, 60, 60, NULL, &field));
    SUCCEEDS(cairn_level_keep_tables(scoped(field), CAIRN_TABLE_BYTES));
    const cairn_navigator* unit = firstAgentOf(field);
    options.threads = 3;
    for (int round = 0; round < 20; ++round) {
        cairn_requests* requests = NULL;
        SUCCEEDS(cairn_requests_new(&options, &requests));
        for (int x = 0; x < 30; ++x)
            SUCCEEDS(cairn_request_path(requests, (uint64_t)x, unit, cairn_cell(x, 0), &goal, 1, NULL, NULL));
        SUCCEEDS(cairn_requests_wait(requests));
        SUCCEEDS(cairn_requests_drain(requests, answers));
        cairn_free(requests);
        for (int i = 0; i < 30; ++i)
            EXPECT(cairn_answer_at(answers, i, answer) == CAIRN_OK &&
                   answer->cost == 1180 - 10 * (double)answer->owner);
    }
}

void testRequests(void) {
    workersComeAndGo();
    answersEveryKind(0);
    answersEveryKind(2);
    cancelsAndRefuses();
}
