#pragma once

#include "engine/runtime/crowd/Seats.h"
#include "engine/runtime/graph/NodeTable.h"

#include <deque>
#include <set>
#include <unordered_map>

namespace cairn::crowds {

struct Happening {
    UnitId unit = 0;
    UnitEventKind kind = UnitEventKind::Arrived;
    Aim at;
    MoveKind move = MoveKind::Walk;
    int stop = -1;
};

/// Keeps a unit's velocity along a direction of length 1 at or below a speed, which is never negative.
struct Limit {
    Point direction;
    double speed = 0;
};

/// All of a crowd. Units move one after another, each seeing where the others are now, and only with operations that
/// round alike on every platform.
struct CrowdState {
    CrowdState(Ground first, bool isOnePerCell);

    // Each unit has two entries in each grid.
    static BodyGrid::Index firstOf(const Unit& unit) { return 2 * unit.slot; }
    static BodyGrid::Index secondOf(const Unit& unit) { return 2 * unit.slot + 1; }
    static bool isSecond(BodyGrid::Index index) { return index % 2 == 1; }
    static Slot slotOf(BodyGrid::Index index) { return index / 2; }

    static std::uint32_t groupOf(const Aim& aim) {
        return static_cast<std::uint32_t>(aim.spot.y) * maxGridSide + aim.spot.x + 1;
    }

    /// Null if it has been removed.
    Unit* find(UnitId id) {
        const auto found = slots.find(id);
        return found == slots.end() ? nullptr : &units[found->second];
    }
    /// Of the sum of two radii: so far apart, two units do not disturb each other.
    double comfort() const { return onePerCell ? leastGap + 0.001 : 0.98; }
    void wake(Slot slot) { awake[slot] = 1; }
    /// Lets the others see what the unit has become. Every change to one ends with this.
    void show(const Unit& unit);
    void hide(const Unit& unit);
    void setHome(Unit& unit, const std::optional<Stance>& home);
    void setYield(Unit& unit, std::optional<Yield> yield);
    void askForPlan(Unit& unit, Plan plan);
    void report(const Unit& unit, UnitEventKind kind) { happenings.push_back({unit.id, kind, ground.aimAt(unit.at)}); }
    /// Enters all units in fresh grids.
    void reindex();

    Ground ground;
    bool onePerCell;
    double now = 0;
    UnitId lastId = 0;
    std::uint64_t lastSerial = 0;
    std::vector<Unit> units;
    std::vector<std::uint8_t> awake; ///< by slot; those at rest are passed over
    std::deque<Slot> planQueue;
    std::vector<Happening> happenings;

    // These follow from the above.
    std::unordered_map<UnitId, Slot> slots;
    std::set<Slot> freeSlots;
    std::unordered_map<std::uint32_t, std::vector<Slot>> choosers; ///< by group; some may have chosen since
    double widestRadius = 0;
    BodyGrid bodies; ///< each unit, and its landing
    BodyGrid claims; ///< its home, and the refuge that it is going to
    Seats freeOfBodies;
    Seats freeOfHomes;

    // Memory that is reused.
    std::vector<Limit> limits;
    NodeTable<std::uint32_t> visits;
};

} // namespace cairn::crowds
