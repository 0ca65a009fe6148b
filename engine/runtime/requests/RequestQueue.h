#pragma once

#include "engine/runtime/requests/Request.h"

#include <limits>
#include <map>
#include <unordered_map>

namespace cairn {

struct QueuedRequest {
    Ticket ticket;
    Request request;
    std::chrono::steady_clock::time_point submitted;
};

/// At most one waiting request for each owner, by priority and then in turn. Not thread-safe.
class RequestQueue {
public:
    std::size_t size() const { return waiting_.size(); }
    bool empty() const { return waiting_.empty(); }
    bool holds(OwnerId owner) const { return turnOf_.contains(owner); }
    /// The lowest that there is, if it is empty.
    int highestPriority() const {
        return empty() ? std::numeric_limits<int>::min() : waiting_.begin()->second.request.priority;
    }

    /// Returns the request that it replaced. The new one inherits its turn, so asking often neither gains nor starves.
    std::optional<QueuedRequest> push(QueuedRequest entry);
    QueuedRequest pop();
    std::optional<QueuedRequest> remove(OwnerId owner);

private:
    using Turn = std::pair<std::int64_t, std::uint64_t>; ///< negated priority, then arrival

    std::map<Turn, QueuedRequest> waiting_;
    std::unordered_map<OwnerId, Turn> turnOf_;
};

} // namespace cairn
