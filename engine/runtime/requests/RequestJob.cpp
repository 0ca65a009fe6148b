#include "engine/runtime/requests/RequestJob.h"

namespace cairn {

RequestJob::RequestJob(const Request& request, AStar& scratch) {
    if (const auto* query = std::get_if<PathQuery>(&request.query))
        path_.emplace(*request.graph, *query, scratch);
    else if (const auto* sliced = std::get_if<SlicedQuery>(&request.query))
        slices_ = sliced->begin(scratch);
    else
        route_.emplace(*request.graph, std::get<RouteQuery>(request.query), scratch);
}

bool RequestJob::advance() {
    constexpr std::size_t slice = 512;
    if (path_) return path_->advance(slice);
    if (route_) return route_->advance(slice);
    result_ = slices_();
    return result_ != nullptr;
}

} // namespace cairn
