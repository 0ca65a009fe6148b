#pragma once

// Units that walk a level together. They avoid each other and give way, so that everyone arrives wherever there is room
// to. The same calls give the same run on every platform.
//
// One thread at a time may use a crowd. A call throws `std::invalid_argument`, and changes nothing, for an unknown
// name, a removed unit, or a number that is not finite or out of range.

#include <cairn/CrowdTypes.h>
#include <cairn/Navigation.h>

namespace cairn {

class Crowd {
public:
    explicit Crowd(const Navigation& navigation, const CrowdOptions& options = {});
    ~Crowd();
    Crowd(Crowd&& other) noexcept;
    Crowd& operator=(Crowd&& other) noexcept;

    /// An empty name is the first agent's. In a wall or on top of another, the unit is moved clear. Throws
    /// `std::length_error` if the ground there is full, or the crowd has `mostUnits`.
    UnitId add(std::string_view agent, const Location& at);
    void remove(UnitId unit);
    bool contains(UnitId unit) const;
    std::size_t size() const;

    // Each order replaces the one before, and all but the last two end with `Arrived` or `Blocked`.

    /// Units with one goal gather round it.
    void moveTo(UnitId unit, const Location& goal);
    /// Walks to the route's start and along it, and waits at its stops. A loop is joined where it is nearest and never
    /// ends; nor does another route that is a `patrol`, which is walked there and back.
    void follow(UnitId unit, const PlacedRoute& route, bool patrol = false);
    /// Judges a drawn line as `Navigator::validate` does, with the crowd's doors and conditions in place of those in
    /// the options, and follows as much of it as can be walked.
    LineVerdict follow(UnitId unit, std::span<const Location> line, const LineOptions& options = {});
    /// Arrives each time that it catches up.
    void chase(UnitId unit, UnitId quarry);
    void stop(UnitId unit);
    /// As for a player: the unit walks that way at up to its speed, slides along walls, and gives way to nobody.
    void setVelocity(UnitId unit, const WorldPoint& velocity);

    /// Moves it there by force, clear of walls and others. It keeps its order. Throws as `add` does.
    void place(UnitId unit, const Location& at);
    /// In cells a second, 0.01 to 100, in place of its agent's.
    void setSpeed(UnitId unit, double speed);
    /// While it is idle it then steps aside for nobody. Others go round, or are blocked.
    void holdGround(UnitId unit, bool holds = true);
    /// The closed layers that are open to this unit.
    void setKeys(UnitId unit, const Doors& keys);
    /// The unit then waits at the start of each jump, drop, leap and link, from `MoveBegan` until `finishMove`.
    void playMoves(UnitId unit, bool plays = true);
    /// Puts it on its landing. Does nothing unless it is on such a move.
    void finishMove(UnitId unit);

    // After these, only the units whose ways are touched plan again. One whose ground is gone moves to the nearest.

    /// A later bake of the level, which must have each unit's agent.
    void setLevel(const Navigation& navigation);
    const Navigation& level() const;
    /// The doors and conditions for all units. Call it again after changing the conditions.
    void setSituation(const Situation& situation);

    /// Lets so many seconds pass, but one at most. The events last until the next step.
    std::span<const UnitEvent> step(double seconds);

    WorldPoint position(UnitId unit) const { return pose(unit).position; }
    /// Of length 1.
    WorldPoint facing(UnitId unit) const { return pose(unit).facing; }
    UnitPose pose(UnitId unit) const;
    /// Of all units, in an order that only `add` and `remove` change. They last until the next call.
    std::span<const UnitPose> poses() const;
    /// The corners that it has yet to pass.
    std::vector<Waypoint> pathAhead(UnitId unit) const;

    /// All but the level and the number of threads, as JSON.
    std::string save() const;
    /// Goes on exactly as the saved crowd would have, on the same level. Throws `FileError`.
    static Crowd restore(const Navigation& navigation, std::string_view saved, unsigned threads = 0,
                         const std::string& nameInErrors = "saved crowd");

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

} // namespace cairn
