#pragma once

#include "engine/runtime/requests/Request.h"

namespace cairn {

/// One request being worked on, a slice at a time, so that it can be stopped or put off between slices.
class RequestJob {
public:
    /// The request and the scratch must outlive the job.
    RequestJob(const Request& request, AStar& scratch);

    /// Does a few tens of microseconds of work. At the end it puts the result into `reply` and returns true.
    bool advance(Reply& reply);

private:
    std::optional<PathSearch> path_;
    std::optional<RouteSolver> route_;
    SlicedQuery::Slices slices_;
};

} // namespace cairn
