#pragma once

#include "engine/runtime/crowd/Way.h"

#include <cairn/CrowdTypes.h>

namespace cairn::crowds {

/// Where a unit is kept in its crowd. Unlike its id, another unit may have it later.
using Slot = std::uint32_t;
inline constexpr Slot noSlot = 0xFFFFFFFF;

/// An idle unit has the errand to go to where it is.
enum class Errand : std::uint8_t { GoTo, Follow, Chase, Drive };

enum class Plan : std::uint8_t {
    None,
    Whole, ///< to its aim
    Rejoin ///< to the next point of its way
};

/// Where a unit was sent. The agent may not be able to stand there.
struct Aim {
    Spot spot;
    Point point;
    bool operator==(const Aim&) const = default;
};

/// A point of a route or a drawn line. It is kept by height, so that it outlasts edits.
struct LinePoint {
    Aim at;
    MoveKind arrival = MoveKind::Walk;
    bool halts = false;
    int stop = -1; ///< an index into the route's stops
    double wait = 0;
    Point facing = {}; ///< of length 1, if the stop gives one
};

struct Line {
    std::vector<LinePoint> points = {};
    bool repeats = false; ///< its last point is the first again
    bool isCut = false;   ///< it was drawn farther than it can be walked
    int resumeAt = 0;     ///< the point that a whole plan leads to
};

/// A move that cannot be broken off: a jump, a link, a squeeze, or any move with one unit to a cell. The unit holds its
/// landing meanwhile.
struct Crossing {
    Stance from;
    Stance to;
    MoveKind kind = MoveKind::Walk;
    double done = 0; ///< 0 to 1
    double linkSeconds = 0;
};

/// Another unit must come to this mileage first.
struct Debt {
    UnitId to = 0;
    double mileage = 0;
};

/// A unit's errand rests while it goes to a refuge, and waits there.
struct Yield {
    Way way = {};
    std::uint64_t episode = 0; ///< the same for all who give way for one reason; the earlier goes first
    std::uint64_t serial = 0;  ///< within an episode the later goes first, since the earlier waits for it
    Debt winner = {};          ///< on its own way
    Debt asker = {};           ///< on the way to its refuge, if it is giving way itself
    std::uint64_t askerSerial = 0;
    Point exit = {};    ///< where this unit left the winner's way
    Point heading = {}; ///< where it wanted to go
    double waited = 0;
};

/// What a unit needs to know of its cell.
struct Surroundings {
    Point centre;
    double pace = 1; ///< the share of its speed that the terrain leaves it
    int top = 0;
    std::uint8_t walls = 0;   ///< a bit for each side
    std::uint8_t corners = 0; ///< and for each corner at which only a neighbour's wall ends
};

/// What follows from a unit's agent.
struct Build {
    double radius = 0;
    double inset = 0; ///< from a large agent's place to the middle of its body, in x and in y
    double wallGap = 0;
    int height = 0;
    double climb = 0; ///< steps of z that it may rise in one cell
    double speed = 0;
};

struct Unit {
    UnitId id = 0; ///< 0 in a free slot
    Slot slot = 0;
    Errand errand = Errand::GoTo;
    Plan plan = Plan::None;
    bool hasReported = true; ///< that it arrived or is blocked; whatever it walks now only takes it back
    bool fallsShort = false; ///< its way does not lead to its aim
    bool holdsGround = false;
    bool playsMoves = false;
    bool isQueued = false; ///< for a plan
    bool isInThrong = false;
    bool isObstacle = false; ///< another has tried to go round it

    Stance at;
    double z = 0;
    Point velocity;
    Point wish; ///< the velocity that it would have alone
    Point facing{1, 0};
    Surroundings around;
    Build build;
    Way way;

    double pause = 0;        ///< seconds before it goes on
    double stuck = 0;        ///< seconds for which it has made little headway
    Slot blocker = noSlot;   ///< who is most in its way
    double record = 0;       ///< the highest mileage that it has had
    double waitingSince = 0; ///< when it, or one in the queue behind it, last broke its record
    double nextAsk = 0;
    int asks = 0; ///< how often others gave way since it broke its record
    int stopAt = noLinePoint;

    std::optional<Crossing> crossing;
    std::optional<Yield> yield;
    std::optional<Stance> home; ///< where it will rest; no other unit's overlaps it
    double choosesWithin = 0;   ///< cells of its goal; until then its home is only one of its group's places
    Aim aim;
    NodeId nearest = noNode; ///< to its aim, if it falls short
    Line line;
    UnitId quarry = 0;
    Point drive;
    std::vector<UnitId> obstacles; ///< those that would not or could not give way

    std::uint32_t agent = 0;
    std::optional<double> ownSpeed;
    LayerMask keys = 0;

    Point centreAt(Point point) const { return point + Point{build.inset, build.inset}; }
    Point centre() const { return centreAt(at.point); }
    double speedHere() const { return build.speed * around.pace; }
    /// How long a cell takes it. Its patience is counted in these.
    double beat() const { return 1 / speedHere(); }
    /// Where it stands, or is about to land.
    const Stance& footing() const { return crossing ? crossing->to : at; }
    bool hasOwnHome() const { return home && choosesWithin == 0; }
    bool isSteppingAside() const { return yield && !yield->way.isDone(); }
    bool isWalking() const { return !yield && !way.isDone() && pause <= 0 && plan != Plan::Rejoin; }
    bool isImmovable() const { return errand == Errand::Drive || (holdsGround && !yield && way.isDone()); }
    /// Null if it has nowhere to go just now.
    Way* wayInUse() { return isSteppingAside() ? &yield->way : isWalking() ? &way : nullptr; }
};

} // namespace cairn::crowds
