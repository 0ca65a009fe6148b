#pragma once

#include "engine/authoring/crowd/Goals.h"
#include "engine/authoring/crowd/SharedFields.h"
#include "engine/authoring/crowd/Traffic.h"
#include "engine/runtime/requests/RequestManager.h"

#include <deque>
#include <unordered_map>

namespace cairn {

inline constexpr std::size_t largestCrowd = 10000;

struct CrowdCounts {
    std::size_t walkers = 0;
    std::size_t stuck = 0;
    std::size_t queued = 0;             ///< in line or holding a ticket
    std::uint64_t answered = 0;         ///< requests, since the start
    std::chrono::nanoseconds latency{}; ///< of all those together
    SharedFields::Counts fields = {};
};

/// Walkers that ask for paths and follow them. One thread at a time may use it; the searches run on others.
class Crowd {
public:
    /// No more tickets than this are out for each line, so a wave of re-planning is spread over many steps.
    static constexpr std::size_t mostTickets = 256;
    /// With this many seekers of one type for each goal, they read a flow field instead of searching.
    static constexpr std::size_t seekersForAField = 32;

    /// The world must have a graph.
    explicit Crowd(CrowdWorld world, std::uint32_t seed = 1, unsigned threads = 1);

    /// Walkers keep going on their old paths, as far as those hold, until it is their turn to re-plan. One whose ground
    /// has gone moves to the nearest footing.
    void setWorld(CrowdWorld world) { setWorlds({std::move(world)}); }
    /// The same with one world for each agent type, all on one grid. Walkers follow their agent by its name, or else by
    /// its place in the list; those whose agent has gone pass to the first.
    void setWorlds(std::vector<CrowdWorld> worlds);
    /// Adds walkers around a place, or else at the spawns, or else all over the map. With no purpose, they take each in
    /// turn, and likewise with no agent's name. Patrols share out the routes and start on them, or take the route that
    /// is nearest to their place. Returns how many there was room and ground for.
    std::size_t spawn(std::size_t count, std::optional<Purpose> purpose, const std::optional<Place>& around = {},
                      const std::string& agent = {});
    /// Takes the answers that have come, moves everyone, and sends new requests. It never waits.
    void advance(double seconds);
    /// Called between steps, this makes a run depend on its seed alone.
    void waitForAnswers() {
        requests_.waitUntilIdle();
        fields_.wait();
    }
    void clearTraffic() { traffic_ = Traffic(world().graph->grid().bounds()); }

    const CrowdWorld& world() const { return worlds_.front(); }
    std::span<const CrowdWorld> worlds() const { return worlds_; }
    std::span<const Walker> walkers() const { return walkers_; }
    const Traffic& traffic() const { return traffic_; }
    CrowdCounts counts() const;

private:
    struct Line {
        std::deque<std::size_t> walkers;
        std::size_t tickets = 0;
    };

    /// Where walkers of one type can be added.
    struct SpawnGround {
        std::size_t type = 0;
        std::vector<Spot> centres = {}; ///< none for anywhere
    };

    void adapt(Walker& walker, const CrowdWorld& old);
    std::vector<SpawnGround> spawnGroundsFor(const std::optional<Place>& around, const std::string& agent) const;
    bool startOnARoute(Walker& walker, const std::vector<SpawnGround>& grounds);
    void joinNearestRoute(Walker& walker) const;
    std::size_t chooseFields();
    bool readsAField(const Walker& walker) const;
    void receive(const Reply& reply);
    void act(std::size_t index, double seconds);
    bool wantsNewPath(const Walker& walker) const;
    void joinLine(std::size_t index);
    void conclude(std::size_t index, bool arrived);
    void interrupt(Walker& walker);
    void sendRequests(Line& line, std::size_t limit);

    std::vector<CrowdWorld> worlds_;
    std::array<std::size_t, allPurposes.size()> spawned_{}; ///< by purpose
    Goals goals_;
    Traffic traffic_;
    std::vector<Walker> walkers_;
    // Three lines, so that searches that may flood the map never hold up a short walk.
    Line near_;
    Line far_;
    Line shared_; ///< for fields
    std::unordered_map<std::uint64_t, Line*> lineOfTicket_;
    std::vector<bool> hasFields_; ///< by type
    CrowdCounts totals_;
    SharedFields fields_;
    RequestManager requests_;
};

} // namespace cairn
