#pragma once

#include "engine/runtime/support/Progress.h"

#include <cstddef>

namespace cairn {

/// While it lives, `inParallel` may start threads to help the one that made it. Only programs make one, so a game's
/// calls stay on the game's thread.
class HelperThreads {
public:
    /// One for each core but the first.
    HelperThreads();
    explicit HelperThreads(std::size_t count);
    ~HelperThreads();
    HelperThreads(const HelperThreads&) = delete;
    HelperThreads& operator=(const HelperThreads&) = delete;

private:
    std::size_t before_;
};

/// The calling thread and its helpers.
std::size_t workerCount();

struct WorkPart {
    std::size_t index = 0;
    std::size_t worker = 0; ///< below `workerCount()`; parts with the same may share scratch memory
    Progress progress = {}; ///< of this part; empty on a helper
};

/// Calls `work` for each of `count` parts, which must not depend on each other. If any throw, no more are begun, and
/// the exception is that of the lowest index, as it would be on one thread.
void inParallel(std::size_t count, const Progress& progress, const std::function<void(const WorkPart&)>& work);

} // namespace cairn
