#include "engine/runtime/requests/RequestWorker.h"

namespace cairn {
namespace {

void putInto(Reply& reply, PathResult result) {
    reply.path = std::make_shared<const PathResult>(std::move(result));
}

void putInto(Reply& reply, RouteResult result) {
    reply.route = std::make_shared<const RouteResult>(std::move(result));
}

void putInto(Reply& reply, std::shared_ptr<void> result) {
    reply.result = std::move(result);
}

} // namespace

void RequestWorker::take(QueuedRequest task) {
    task_ = std::move(task);
    ticket_ = task_.ticket;
    priority_ = task_.request.priority;
    busy_ = true;
    outcome_.store(Outcome::Done, std::memory_order_relaxed);
}

bool RequestWorker::stop(Outcome outcome) {
    Outcome running = Outcome::Done;
    return outcome_.compare_exchange_strong(running, outcome);
}

bool RequestWorker::workUntil(Clock::time_point deadline, const std::atomic<int>& waiting, ResultCache& cache) {
    const Clock::time_point start = Clock::now();
    bool ended = true;
    try {
        ended = search(deadline, waiting, cache);
    } catch (...) {
        stop(Outcome::Failed);
    }
    const Clock::time_point now = Clock::now();
    reply_.workTime += now - start;
    if (!ended) return false;
    reply_.ticket = task_.ticket;
    reply_.revision = task_.request.graph->revision();
    reply_.latency = now - task_.submitted;
    reply_.attachment = std::move(task_.request.attachment);
    job_.reset();
    task_ = {}; // here and not under the lock, since it may free a whole graph
    return true;
}

bool RequestWorker::search(Clock::time_point deadline, const std::atomic<int>& waiting, ResultCache& cache) {
    if (!job_) {
        reply_.path = cache.find(task_.request);
        reply_.cached = reply_.path != nullptr;
        if (reply_.cached) return true;
        job_.emplace(task_.request, scratch_);
    }
    while (outcome_ == Outcome::Done) {
        if (job_->advance()) {
            job_->handOver([this](auto result) { putInto(reply_, std::move(result)); });
            if (reply_.path) cache.store(task_.request, reply_.path);
            break;
        }
        if (waiting.load(std::memory_order_relaxed) > priority_ ||
            (deadline != Clock::time_point::max() && Clock::now() >= deadline))
            return false;
    }
    return true;
}

Reply RequestWorker::handOver() {
    busy_ = false;
    reply_.outcome = outcome_;
    return std::exchange(reply_, {});
}

} // namespace cairn
