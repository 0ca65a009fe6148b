#include "engine/runtime/api/Questions.h"
#include "engine/runtime/requests/RequestManager.h"

#include <cairn/PathRequests.h>

namespace cairn {

PathRequests::PathRequests(RequestOptions options) : manager_(std::make_unique<RequestManager>(std::move(options))) {}

PathRequests::~PathRequests() {
    manager_->shutDown(); // while `onReplies` can still call this object
}

std::optional<Ticket> PathRequests::ask(OwnerId owner, const Navigator& navigator, const Question& question,
                                        int priority) {
    Request request = requestFor(navigator, question);
    request.owner = owner;
    request.priority = priority;
    return manager_->submit(std::move(request));
}

bool PathRequests::cancel(Ticket ticket) {
    return manager_->cancel(ticket);
}

std::vector<Answer> PathRequests::drain() {
    const std::vector<Reply> replies = manager_->drain();
    std::vector<Answer> answers;
    answers.reserve(replies.size());
    for (const Reply& reply : replies)
        answers.push_back(answerIn(reply));
    return answers;
}

bool PathRequests::workFor(std::chrono::nanoseconds budget) {
    return manager_->workFor(budget);
}

void PathRequests::waitUntilIdle() {
    manager_->waitUntilIdle();
}

} // namespace cairn
