#pragma once

#include "engine/authoring/play/Actor.h"

#include <map>

namespace cairn {

/// Where units have lately had to wait for each other.
class Queues {
public:
    struct Wait {
        double z = 0;
        double seconds = 0; ///< which fade
    };

    void note(std::span<const Actor> actors, double seconds) {
        constexpr double fadesIn = 4, forgotten = 0.05; // seconds
        for (auto wait = waits_.begin(); wait != waits_.end();)
            wait = (wait->second.seconds *= fadesIn / (fadesIn + seconds)) < forgotten ? waits_.erase(wait)
                                                                                       : std::next(wait);
        for (const Actor& actor : actors) {
            if (actor.state != UnitState::Queuing) continue;
            Wait& wait = waits_[{actor.cell.x, actor.cell.y}];
            wait = {actor.z, wait.seconds + seconds};
        }
    }

    /// By x and y.
    const std::map<std::pair<int, int>, Wait>& waits() const { return waits_; }

private:
    std::map<std::pair<int, int>, Wait> waits_;
};

} // namespace cairn
