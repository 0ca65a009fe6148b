#pragma once

#include "engine/runtime/requests/Request.h"

namespace cairn {

/// Totals since the manager was made, unless marked "now". A request is counted once, when work on it ends: an answer
/// that is superseded before it is drained stays in `answered`.
struct RequestStatistics {
    std::uint64_t submitted = 0; ///< tickets given
    std::uint64_t refused = 0;   ///< because the queue was full
    std::uint64_t answered = 0;
    std::uint64_t superseded = 0;
    std::uint64_t cancelled = 0; ///< by `cancel` or `shutDown`
    std::uint64_t failed = 0;
    std::uint64_t cacheHits = 0; ///< among `answered`
    std::size_t queued = 0;      ///< now
    std::size_t running = 0;     ///< now
    std::size_t longestQueue = 0;
    std::size_t cacheBytes = 0;              ///< now
    std::chrono::nanoseconds workTime{};     ///< of all workers together
    std::chrono::nanoseconds totalLatency{}; ///< of those answered
    std::chrono::nanoseconds worstLatency{}; ///< of those answered
};

/// Answers requests on worker threads, or within a budget on the caller's. Any thread may call it; results are handed
/// over only by `drain`, and do not depend on the number of threads.
class RequestManager {
public:
    explicit RequestManager(RequestOptions options = {});
    ~RequestManager();
    RequestManager(const RequestManager&) = delete;
    RequestManager& operator=(const RequestManager&) = delete;

    /// Supersedes whatever the owner asked before and has not yet drained, but see `takesLateAnswers`. Gives nothing,
    /// and changes nothing, after `shutDown` or if the queue is full. There is always room to replace the owner's own
    /// queued request.
    std::optional<Ticket> submit(Request request);
    /// False if the ticket has been superseded, cancelled or drained already.
    bool cancel(Ticket ticket);
    /// The tickets that have ended since the last call.
    std::vector<Reply> drain();
    RequestStatistics statistics() const;

    /// With no threads: works until the budget is spent, and at least for one slice of a search. The next call goes on
    /// where this one stopped. With threads it does no work. Says whether any request is still queued or running.
    bool workFor(std::chrono::nanoseconds budget);
    /// Blocks until nothing is queued or running.
    void waitUntilIdle();
    /// Ends every open ticket and stops the workers. The replies can still be drained.
    void shutDown();

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace cairn
