#pragma once

// Every query that may take long, as a value. `answerTo` answers one at once, and `PathRequests::ask` gives a ticket.

#include <cairn/Queries.h>
#include <cairn/Tickets.h>

namespace cairn {

/// See `Navigator::findNearest`.
struct PathQuestion {
    Location from;
    std::vector<Location> goals;
    PathOptions options = {};
};

/// See `Navigator::findRange`.
struct RangeQuestion {
    Location from;
    double maxCost = 0;
    Situation situation = {};
    /// If given, it is 1 or more, and `maxCost` is what each turn may spend, by the rule of `PathOptions::perTurn`.
    std::optional<int> turns = {};
    // As in `PathOptions`.
    std::optional<double> left = {};
    std::optional<double> heading = {};
};

/// See `Navigator::validate`.
struct LineQuestion {
    std::vector<Location> line;
    LineOptions options = {};
};

/// See `GoalField`.
struct FieldQuestion {
    std::vector<Location> goals;
    Situation situation = {};
    std::optional<GoalField> earlier = {}; ///< only what differs from it is worked out again
};

struct Watcher {
    Location at;
    double range = 0;   ///< as for `seenFrom`
    double facing = 0;  ///< degrees clockwise from the map's +x, seen from above
    double angle = 360; ///< the width of its view, in degrees; 0 or more
};

/// Every surface that any of the watchers sees, by y, then x, then z.
struct ViewQuestion {
    std::vector<Watcher> watchers;
    Situation situation = {};
};

using Question = std::variant<PathQuestion, RangeQuestion, LineQuestion, FieldQuestion, ViewQuestion>;

/// How a ticket ended. Every ticket gets exactly one. If the outcome is `Done`, the question's member is set.
struct Answer {
    Ticket ticket;
    Outcome outcome = Outcome::Done;
    std::optional<FoundPath> path;
    std::optional<LineVerdict> line;
    std::optional<GoalField> field = {};
    std::optional<std::vector<Waypoint>> seen = {};
    std::optional<Range> range = {};
    std::chrono::nanoseconds workTime{}; ///< that a ticket was worked on
};

/// Answers on the calling thread, with no ticket. `meanwhile` is called between slices of the work, and may throw to
/// give it up.
Answer answerTo(const Navigator& navigator, const Question& question, const std::function<void()>& meanwhile = {});

} // namespace cairn
