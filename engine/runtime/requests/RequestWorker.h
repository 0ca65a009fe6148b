#pragma once

#include "engine/runtime/requests/RequestJob.h"
#include "engine/runtime/requests/RequestQueue.h"
#include "engine/runtime/requests/ResultCache.h"

#include <atomic>

namespace cairn {

/// A search's memory and the one request that is using it. All but `workUntil` is called under the manager's lock.
class alignas(128) RequestWorker { // apart, so that two workers never share a cache line
public:
    using Clock = std::chrono::steady_clock;

    bool busy() const { return busy_; }
    // Of the request that it is busy with.
    Ticket ticket() const { return ticket_; }
    int priority() const { return priority_; }
    bool stopped() const { return outcome_ != Outcome::Done; }

    void take(QueuedRequest task);
    /// Makes the request end this way at its next slice. False if it was told to stop before.
    bool stop(Outcome outcome);
    /// Does at least one slice, and says whether the request has ended. If not, the next call goes on from there. It
    /// also breaks off when `waiting`, the highest priority in the queue, is above its own.
    bool workUntil(Clock::time_point deadline, const std::atomic<int>& waiting, ResultCache& cache);
    /// Once the request has ended.
    Reply handOver();

private:
    bool search(Clock::time_point deadline, const std::atomic<int>& waiting, ResultCache& cache);

    AStar scratch_;
    QueuedRequest task_;
    std::optional<RequestJob> job_;
    Reply reply_;
    Ticket ticket_;
    int priority_ = 0;
    bool busy_ = false;
    std::atomic<Outcome> outcome_{Outcome::Done}; ///< anything else tells it to stop
};

} // namespace cairn
