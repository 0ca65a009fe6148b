#pragma once

#include "engine/authoring/play/PlayLevel.h"
#include "engine/authoring/play/Queues.h"
#include "engine/authoring/play/Traffic.h"
#include "engine/authoring/play/Wandering.h"

#include <cairn/Crowd.h>

namespace cairn {

inline constexpr std::size_t mostActors = 10000;

struct PlayCounts {
    double seconds = 0;
    std::uint64_t steps = 0;
    std::size_t actors = 0;
    std::size_t seekers = 0;
    std::size_t arrived = 0; ///< of the seekers
    double lastArrival = 0;
    std::size_t queuing = 0;
    std::size_t blocked = 0;
};

/// Play mode: gives a crowd's units something to do, as a game would.
class Playtest {
public:
    explicit Playtest(const PlayInput& input, std::uint32_t seed = 1, unsigned threads = 0);

    /// Actors follow their agent by its name, or else by its place in the list; those whose agent has gone pass to the
    /// first.
    void setLevel(const PlayInput& input);
    /// Adds actors around a place, or else at the spawns, or else all over the map. With no purpose, they take each in
    /// turn, and likewise with no agent's name. Patrols share out the routes and start on them, or take the route that
    /// is nearest to their place. Returns how many there was room for.
    std::size_t spawn(std::size_t count, std::optional<Purpose> purpose, const std::optional<Place>& around = {},
                      const std::string& agent = {});
    void advance(double seconds);
    void clearTraffic() { traffic_ = Traffic(level_.grid().bounds()); }

    const PlayLevel& level() const { return level_; }
    const Crowd& crowd() const { return crowd_; }
    std::span<const Actor> actors() const { return actors_; }
    const Traffic& traffic() const { return traffic_; }
    const Queues& queues() const { return queues_; }
    PlayCounts counts() const;

private:
    std::vector<const PlacedRoute*> routesOf(std::size_t type) const;
    Place startOf(Actor& actor, const std::optional<Place>& around);
    bool enter(Actor actor, const Place& at);
    void observe(Actor& actor, const UnitPose& pose) const;
    void dropRemoved();

    void decide(Actor& actor);
    bool patrol(Actor& actor);
    bool seek(Actor& actor);
    bool chase(const Actor& actor);
    void react(const UnitEvent& event);

    PlayLevel level_;
    Crowd crowd_;
    Wandering wandering_;
    std::vector<Actor> actors_;
    std::vector<std::size_t> actorOfUnit_;
    std::array<std::size_t, allPurposes.size()> spawned_{};
    std::map<std::pair<Purpose, std::size_t>, std::size_t> turns_; ///< by purpose and type
    double now_ = 0;
    std::uint64_t steps_ = 0;
    double queuesNotedAt_ = 0;
    Traffic traffic_;
    Queues queues_;
};

} // namespace cairn
