#include "engine/bindings/c/Inputs.h"

#include <cmath>

using namespace cairn;
using namespace cairn::c;

namespace {

constexpr int mostThreads = 256;
constexpr double longestSliceMilliseconds = 1e9;

/// `ask` takes the manager, the navigator and the priority.
template <class Ask>
cairn_error submitRequest(cairn_requests* requests, const cairn_navigator* navigator, const cairn_options* options,
                          uint64_t* ticket, const Ask& ask) {
    return guarded([&] {
        const std::optional<Ticket> given = ask(behind(requests), behind(navigator), optionsOf(options).priority);
        if (!given) throw QueueFull();
        offer(ticket, given->id);
    });
}

} // namespace

cairn_error cairn_requests_new(const cairn_request_options* options, cairn_requests** out) {
    return makeHandle(out, [&] {
        const auto given = settingsOf<cairn_request_options>(options, CAIRN_REQUEST_OPTIONS_INIT);
        checkRange("the number of threads", given.threads, 0, mostThreads);
        RequestOptions converted{static_cast<unsigned>(given.threads), {}, given.queue_limit, given.cache_bytes};
        if (given.on_answers) converted.onReplies = [given] { given.on_answers(given.user); };
        return converted;
    });
}

cairn_error cairn_request_path(cairn_requests* requests, uint64_t owner, const cairn_navigator* navigator,
                               cairn_location from, const cairn_location* goals, int32_t count,
                               const cairn_options* options, uint64_t* ticket) {
    return submitRequest(requests, navigator, options, ticket, [&](auto& manager, auto& agent, int priority) {
        return manager.findNearest(owner, agent, locationOf(from), locationsOf(goals, count), pathOptionsOf(options),
                                   priority);
    });
}

cairn_error cairn_request_line(cairn_requests* requests, uint64_t owner, const cairn_navigator* navigator,
                               const cairn_location* line, int32_t count, const cairn_options* options,
                               uint64_t* ticket) {
    return submitRequest(requests, navigator, options, ticket, [&](auto& manager, auto& agent, int priority) {
        return manager.validate(owner, agent, locationsOf(line, count), lineOptionsOf(options), priority);
    });
}

cairn_error cairn_request_range(cairn_requests* requests, uint64_t owner, const cairn_navigator* navigator,
                                cairn_location from, double budget, const cairn_options* options, uint64_t* ticket) {
    return submitRequest(requests, navigator, options, ticket, [&](auto& manager, auto& agent, int priority) {
        return manager.ask(owner, agent, rangeQuestionOf(from, budget, options), priority);
    });
}

cairn_error cairn_request_seen(cairn_requests* requests, uint64_t owner, const cairn_navigator* navigator,
                               cairn_location from, double range, const cairn_options* options, uint64_t* ticket) {
    return submitRequest(requests, navigator, options, ticket, [&](auto& manager, auto& agent, int priority) {
        return manager.seenFrom(owner, agent, locationOf(from), range, situationOf(options), priority);
    });
}

cairn_error cairn_request_field(cairn_requests* requests, uint64_t owner, const cairn_navigator* navigator,
                                const cairn_location* goals, int32_t count, const cairn_options* options,
                                uint64_t* ticket) {
    return submitRequest(requests, navigator, options, ticket, [&](auto& manager, auto& agent, int priority) {
        return manager.findField(owner, agent, locationsOf(goals, count), situationOf(options), priority);
    });
}

cairn_error cairn_request_field_update(cairn_requests* requests, uint64_t owner, const cairn_navigator* navigator,
                                       const cairn_field* earlier, const cairn_options* options, uint64_t* ticket) {
    return submitRequest(requests, navigator, options, ticket, [&](auto& manager, auto& agent, int priority) {
        return manager.updateField(owner, behind(earlier), agent, situationOf(options), priority);
    });
}

cairn_error cairn_requests_cancel(cairn_requests* requests, uint64_t owner, uint64_t ticket, cairn_bool* out) {
    return guarded([&] { offer(out, behind(requests).cancel({ticket, owner})); });
}

cairn_error cairn_requests_work(cairn_requests* requests, double milliseconds, cairn_bool* busy) {
    return guarded([&] {
        if (std::isnan(milliseconds) || milliseconds < 0) refuse("the time to work", "must be 0 or more");
        const std::chrono::duration<double, std::milli> budget(std::min(milliseconds, longestSliceMilliseconds));
        offer(busy, behind(requests).workFor(std::chrono::duration_cast<std::chrono::nanoseconds>(budget)));
    });
}

cairn_error cairn_requests_wait(cairn_requests* requests) {
    return guarded([&] { behind(requests).waitUntilIdle(); });
}

cairn_error cairn_requests_drain(cairn_requests* requests, cairn_result* answers) {
    return guarded([&] {
        Result& into = behind(answers);
        std::vector<Answer> ended = behind(requests).drain();
        into.reset();
        into.answers = std::move(ended);
        into.count = countOf(into.answers);
    });
}

cairn_error cairn_answer_at(const cairn_result* answers, int32_t index, cairn_result* result) {
    return answerInto(result, [&]() -> const Answer& {
        const std::vector<Answer>& ended = behind(answers).answers;
        if (answers == result) refuse("an answer", "needs another result than the one that holds them all");
        checkRange("the index", index, 0, countOf(ended) - 1);
        return ended[index];
    });
}

cairn_error cairn_answer_field(const cairn_result* result, cairn_field** out) {
    return makeHandle(out, [&] {
        const std::optional<GoalField>& field = behind(result).field;
        if (!field) refuse("the result", "holds no field");
        return *field;
    });
}
