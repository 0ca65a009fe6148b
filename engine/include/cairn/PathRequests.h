#pragma once

#include <cairn/Questions.h>

namespace cairn {

class RequestManager;

/// The request manager: answers on worker threads, or within a budget on the caller's. Any thread may call it at any
/// time. Answers are handed over only by `drain`, and do not depend on the number of threads.
class PathRequests {
public:
    explicit PathRequests(RequestOptions options = {});
    /// Stops the work and waits for the workers. No other call may be under way, except from `onReplies`.
    ~PathRequests();
    PathRequests(const PathRequests&) = delete;
    PathRequests& operator=(const PathRequests&) = delete;

    /// Returns at once, and throws for what `answerTo` would refuse. It supersedes whatever the owner asked before and
    /// has not yet drained. A higher priority goes first, and interrupts a lower one's search; equals take turns. Gives
    /// nothing if the queue is full.
    ///
    /// An owner that keeps asking before it is answered is not starved. From the third such frame on (a frame ends with
    /// `drain`), a search that has begun is finished and its ticket is `Done`, unless a newer answer is ready too.
    std::optional<Ticket> ask(OwnerId owner, const Navigator& navigator, const Question& question, int priority = 0);

    // Short forms of `ask`.
    std::optional<Ticket> findPath(OwnerId owner, const Navigator& navigator, const Location& from, const Location& to,
                                   const PathOptions& options = {}, int priority = 0) {
        return ask(owner, navigator, PathQuestion{from, {to}, options}, priority);
    }
    std::optional<Ticket> findNearest(OwnerId owner, const Navigator& navigator, const Location& from,
                                      std::span<const Location> goals, const PathOptions& options = {},
                                      int priority = 0) {
        return ask(owner, navigator, PathQuestion{from, {goals.begin(), goals.end()}, options}, priority);
    }
    std::optional<Ticket> findRange(OwnerId owner, const Navigator& navigator, const Location& from, double maxCost,
                                    const Situation& situation = {}, int priority = 0) {
        return ask(owner, navigator, RangeQuestion{from, maxCost, situation}, priority);
    }
    std::optional<Ticket> validate(OwnerId owner, const Navigator& navigator, std::span<const Location> line,
                                   const LineOptions& options = {}, int priority = 0) {
        return ask(owner, navigator, LineQuestion{{line.begin(), line.end()}, options}, priority);
    }
    std::optional<Ticket> findField(OwnerId owner, const Navigator& navigator, std::span<const Location> goals,
                                    const Situation& situation = {}, int priority = 0) {
        return ask(owner, navigator, FieldQuestion{{goals.begin(), goals.end()}, situation}, priority);
    }
    /// The earlier field stays as it is, and can be used meanwhile.
    std::optional<Ticket> updateField(OwnerId owner, const GoalField& earlier, const Navigator& navigator,
                                      const Situation& situation = {}, int priority = 0) {
        return ask(owner, navigator, FieldQuestion{earlier.goals(), situation, earlier}, priority);
    }
    std::optional<Ticket> seenFrom(OwnerId owner, const Navigator& navigator, const Location& from, double range,
                                   const Situation& situation = {}, int priority = 0) {
        return ask(owner, navigator, ViewQuestion{{{from, range}}, situation}, priority);
    }

    /// False if the ticket has been superseded, cancelled or drained already.
    bool cancel(Ticket ticket);

    /// The tickets that have ended since the last call. It waits for no search, so call it once a frame.
    std::vector<Answer> drain();
    /// With no threads: works for about this long, and the next call goes on from there. With threads it does no work.
    /// Says whether any request is still queued or running.
    bool workFor(std::chrono::nanoseconds budget);
    /// Blocks until nothing is queued or running. Inside `onReplies` it does not wait for worker threads.
    void waitUntilIdle();

private:
    std::unique_ptr<RequestManager> manager_;
};

} // namespace cairn
