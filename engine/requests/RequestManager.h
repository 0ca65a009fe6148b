#pragma once

#include "engine/requests/Request.h"

namespace cairn {

struct RequestOptions {
    unsigned threads = 1; ///< 0 counts as 1
    /// Called on any thread when replies begin to wait. It must not call the manager.
    std::function<void()> onReplies = {};
};

/// Answers requests on worker threads. Any thread may call it; results are handed over only by `drain`.
class RequestManager {
public:
    explicit RequestManager(RequestOptions options = {});
    ~RequestManager();
    RequestManager(const RequestManager&) = delete;
    RequestManager& operator=(const RequestManager&) = delete;

    /// Supersedes whatever the owner asked before and has not yet drained. Nothing after `shutDown`.
    std::optional<Ticket> submit(Request request);
    /// False if the ticket has been superseded, cancelled or drained already.
    bool cancel(Ticket ticket);
    /// The tickets that have ended since the last call.
    std::vector<Reply> drain();

    /// Blocks until nothing is queued or running.
    void waitUntilIdle();
    /// Ends every open ticket and stops the workers. The replies can still be drained.
    void shutDown();

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace cairn
