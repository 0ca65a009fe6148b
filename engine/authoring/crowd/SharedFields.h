#pragma once

#include "engine/runtime/queries/FlowField.h"
#include "engine/runtime/requests/Request.h"

#include <atomic>
#include <future>
#include <list>

namespace cairn {

/// Answers path requests to a few goals by reading a flow field for each, which it repairs when the graph or the doors
/// change. The work is done a batch at a time on another thread.
class SharedFields {
public:
    struct Counts {
        std::uint64_t paths = 0;
        std::uint64_t built = 0;
        std::uint64_t repaired = 0;
    };

    SharedFields() = default;
    ~SharedFields() { stopping_ = true; }
    SharedFields(const SharedFields&) = delete;
    SharedFields& operator=(const SharedFields&) = delete;

    /// The query must be a `PathQuery`. No request manager gives the same ticket.
    Ticket submit(Request request);
    /// Sets to work on what has been submitted, unless it is still at work. It keeps the `fields` that it used last.
    void start(std::size_t fields);
    /// It never waits.
    std::vector<Reply> drain();
    void wait() const;
    /// Up to the last replies that were drained.
    const Counts& counts() const { return counts_; }

private:
    using Clock = std::chrono::steady_clock;

    struct Asked {
        Ticket ticket;
        Request request;
        Clock::time_point at;
    };

    const FlowField& fieldFor(const NavGraphPtr& graph, const PathQuery& query);
    std::vector<Reply> answer(const std::vector<Asked>& batch, std::size_t fields);

    std::uint64_t lastTicket_ = std::uint64_t{1} << 63;
    std::vector<Asked> waiting_;
    Counts counts_;
    // A batch has these two to itself while it runs.
    std::list<FlowField> fields_; ///< the one used last comes first
    Counts running_;
    std::atomic<bool> stopping_{false};
    std::future<std::vector<Reply>> batch_; ///< last, so that it ends before the rest goes
};

} // namespace cairn
