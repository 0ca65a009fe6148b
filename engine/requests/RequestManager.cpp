#include "engine/requests/RequestManager.h"

#include "engine/requests/RequestJob.h"
#include "engine/requests/RequestQueue.h"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace cairn {

class RequestManager::State {
public:
    using Clock = std::chrono::steady_clock;

    explicit State(RequestOptions options) : options_(std::move(options)), workers_(std::max(options_.threads, 1U)) {
        for (Worker& worker : workers_)
            threads_.emplace_back([this, &worker] { serve(worker); });
    }

    std::optional<Ticket> submit(Request request) {
        const std::scoped_lock lock(mutex_);
        if (closed_) return std::nullopt;
        const Ticket ticket{++lastTicket_, request.owner};
        stopRunning(ticket.owner, Outcome::Superseded);
        newest_[ticket.owner] = ticket.id;
        if (const auto replaced = queue_.push({ticket, std::move(request), Clock::now()}))
            end(*replaced, Outcome::Superseded);
        wakeWorker_.notify_one();
        return ticket;
    }

    bool cancel(Ticket ticket) {
        const std::scoped_lock lock(mutex_);
        if (!isNewest(ticket)) return false;
        newest_.erase(ticket.owner);
        if (const auto queued = queue_.remove(ticket.owner)) {
            end(*queued, Outcome::Cancelled);
        } else if (!stopRunning(ticket.owner, Outcome::Cancelled)) {
            const auto finished = std::ranges::find(replies_, ticket, &Reply::ticket);
            if (finished != replies_.end()) withdraw(*finished, Outcome::Cancelled);
        }
        return true;
    }

    std::vector<Reply> drain() {
        const std::scoped_lock lock(mutex_);
        for (Reply& reply : replies_) {
            if (isNewest(reply.ticket))
                newest_.erase(reply.ticket.owner);
            else if (reply.outcome == Outcome::Done)
                withdraw(reply, Outcome::Superseded);
        }
        return std::exchange(replies_, {});
    }

    void waitUntilIdle() {
        std::unique_lock lock(mutex_);
        idle_.wait(lock, [this] { return isIdle(); });
    }

    void shutDown() {
        std::vector<std::thread> threads;
        {
            const std::scoped_lock lock(mutex_);
            closed_ = true;
            while (!queue_.empty())
                end(queue_.pop(), Outcome::ShutDown);
            for (const Worker& worker : workers_)
                if (worker.busy) stopRunning(worker.task.ticket.owner, Outcome::ShutDown);
            threads.swap(threads_);
        }
        wakeWorker_.notify_all();
        for (std::thread& thread : threads)
            thread.join();
    }

private:
    struct alignas(128) Worker { // apart, so that two workers never share a cache line
        AStar scratch;
        QueuedRequest task;
        bool busy = false;
        std::atomic<Outcome> outcome{Outcome::Done}; ///< anything else tells it to stop
    };

    bool isIdle() const { return queue_.empty() && running_ == 0; }

    bool isNewest(Ticket ticket) const {
        const auto found = newest_.find(ticket.owner);
        return found != newest_.end() && found->second == ticket.id;
    }

    static void withdraw(Reply& reply, Outcome outcome) {
        reply.outcome = outcome;
        reply.path.reset();
        reply.route.reset();
    }

    bool stopRunning(OwnerId owner, Outcome outcome) {
        for (Worker& worker : workers_) {
            if (!worker.busy || worker.task.ticket.owner != owner || worker.outcome != Outcome::Done) continue;
            worker.outcome = outcome;
            return true;
        }
        return false;
    }

    void end(const QueuedRequest& task, Outcome outcome, Reply reply = {}) {
        reply.ticket = task.ticket;
        reply.revision = task.request.graph->revision();
        reply.latency = Clock::now() - task.submitted;
        if (outcome != Outcome::Done) withdraw(reply, outcome);
        replies_.push_back(std::move(reply));
        if (replies_.size() == 1 && options_.onReplies) options_.onReplies();
        if (isIdle()) idle_.notify_all();
    }

    void serve(Worker& worker) {
        std::unique_lock lock(mutex_);
        while (true) {
            wakeWorker_.wait(lock, [this] { return closed_ || !queue_.empty(); });
            if (closed_) return;
            worker.task = queue_.pop();
            worker.busy = true;
            worker.outcome = Outcome::Done;
            ++running_;
            lock.unlock();
            Reply reply;
            try {
                RequestJob job(worker.task.request, worker.scratch);
                while (worker.outcome == Outcome::Done && !job.advance(reply)) {
                }
            } catch (const std::bad_alloc&) {
                worker.outcome = Outcome::Failed;
            }
            lock.lock();
            worker.busy = false;
            --running_;
            end(std::exchange(worker.task, {}), worker.outcome, std::move(reply));
        }
    }

    const RequestOptions options_;
    std::mutex mutex_;
    std::condition_variable wakeWorker_;
    std::condition_variable idle_;
    RequestQueue queue_;
    std::unordered_map<OwnerId, std::uint64_t> newest_; ///< each owner's latest ticket, until drained or cancelled
    std::vector<Reply> replies_;
    std::deque<Worker> workers_;
    std::vector<std::thread> threads_;
    std::uint64_t lastTicket_ = 0;
    std::size_t running_ = 0;
    bool closed_ = false;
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

void RequestManager::waitUntilIdle() {
    state_->waitUntilIdle();
}

void RequestManager::shutDown() {
    state_->shutDown();
}

} // namespace cairn
