#pragma once

#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/merge/Diff.h"

namespace cairn {

/// A level with all that is compared of it.
struct Measured {
    /// A route, check or trip.
    struct Timed {
        std::string title; ///< such as: route "yard"
        std::size_t agent = 0;
        std::optional<double> seconds; ///< nothing if there is no way
        SmoothPath way;
        bool isTrip = false;
    };

    BakedLevel baked;
    LevelReport report;
    std::vector<std::pair<std::string, Timed>> times; ///< each by what stays the same through a rename
};

/// All in the level must have its id.
Measured measure(const BakedLevel& baked, const Progress& progress = {}, const LevelReport& earlier = {});

struct TimeChange {
    Measured::Timed before; ///< its way lies on the newer level's cells
    Measured::Timed after;

    /// Such as: route "yard" takes 12.5 s, not 9 s.
    std::string message() const;
};

/// The largest change first.
std::vector<TimeChange> timeChanges(const Measured& older, const Measured& newer);

/// The newer level's cells in which an agent can get to more surfaces than before, and those with fewer.
struct GroundChange {
    CellSet gained;
    CellSet lost;
};
GroundChange groundChange(const Measured& older, const Measured& newer, std::size_t agent,
                          const Progress& progress = {});

/// The routes, checks, keys and goals whose verdict changed.
std::vector<LevelChange> verdictChanges(const Measured& older, const Measured& newer);

/// What `changesBetween` gives, then the verdicts that changed, and then the times.
std::vector<LevelChange> diffLevels(Level older, Level newer);

} // namespace cairn
