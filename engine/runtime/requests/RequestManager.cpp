#include "engine/runtime/requests/RequestManager.h"

#include "engine/runtime/requests/ReplyBox.h"
#include "engine/runtime/requests/RequestWorker.h"

#include <condition_variable>
#include <deque>
#include <thread>

namespace cairn {

class RequestManager::State {
public:
    using Clock = RequestWorker::Clock;
    using Lock = std::unique_lock<std::mutex>;

    /// Searches that can wait for more urgent ones at one time. Each keeps its memory.
    static constexpr std::size_t mostPutOff = 8;

    explicit State(RequestOptions options)
        : options_(std::move(options)), cache_(options_.cacheBytes),
          workers_(std::max(options_.threads, 1U) + mostPutOff) {
        putOff_.reserve(workers_.size());
        try {
            for (unsigned index = 0; index < options_.threads; ++index)
                threads_.emplace_back([this, index] { serve(workers_[index]); });
        } catch (...) {
            shutDown();
            throw;
        }
    }

    std::optional<Ticket> submit(Request request) {
        const Clock::time_point now = Clock::now();
        std::optional<QueuedRequest> replaced; // outlives the lock, since it may free a whole graph
        Lock lock = acquire();
        if (closed_) return std::nullopt;
        if (queue_.size() >= options_.queueLimit && !queue_.holds(request.owner)) {
            ++totals_.refused;
            return std::nullopt;
        }
        const Ticket ticket{++totals_.submitted, request.owner};
        if (!replies_.expect(ticket, request.takesLateAnswers)) stopRunning(ticket);
        replaced = queue_.push({ticket, std::move(request), now});
        queueChanged();
        if (replaced) endUnserved(*replaced, Outcome::Superseded);
        totals_.longestQueue = std::max(totals_.longestQueue, queue_.size());
        const bool due = announcementDue_;
        lock.unlock();
        wakeWorker_.notify_one();
        if (due) {
            lock = acquire();
            announce(lock);
        }
        return ticket;
    }

    bool cancel(Ticket ticket) {
        std::optional<QueuedRequest> removed;
        Lock lock = acquire();
        if (!replies_.forget(ticket)) return false;
        removed = queue_.remove(ticket.owner);
        queueChanged();
        const bool wasRunning = stopRunning(ticket);
        if (removed)
            endUnserved(*removed, Outcome::Cancelled);
        else if (!wasRunning)
            replies_.markCancelled(ticket);
        announce(lock);
        return true;
    }

    std::vector<Reply> drain() {
        const Lock lock = acquire();
        return replies_.drain();
    }

    RequestStatistics statistics() {
        const std::size_t cacheBytes = cache_.bytes();
        const Lock lock = acquire();
        RequestStatistics now = totals_;
        now.queued = queue_.size();
        now.cacheBytes = cacheBytes;
        return now;
    }

    bool workUntil(Clock::time_point deadline) {
        while (options_.threads == 0) {
            std::unique_lock turn(callerAtWork_);
            Lock lock = acquire();
            if (isIdle()) return false;
            work(workers_.front(), lock, deadline);
            turn.unlock();
            announce(lock);
            if (Clock::now() >= deadline) return !isIdle();
        }
        const Lock lock = acquire();
        return !isIdle();
    }

    void waitUntilIdle() {
        if (options_.threads == 0) {
            workUntil(Clock::time_point::max());
            return;
        }
        Lock lock = acquire();
        if (announcer_ == std::this_thread::get_id()) return; // it may be the very worker that it would wait for
        idle_.wait(lock, [this] { return isIdle() && !announcer_; });
    }

    void shutDown() {
        {
            Lock lock = acquire();
            closed_ = true;
            while (!queue_.empty())
                endUnserved(queue_.pop(), Outcome::ShutDown);
            for (RequestWorker& worker : workers_)
                if (worker.busy()) worker.stop(Outcome::ShutDown);
            announce(lock);
        }
        wakeWorker_.notify_all();
        workUntil(Clock::time_point::max()); // ends a search that `workFor` left in mid-flight
        const std::scoped_lock turn(callerAtWork_);
        for (std::thread& thread : std::exchange(threads_, {}))
            thread.join();
    }

private:
    /// The lock is held for far less time than it takes to put a thread to sleep, so try for a moment first.
    Lock acquire() {
        constexpr int attempts = 100;
        for (int attempt = 0; attempt < attempts; ++attempt)
            if (mutex_.try_lock()) return {mutex_, std::adopt_lock};
        return Lock(mutex_);
    }

    bool isIdle() const { return queue_.empty() && totals_.running == 0; }

    void queueChanged() {
        if (const int priority = queue_.highestPriority(); priority != waitingPriority_) waitingPriority_ = priority;
    }

    /// Cancels this ticket and supersedes its owner's others, where they are running. Says whether it was.
    bool stopRunning(Ticket ticket) {
        bool found = false;
        for (RequestWorker& worker : workers_) {
            if (!worker.busy() || worker.ticket().owner != ticket.owner) continue;
            const bool same = worker.ticket() == ticket;
            if (worker.stop(same ? Outcome::Cancelled : Outcome::Superseded) && same) found = true;
        }
        return found;
    }

    bool hasWork() const { return !queue_.empty() || !putOff_.empty(); }

    void serve(RequestWorker& own) {
        Lock lock = acquire();
        while (true) {
            wakeWorker_.wait(lock, [this] { return closed_ || hasWork(); });
            if (!hasWork()) return;
            work(own, lock, Clock::time_point::max());
            announce(lock);
        }
    }

    /// A search that was put off, unless the queue has something more urgent. A thread keeps to its `own` worker where
    /// it can, whose memory is in its cache.
    RequestWorker& nextWorker(RequestWorker& own) {
        const auto urgency = [](const RequestWorker* worker) {
            return std::pair(worker->stopped(), worker->priority());
        };
        const auto first = std::ranges::max_element(putOff_, {}, urgency);
        if (first != putOff_.end() && ((*first)->stopped() || (*first)->priority() >= queue_.highestPriority() ||
                                       totals_.running == workers_.size())) {
            RequestWorker& resumed = **first;
            putOff_.erase(first);
            return resumed;
        }
        RequestWorker& idle = own.busy() ? *std::ranges::find(workers_, false, &RequestWorker::busy) : own;
        idle.take(queue_.pop());
        queueChanged();
        ++totals_.running;
        return idle;
    }

    /// Works on the most urgent request. Lets go of the lock meanwhile.
    void work(RequestWorker& own, Lock& lock, Clock::time_point deadline) {
        RequestWorker& worker = nextWorker(own);
        if (!putOff_.empty()) wakeWorker_.notify_one();
        lock.unlock();
        const bool ended = worker.workUntil(deadline, waitingPriority_, cache_);
        lock = acquire();
        if (!ended) {
            putOff_.push_back(&worker);
            return;
        }
        --totals_.running;
        end(worker.handOver());
    }

    void endUnserved(const QueuedRequest& task, Outcome outcome) {
        end({.ticket = task.ticket,
             .outcome = outcome,
             .revision = task.request.graph->revision(),
             .latency = Clock::now() - task.submitted,
             .attachment = task.request.attachment});
    }

    void end(Reply reply) {
        count(reply);
        if (options_.onReplies && (replies_.empty() || announcementFailed_)) announcementDue_ = true;
        replies_.add(std::move(reply));
        if (isIdle()) idle_.notify_all();
    }

    /// Calls `onReplies` if that is due, and lets go of the lock meanwhile. Whoever is calling it already calls it
    /// again, so that calls neither overlap nor nest.
    void announce(Lock& lock) {
        if (!announcementDue_ || announcer_) return;
        announcer_ = std::this_thread::get_id();
        while (std::exchange(announcementDue_, false)) {
            lock.unlock();
            bool failed = false;
            try {
                options_.onReplies();
            } catch (...) {
                failed = true; // a worker has nobody to pass it on to
            }
            lock = acquire();
            announcementFailed_ = failed;
        }
        announcer_.reset();
        idle_.notify_all();
    }

    void count(const Reply& reply) {
        totals_.workTime += reply.workTime;
        switch (reply.outcome) {
        case Outcome::Superseded: ++totals_.superseded; break;
        case Outcome::Cancelled:
        case Outcome::ShutDown: ++totals_.cancelled; break;
        case Outcome::Failed: ++totals_.failed; break;
        case Outcome::Done:
            ++totals_.answered;
            totals_.cacheHits += reply.cached ? 1 : 0;
            totals_.totalLatency += reply.latency;
            totals_.worstLatency = std::max(totals_.worstLatency, reply.latency);
        }
    }

    const RequestOptions options_;
    ResultCache cache_;
    std::mutex callerAtWork_; ///< lets one caller at a time act as the worker, or join the threads
    std::vector<std::thread> threads_;
    std::atomic<int> waitingPriority_{std::numeric_limits<int>::min()}; ///< searches read it between slices
    std::mutex mutex_;                                                  ///< guards all that follows
    std::condition_variable wakeWorker_;
    std::condition_variable idle_;
    RequestQueue queue_;
    ReplyBox replies_;
    std::deque<RequestWorker> workers_;
    std::vector<RequestWorker*> putOff_; ///< busy, with no thread at work on them
    RequestStatistics totals_;
    bool closed_ = false;
    bool announcementDue_ = false;
    bool announcementFailed_ = false;
    std::optional<std::thread::id> announcer_; ///< the thread that is inside `onReplies`
};

RequestManager::RequestManager(RequestOptions options) : state_(std::make_unique<State>(std::move(options))) {}

RequestManager::~RequestManager() {
    shutDown();
}

std::optional<Ticket> RequestManager::submit(Request request) {
    return state_->submit(std::move(request));
}

bool RequestManager::cancel(Ticket ticket) {
    return state_->cancel(ticket);
}

std::vector<Reply> RequestManager::drain() {
    return state_->drain();
}

RequestStatistics RequestManager::statistics() const {
    return state_->statistics();
}

bool RequestManager::workFor(std::chrono::nanoseconds budget) {
    const auto now = State::Clock::now();
    return state_->workUntil(now + std::min<std::chrono::nanoseconds>(budget, State::Clock::time_point::max() - now));
}

void RequestManager::waitUntilIdle() {
    state_->waitUntilIdle();
}

void RequestManager::shutDown() {
    state_->shutDown();
}

} // namespace cairn
