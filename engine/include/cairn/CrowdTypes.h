#pragma once

// The plain values of a crowd.

#include <cairn/Types.h>

namespace cairn {

/// Counts up from 1, and is never used twice in a crowd.
using UnitId = std::uint32_t;

inline constexpr std::size_t mostUnits = 100'000; ///< in one crowd

struct CrowdOptions {
    /// For tile and tactics games: units move from centre to centre, and never share a cell.
    bool onePerCell = false;
    /// That share a step's searches. With 0 they run on the caller's. The run is the same with any number.
    unsigned threads = 0;
    /// The most that one step makes, 1 or more. Units that need more wait for a later step.
    std::size_t searchesPerStep = 32;
};

enum class UnitState : std::uint8_t {
    Resting,
    Walking,
    Queuing,   ///< others hold it up
    GivingWay, ///< it is stepping aside, or waits for others to pass
    AtStop,
    Moving, ///< by a jump, drop, leap or link, or through a barrier
    Blocked ///< it rests as near to its goal as it can get
};
inline constexpr std::array<std::string_view, 7> unitStateNames{"resting", "walking", "queuing", "giving-way",
                                                                "at-stop", "moving",  "blocked"};

/// A unit as a game draws it.
struct UnitPose {
    UnitId id = 0;
    UnitState state = UnitState::Resting;
    WorldPoint position; ///< of its feet; a large agent's is that of its top left cell
    WorldPoint velocity; ///< a second, seen from above
    WorldPoint facing;   ///< of length 1
};

enum class UnitEventKind : std::uint8_t {
    Arrived,   ///< at its goal, at the end of its line, or beside its quarry
    Blocked,   ///< it has no way or no room. It tries again when the level, its keys or whoever blocks it changes.
    AtStop,    ///< of a route
    MoveBegan, ///< a jump, drop, leap or link, or the move through a barrier
    MoveEnded,
    Removed ///< an edit left no ground for it
};
inline constexpr std::array<std::string_view, 6> unitEventKindNames{"arrived",    "blocked",    "at-stop",
                                                                    "move-began", "move-ended", "removed"};

struct UnitEvent {
    UnitId unit = 0;
    UnitEventKind kind = UnitEventKind::Arrived;
    WorldPoint position;            ///< where it happened, or where a move lands
    MoveKind move = MoveKind::Walk; ///< that began or ended
    int stop = -1;                  ///< an index into the route's `stops`
    bool operator==(const UnitEvent&) const = default;
};

} // namespace cairn
