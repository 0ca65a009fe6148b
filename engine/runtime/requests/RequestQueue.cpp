#include "engine/runtime/requests/RequestQueue.h"

namespace cairn {

std::optional<QueuedRequest> RequestQueue::push(QueuedRequest entry) {
    const OwnerId owner = entry.ticket.owner;
    const auto known = turnOf_.find(owner);
    const Turn turn{-static_cast<std::int64_t>(entry.request.priority),
                    known == turnOf_.end() ? entry.ticket.id : known->second.second};
    auto replaced = remove(owner);
    turnOf_.emplace(owner, turn);
    waiting_.emplace_hint(waiting_.end(), turn, std::move(entry));
    return replaced;
}

QueuedRequest RequestQueue::pop() {
    QueuedRequest first = std::move(waiting_.extract(waiting_.begin()).mapped());
    turnOf_.erase(first.ticket.owner);
    return first;
}

std::optional<QueuedRequest> RequestQueue::remove(OwnerId owner) {
    const auto turn = turnOf_.extract(owner);
    if (!turn) return std::nullopt;
    return std::move(waiting_.extract(turn.mapped()).mapped());
}

} // namespace cairn
