#pragma once

#include "engine/runtime/route/RouteSolver.h"
#include "engine/runtime/search/PathSearch.h"

#include <cairn/Tickets.h>

#include <functional>
#include <variant>

namespace cairn {

/// Any other work on a graph, such as a flow field or a view.
struct SlicedQuery {
    /// Each call does a few tens of microseconds of work, and gives null until it gives the result.
    using Slices = std::function<std::shared_ptr<void>()>;
    /// Called on the worker, with its scratch. The request and the scratch outlive what it returns.
    std::function<Slices(AStar& scratch)> begin;
};

struct Request {
    using Query = std::variant<PathQuery, RouteQuery, SlicedQuery>;

    OwnerId owner = 0;
    NavGraphPtr graph; ///< the snapshot to search; later edits do not disturb it
    Query query;
    int priority = 0;                            ///< higher goes first; equals are served in turn
    std::shared_ptr<const void> attachment = {}; ///< anything; it comes back with the reply
    /// For an owner that may ask every frame: once asking again has cost it `ReplyBox::patience` frames of answers,
    /// what it asked before is finished and handed over, unless a newer answer is ready too.
    bool takesLateAnswers = false;
};

/// How a ticket ended. Every ticket gets exactly one.
struct Reply {
    Ticket ticket;
    Outcome outcome = Outcome::Done;
    std::uint64_t revision = 0;                    ///< of the graph that was asked
    std::shared_ptr<const PathResult> path = {};   ///< set if a `PathQuery` is `Done`
    std::shared_ptr<const RouteResult> route = {}; ///< set if a `RouteQuery` is `Done`
    std::chrono::nanoseconds latency{};            ///< from submitting to ending
    std::chrono::nanoseconds workTime{};           ///< the part of that in which it was worked on
    bool cached = false;                           ///< the path came from the result cache
    std::shared_ptr<const void> attachment = {};   ///< the request's
    std::shared_ptr<void> result = {};             ///< set if a `SlicedQuery` is `Done`
};

} // namespace cairn
