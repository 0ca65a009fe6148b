#include "engine/runtime/api/Translator.h"
#include "engine/runtime/requests/RequestManager.h"

#include <cairn/PathRequests.h>

namespace cairn {

struct PathRequests::State {
    explicit State(RequestOptions options) : manager(std::move(options)) {}

    std::optional<Ticket> submit(OwnerId owner, const Navigator& navigator, Request::Query query, int priority) {
        return manager.submit({owner, detail::Access::graphOf(navigator), std::move(query), priority,
                               detail::Access::tablesOf(navigator), std::make_shared<const Navigator>(navigator)});
    }

    RequestManager manager;
};

PathRequests::PathRequests(RequestOptions options) : state_(std::make_unique<State>(std::move(options))) {}

PathRequests::~PathRequests() {
    state_->manager.shutDown(); // while `onReplies` can still call this object
}

std::optional<Ticket> PathRequests::findPath(OwnerId owner, const Navigator& navigator, const Location& from,
                                             const Location& to, const PathOptions& options, int priority) {
    return state_->submit(owner, navigator, Translator(navigator).query(from, to, options), priority);
}

std::optional<Ticket> PathRequests::validate(OwnerId owner, const Navigator& navigator, std::span<const Location> line,
                                             const LineOptions& options, int priority) {
    return state_->submit(owner, navigator, Translator(navigator).query(line, options), priority);
}

bool PathRequests::cancel(Ticket ticket) {
    return state_->manager.cancel(ticket);
}

std::vector<Answer> PathRequests::drain() {
    std::vector<Answer> answers;
    for (const Reply& reply : state_->manager.drain()) {
        Answer& answer = answers.emplace_back(Answer{reply.ticket, reply.outcome, {}, {}});
        if (reply.outcome != Outcome::Done) continue;
        const Translator translator(*static_cast<const Navigator*>(reply.attachment.get()));
        if (reply.path) answer.path = translator.answer(*reply.path);
        if (reply.route) answer.line = translator.answer(*reply.route);
    }
    return answers;
}

bool PathRequests::workFor(std::chrono::nanoseconds budget) {
    return state_->manager.workFor(budget);
}

void PathRequests::waitUntilIdle() {
    state_->manager.waitUntilIdle();
}

} // namespace cairn
