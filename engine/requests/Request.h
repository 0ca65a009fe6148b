#pragma once

#include "engine/route/RouteSolver.h"
#include "engine/search/PathSearch.h"

#include <chrono>
#include <variant>

namespace cairn {

/// Whoever asks: an agent in a game, a route in the editor. Any number will do.
using OwnerId = std::uint64_t;

struct Request {
    OwnerId owner = 0;
    NavGraphPtr graph; ///< the snapshot to search; later edits do not disturb it
    std::variant<PathQuery, RouteQuery> query;
    int priority = 0;            ///< higher goes first; equals are served in turn
    SearchTablesPtr tables = {}; ///< optional; they make a path query faster
};

struct Ticket {
    std::uint64_t id = 0; ///< counts up from 1
    OwnerId owner = 0;
    bool operator==(const Ticket&) const = default;
};

enum class Outcome : std::uint8_t {
    Done,
    Superseded, ///< its owner asked again
    Cancelled,
    ShutDown,
    Failed ///< out of memory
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
};

} // namespace cairn
