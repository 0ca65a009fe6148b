#pragma once

#include "engine/runtime/requests/Request.h"

namespace cairn {

/// One request being worked on, a slice at a time, so that it can be stopped or put off between slices.
class RequestJob {
public:
    /// The request and the scratch must outlive the job.
    RequestJob(const Request& request, AStar& scratch);

    /// Does a few tens of microseconds of work, and says whether that was the last.
    bool advance();

    /// After that, calls `take` with the `PathResult`, the `RouteResult` or what the `SlicedQuery` gave.
    template <class Take>
    void handOver(Take take) {
        if (path_)
            take(path_->takeResult());
        else if (route_)
            take(route_->takeResult());
        else
            take(std::move(result_));
    }

private:
    std::optional<PathSearch> path_;
    std::optional<RouteSolver> route_;
    SlicedQuery::Slices slices_;
    std::shared_ptr<void> result_;
};

} // namespace cairn
