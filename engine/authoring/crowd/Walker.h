#pragma once

#include "engine/runtime/requests/Request.h"

namespace cairn {

enum class Purpose : std::uint8_t { Wander, Patrol, Seek, Chase };
inline constexpr std::array allPurposes{Purpose::Wander, Purpose::Patrol, Purpose::Seek, Purpose::Chase};

/// Resting leads to Planning, then Waiting, then Walking or Stuck, and so back.
enum class WalkerState : std::uint8_t {
    Resting,
    Planning, ///< in line to ask for a path
    Waiting,  ///< holds a ticket
    Walking,
    Stuck ///< found no way, and will try again
};

/// One member of a crowd. (An `Agent` is the kind of body that it has.)
struct Walker {
    std::size_t type = 0; ///< which of the crowd's worlds it lives in, and so which body it has
    Purpose purpose = Purpose::Wander;
    WalkerState state = WalkerState::Resting;
    double pace = 1;  ///< cells a second on plain ground
    double timer = 0; ///< seconds of rest left; while walking, seconds since it got its path
    std::optional<Ticket> ticket;
    bool inLine = false;

    Spot spot; ///< the surface that it stands on, or has leapt from
    Point position;
    double z = 0;
    double lift = 0;              ///< above 0 in a jump or drop, and 1 at its peak
    std::optional<double> facing; ///< degrees, while it is at a stop that gives one

    std::shared_ptr<const SmoothPath> path; ///< set while walking
    std::uint64_t revision = 0;             ///< of the graph that the path was found in
    std::size_t segment = 0;
    double along = 0; ///< cells from the segment's start

    Spot home;              ///< where a seeker returns to
    bool returning = false; ///< a seeker on its way home
    std::size_t route = 0;  ///< a patrol's, counted round its world's routes
    std::size_t lap = 0;    ///< a patrol's count of route points
    bool onRoute = false;   ///< a patrol that stands at the point before its next
    std::optional<std::size_t> quarry;
};

} // namespace cairn
