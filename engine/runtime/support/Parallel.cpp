#include "engine/runtime/support/Parallel.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <utility>
#include <vector>

namespace cairn {
namespace {

thread_local std::size_t helpersAllowed = 0;

} // namespace

HelperThreads::HelperThreads() : HelperThreads(std::max(1U, std::thread::hardware_concurrency()) - 1) {}

HelperThreads::HelperThreads(std::size_t count) : before_(std::exchange(helpersAllowed, count)) {}

HelperThreads::~HelperThreads() {
    helpersAllowed = before_;
}

std::size_t workerCount() {
    return helpersAllowed + 1;
}

void inParallel(std::size_t count, const Progress& progress, const std::function<void(const WorkPart&)>& work) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::exception_ptr> failures(count);
    const auto takeParts = [&](std::size_t worker) {
        const Progress own = worker == 0 ? progress : Progress();
        const auto shareOf = [count](std::size_t parts) {
            return static_cast<double>(parts) / static_cast<double>(count);
        };
        for (std::size_t index = next++; index < count; index = next++) {
            try {
                report(own, index, count);
                work({index, worker, stage(own, shareOf(index), shareOf(index + 1))});
            } catch (...) {
                failures[index] = std::current_exception();
                next = count;
            }
        }
    };
    const std::size_t workers = std::min(workerCount(), count);
    const HelperThreads noneWithinAPart(0);
    std::vector<std::thread> helpers;
    try {
        for (std::size_t worker = 1; worker < workers; ++worker)
            helpers.emplace_back(takeParts, worker);
    } catch (const std::exception&) { // those that the system gave will do it all
    }
    takeParts(0);
    for (std::thread& helper : helpers)
        helper.join();
    for (const std::exception_ptr& failure : failures)
        if (failure) std::rethrow_exception(failure);
}

} // namespace cairn
