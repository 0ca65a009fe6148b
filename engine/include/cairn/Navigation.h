#pragma once

// What a game asks of an exported level.
//
// Units: a `WorldPoint` is in the axes and units that the level was exported with. A `Place` or a `Spot` counts cells
// and steps of z. Costs are the editor's: crossing a plain cell costs 10.
//
// Threads: `Navigation` and `Navigator` never change, so any number of threads may call them at once. Copies are cheap
// and share their data, which lives for as long as any copy does.

#include <cairn/Conditions.h>
#include <cairn/Properties.h>
#include <cairn/Types.h>

#include <filesystem>
#include <memory>
#include <span>
#include <variant>
#include <vector>

namespace cairn {

namespace detail {
struct Access;
struct NavigationData;
struct RangeData;
} // namespace detail

/// The layers that are shut for one query, by name: their surfaces and barriers act as if blocked. A name that the
/// level lacks throws `std::invalid_argument`.
using Doors = std::vector<std::string>;

struct Surface {
    Spot spot;
    WorldPoint position;             ///< of its centre
    bool walkable = false;           ///< for the agent who asked, with every door open
    double penalty = 0;              ///< after blurring: what crossing it adds to a cost; 0 unless walkable
    std::vector<std::string> layers; ///< the last is its terrain
};

struct Waypoint {
    Spot spot;
    WorldPoint position;
    MoveKind arrival = MoveKind::Walk; ///< how it is reached from the point before
    bool operator==(const Waypoint&) const = default;
};

/// How much a `FoundPath` tells. Each has all of those before it.
enum class PathDetail : std::uint8_t { CostOnly, Points, Cells, Searched };

struct PathOptions {
    Doors closed = {};
    bool smooth = true;   ///< give straight segments; otherwise a point for every cell
    bool partial = false; ///< if the goal cannot be reached, go as near to it as possible
    std::optional<QueryConditions> conditions = {};
    /// The path may end on any surface whose centre is this many cells from a goal's or fewer, seen from above, and
    /// within the agent's height of it, if the goal is in sight from there. A large agent counts from its nearest cell.
    /// This and `maxCost` throw `std::invalid_argument` unless they are 0 or more.
    std::optional<double> within = {};
    std::optional<double> maxCost = {}; ///< what costs more counts as unreachable
    PathDetail detail = PathDetail::Points;
    Heuristic heuristic = Heuristic::Auto;
    bool throughWalls = false; ///< `within` needs no sight of the goal
    /// What each turn may spend, 0.001 or more. The path then takes the fewest turns, and leaves the most of the last.
    /// A move that costs more than is left waits for the next turn, one that costs more than this takes a whole turn,
    /// and entering a halt ends the turn.
    std::optional<double> perTurn = {};
    std::optional<double> left = {}; ///< what the first turn may still spend, 0 to `perTurn`; by default all of it
    /// The way that an agent with a `turnCost` faces, so that its first move pays for turning. In degrees clockwise
    /// from the map's +x, rounded to the nearest of a square's 8 directions or a hex's 6.
    std::optional<double> heading = {};
};

/// What is in the way for one query.
struct Situation {
    Doors closed = {};
    std::optional<QueryConditions> conditions = {};
};

/// How far a path has come at one of its points.
struct Milestone {
    double cost = 0; ///< from the start, cell by cell
    int turn = 0;    ///< in which the point is reached, from 1; 0 unless the path is by turns
    bool operator==(const Milestone&) const = default;
};

struct FoundPath {
    PathStatus status = PathStatus::Unreachable;
    std::vector<Waypoint> points;     ///< from start to goal; empty unless the status is `Ok` or `Partial`
    double cost = 0;                  ///< of the cheapest path from cell to cell, whether or not `points` is smoothed
    std::string reason;               ///< for people; empty if the status is `Ok`
    std::size_t goal = 0;             ///< which of several goals the path leads to
    double smoothCost = 0;            ///< along the straight segments, if it was smoothed
    bool optimal = true;              ///< false where the heuristic may have missed a cheaper path
    std::size_t expanded = 0;         ///< the surfaces that the search took up
    std::vector<Waypoint> cells = {}; ///< from `PathDetail::Cells`: every cell, even if `points` is smoothed
    std::vector<Spot> searched = {};  ///< with `PathDetail::Searched`
    int turns = 0;                    ///< that a path by turns takes, the first included
    double left = 0;                  ///< what the last of them may still spend
    /// One for each of `points`, if the path is by turns, is not smoothed, or has `cells`. Every turn ends on a point.
    std::vector<Milestone> milestones = {};
    std::vector<Milestone> cellMilestones = {}; ///< one for each of `cells`

    bool hasPath() const { return status == PathStatus::Ok || status == PathStatus::Partial; }
};

struct InRange {
    Spot spot;
    WorldPoint position;
    double cost = 0;
    int turn = 1; ///< the first that reaches it, in a range by turns
};

/// Where an agent can go within a cost, and how. It never changes, and copies are cheap.
class Range {
public:
    /// The cheapest first; by turns, the earliest first. Empty if the agent cannot stand at the start.
    const std::vector<InRange>& surfaces() const;
    /// The path to one of them that `Navigator::findPath` gives. By turns it is the earliest.
    FoundPath pathTo(const Location& location, bool smooth = true) const;

private:
    friend struct detail::Access;
    explicit Range(std::shared_ptr<const detail::RangeData> data);

    std::shared_ptr<const detail::RangeData> data_;
};

struct LineOptions {
    Doors closed = {};
    bool loop = false;          ///< the line goes on to its first point again
    double tolerance = 1.5;     ///< how far the path may stray, in cells, seen from above
    double heightTolerance = 2; ///< the same up and down, in steps of z
    std::optional<QueryConditions> conditions = {};
    /// How much wobble the line loses, in cells, up to `tolerance`: 0.5, or 0.25 if all its points are in the world.
    std::optional<double> smoothing = {};
};

struct LineVerdict {
    RouteStatus status = RouteStatus::Broken; ///< its worst leg's
    std::vector<Waypoint> points;             ///< the smoothed path; if broken, as far as it can be walked
    double cost = 0;                          ///< from cell to cell; 0 if broken
    std::string reason;                       ///< for people, such as "rise of 3 at (4, 7); guard jumps 2"
    std::optional<WorldPoint> obstacle;       ///< the cell that `reason` is about
    Spot obstacleSpot = {};                   ///< the same in cells and steps
    double smoothCost = 0;                    ///< along `points`
};

/// The way that a marker or a waiting agent looks.
struct PlacedFacing {
    double degrees = 0;   ///< clockwise from the map's +x, seen from above
    WorldPoint direction; ///< the same in the game's axes, of length 1
};

/// A point of a route where the agent halts.
struct PlacedStop {
    std::size_t point = 0;      ///< an index into the route's `points`
    std::size_t curvePoint = 0; ///< the same into its `curve`, if it has one
    double wait = 0;            ///< seconds
    std::optional<PlacedFacing> facing = {};
    Properties properties = {};
};

/// A route as the designer drew it, smoothed.
struct PlacedRoute {
    std::string name;
    std::string agent;
    RouteStatus status = RouteStatus::Ok; ///< only a forced export holds broken ones, which have no points
    bool loop = false;                    ///< if so, the last point is the first again
    double cost = 0;                      ///< along `points`
    std::vector<Waypoint> points;
    std::vector<Waypoint> curve; ///< `points` with the corners rounded, if the designer asked for that
    std::string id = {};         ///< never changes; empty in a file from before there were ids
    Properties properties = {};
    std::vector<PlacedStop> stops = {}; ///< in the order in which they are reached
};

struct PlacedMarker {
    std::string name;
    std::string kind;
    Spot spot;
    WorldPoint position;
    std::string id = {};
    Properties properties = {}; ///< with its kind's defaults
    std::optional<PlacedFacing> facing = {};
    std::string opens = {}; ///< the layer that it is the key to, if any
};

/// Ground that means something to the game, such as a trigger or a deployment zone.
struct PlacedArea {
    std::string name;
    std::string kind;
    std::size_t surfaceCount = 0;
    std::string id = {};
    Properties properties = {}; ///< with its kind's defaults
};

struct PlacedLink {
    std::string name;
    Waypoint from;
    Waypoint to;
    double cost = 0;
    bool oneWay = false;
    std::vector<std::string> agents; ///< those who can take it
    std::string id = {};
    Properties properties = {};
};

/// Two places between which the designer expects a way, or none.
struct PlacedCheck {
    std::string name;
    std::string agent;
    Waypoint from;
    Waypoint to;
    std::string id = {};
    Properties properties = {};
    Doors closed = {}; ///< for this check
};

/// Answers for one agent. A large one's places and positions are those of the top left cell that it covers. Every call
/// does its work on the calling thread; `PathRequests` does it elsewhere.
class Navigator {
public:
    const std::string& agent() const;
    const Mobility& mobility() const;
    const Properties& properties() const;

    /// Nothing off the map and over an empty column.
    std::optional<Surface> surfaceAt(const Location& location) const;

    /// The cheapest path. Smoothed, it starts and ends on world positions, seen from above, but that a goal too near a
    /// wall moves clear of it. Any other end, as with `within` or of a partial path, is a surface's centre.
    FoundPath findPath(const Location& from, const Location& to, const PathOptions& options = {}) const;

    /// The path to the goal that is the cheapest to reach. Throws `std::invalid_argument` if there are no goals.
    FoundPath findNearest(const Location& from, std::span<const Location> goals, const PathOptions& options = {}) const;

    /// The index of the first point of a kept path, smoothed or not, that can no longer be reached from the one before;
    /// 0 if the agent cannot stand on the first. Nothing if the way is clear. The path may be from an earlier bake.
    std::optional<std::size_t> firstBlocked(std::span<const Waypoint> points, const Situation& situation = {}) const;
    /// The same for a unit that is anywhere on its way to the first of the points `ahead`.
    std::optional<std::size_t> firstBlocked(const Location& unit, std::span<const Waypoint> ahead,
                                            const Situation& situation = {}) const;

    /// Straightens a stretch of an unsmoothed path, keeping both ends of every move but walks and steps. It reads only
    /// each point's `spot`. Nothing if some point is not one open move from the one before.
    std::optional<std::vector<Waypoint>> smooth(std::span<const Waypoint> cells, const Doors& closed = {},
                                                const std::optional<QueryConditions>& conditions = {}) const;

    /// Every surface that costs at most `maxCost` to reach, the cheapest first. Empty if the agent cannot stand at
    /// `from`.
    std::vector<InRange> range(const Location& from, double maxCost, const Doors& closed = {}) const;
    /// The same under conditions, and with the path to each surface.
    Range findRange(const Location& from, double maxCost, const Situation& situation = {}) const;

    /// Judges a line that somebody drew, as the editor judges a route. Its points may be any distance apart.
    /// Positions higher than any level are seen from above: the line stays on the floor that it began on.
    LineVerdict validate(std::span<const Location> line, const LineOptions& options = {}) const;

private:
    friend struct detail::Access;
    Navigator(std::shared_ptr<const detail::NavigationData> data, std::size_t agent);

    std::shared_ptr<const detail::NavigationData> data_;
    std::size_t agent_;
};

/// An exported level. References that it gives last for as long as any copy of it.
class Navigation {
public:
    /// Reads and verifies a `.cairnnav` file, and does not keep it open. Throws `FileError`.
    static Navigation open(const std::filesystem::path& file);
    /// The same from memory, such as a game's own archive. The bytes are unpacked, and not needed after the call. Only
    /// a file of version 1 or 2 is kept: where it lies if it starts at a multiple of 16 and an `owner` keeps it alive
    /// and unchanged, and otherwise as a copy.
    static Navigation fromBytes(std::span<const std::byte> bytes, std::shared_ptr<const void> owner = {},
                                const std::string& nameInErrors = "navigation data");

    /// A copy whose search tables are finished now, as behind a loading screen; searches otherwise build them as they
    /// go. Each agent's may take `memoryBytes`, and 0 turns them off. No path depends on them.
    [[nodiscard]] Navigation withSearchTables(std::size_t memoryBytes = std::size_t{1} << 30) const;

    /// An empty name is the first agent's. An unknown one throws `std::invalid_argument`.
    Navigator navigator(std::string_view agent = {}) const;

    Shape shape() const;
    int width() const;  ///< in cells
    int height() const; ///< in cells
    const std::vector<std::string>& agents() const;
    const std::vector<std::string>& layers() const;
    const std::vector<PlacedRoute>& routes() const;
    /// Throws `std::invalid_argument` if there is none of that name.
    const PlacedRoute& route(std::string_view name) const;
    const std::vector<PlacedMarker>& markers() const;
    const std::vector<PlacedLink>& links() const;
    const std::vector<PlacedCheck>& checks() const;
    const std::vector<PlacedArea>& areas() const;
    /// Those of `areas()` that hold the surface there, in their order, whether or not anybody can stand on it.
    std::vector<const PlacedArea*> areasAt(const Location& location) const;
    /// An area's surfaces, by y, then x, then z. An unknown name throws `std::invalid_argument`.
    std::vector<Waypoint> areaSurfaces(std::string_view area) const;
    /// The level's own.
    const Properties& properties() const;
    /// An unknown name throws `std::invalid_argument`.
    const Properties& layerProperties(std::string_view layer) const;
    /// Equal for two exports of the same level with the same options.
    const std::string& levelHash() const;

private:
    friend struct detail::Access;
    explicit Navigation(std::shared_ptr<const detail::NavigationData> data);

    std::shared_ptr<const detail::NavigationData> data_;
};

} // namespace cairn
