#include "engine/runtime/api/Translator.h"
#include "engine/runtime/requests/RequestManager.h"

#include <cairn/PathRequests.h>

#include <unordered_map>

namespace cairn {

struct PathRequests::State {
    explicit State(RequestOptions options) : manager(std::move(options)) {}

    std::optional<Ticket> submit(OwnerId owner, const Navigator& navigator, std::variant<PathQuery, RouteQuery> query,
                                 int priority) {
        // Held across both steps, so that no thread drains a ticket before it is on the list.
        const std::scoped_lock lock(mutex);
        const auto ticket = manager.submit({owner, detail::Access::graphOf(navigator), std::move(query), priority,
                                            detail::Access::tablesOf(navigator)});
        if (ticket) askedOf.emplace(ticket->id, navigator);
        return ticket;
    }

    std::mutex mutex;
    std::unordered_map<std::uint64_t, Navigator> askedOf; ///< by ticket, until it is drained
    RequestManager manager;
};

PathRequests::PathRequests(RequestOptions options) : state_(std::make_unique<State>(std::move(options))) {}

PathRequests::~PathRequests() = default;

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
    const std::scoped_lock lock(state_->mutex);
    std::vector<Answer> answers;
    for (const Reply& reply : state_->manager.drain()) {
        const auto asked = state_->askedOf.extract(reply.ticket.id);
        Answer& answer = answers.emplace_back(Answer{reply.ticket, reply.outcome, {}, {}});
        if (reply.outcome != Outcome::Done) continue;
        const Translator translator(asked.mapped());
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
