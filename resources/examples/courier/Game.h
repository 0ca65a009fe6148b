#pragma once

#include "LiveLevel.h"
#include "Referee.h"

#include <cairn/Crowd.h>
#include <cairn/PathRequests.h>

namespace courier {

/// A courier carries letters across a river, and pays a toll whenever a guard comes within reach.
class Game {
public:
    explicit Game(const std::filesystem::path& levelFile);

    const cairn::Navigation& navigation() const { return level_.navigation(); }
    int coins() const { return coins_; }
    /// How far the guards have walked.
    double patrolled() const { return patrolled_; }

    /// The bridges are the layer "timber".
    void raiseBridges(bool raised);
    /// Plays frames until the letter has been delivered or refused. Gives the path that the courier was told.
    cairn::FoundPath carry(cairn::Place from, cairn::Place to);
    /// The player draws a line. If the courier can follow it, he does.
    cairn::LineVerdict follow(const std::vector<cairn::Location>& line);
    /// Prints the map around a place, with what a guard there could reach.
    void showReach(cairn::Spot centre) const;
    /// Says whether the courier has come to the end of his way.
    bool playFrame();

private:
    void postGuards();
    cairn::Answer await(std::optional<cairn::Ticket> ticket);
    void walkUntil(cairn::Spot end);
    bool isCaught() const;

    LiveLevel level_;
    cairn::PathRequests requests_;
    cairn::Doors closed_;
    cairn::Crowd crowd_;
    cairn::UnitId courier_;
    std::vector<cairn::UnitId> guards_;
    double patrolled_ = 0;
    int coins_ = 0;
};

} // namespace courier
