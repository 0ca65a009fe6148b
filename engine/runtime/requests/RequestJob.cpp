#include "engine/runtime/requests/RequestJob.h"

namespace cairn {

RequestJob::RequestJob(const Request& request, AStar& scratch) {
    if (const auto* query = std::get_if<PathQuery>(&request.query))
        path_.emplace(*request.graph, *query, scratch, request.tables.get());
    else if (const auto* sliced = std::get_if<SlicedQuery>(&request.query))
        slices_ = sliced->begin(scratch);
    else
        route_.emplace(*request.graph, std::get<RouteQuery>(request.query), scratch);
}

bool RequestJob::advance(Reply& reply) {
    constexpr std::size_t slice = 512;
    if (path_ && path_->advance(slice)) reply.path = std::make_shared<const PathResult>(path_->takeResult());
    if (route_ && route_->advance(slice)) reply.route = std::make_shared<const RouteResult>(route_->takeResult());
    if (slices_) reply.result = slices_();
    return reply.path || reply.route || reply.result;
}

} // namespace cairn
