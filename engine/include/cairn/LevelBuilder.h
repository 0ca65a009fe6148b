#pragma once

// How a game builds and bakes levels of its own. Link `Cairn::authoring`.
//
// Units: places count cells and steps of z. Costs and penalties are the editor's: crossing a plain cell costs 10.
//
// Errors: an argument that a level file could not hold throws `std::invalid_argument`, and the call changes nothing.
// A name is UTF-8 and not empty.
//
// Threads: every call does its work on the calling thread. Any number of threads may make `const` calls at once; any
// other call needs the builder to itself. A copy shares its cells and is independent, so it can bake on another thread.

#include <cairn/Navigation.h>
#include <cairn/Scene.h>
#include <cairn/Types.h>

#include <filesystem>
#include <map>
#include <memory>
#include <numbers>
#include <optional>
#include <string>
#include <vector>

namespace cairn {

struct GridSettings {
    Corners corners = Corners::Strict;
    double diagonalCost = 10 * std::numbers::sqrt2; ///< 10 to 20; a side costs 10
    double cellSize = 1;                            ///< world units between neighbouring centres; 0.0001 to 1000000
    double heightUnit = 0.5;                        ///< world units in one step of z; 0.0001 to 1000000
    Costs costs = Costs::Mean;
};

struct LayerSettings {
    double penalty = 0; ///< what crossing a cell adds to a cost; -9 to 100000
    bool blocked = false;
    bool blur = true;       ///< if false, it keeps its own penalty whatever lies around it
    std::string color = {}; ///< "#rrggbb", for the editor; if empty, the editor chooses
    bool low = false;       ///< as water is: where it blocks the ground, agents can still leap over it
};

struct AgentSettings {
    Mobility mobility = {};
    /// By a layer's name: this agent's own penalty, which also opens a blocked layer, or nothing for "blocked".
    std::map<std::string, std::optional<double>> penalties = {};
};

struct RouteSettings {
    std::string agent = {};     ///< empty for the first
    bool loop = false;          ///< goes on to its first point again
    double tolerance = 1.5;     ///< how far the path may stray, in cells, seen from above
    double heightTolerance = 2; ///< the same up and down, in steps of z
    bool rounded = false;       ///< also gives `PlacedRoute::curve`
    double smoothing = 0.5;     ///< how much wobble it loses, in cells, up to `tolerance`
};

struct StopSettings {
    double wait = 0;                   ///< seconds, 0 to 1000000
    std::optional<double> facing = {}; ///< degrees clockwise from +x, seen from above; within ±360
    Properties properties = {};
};

struct CheckSettings {
    std::string agent = {}; ///< empty for the first
    bool reachable = true;  ///< whether there must be a way, or none
    std::optional<double> maxCost = {};
    std::optional<double> maxSeconds = {}; ///< within which all the units must arrive, up to 3600
    int units = 1;                         ///< up to 2000
};

struct LinkSettings {
    bool oneWay = false;
    std::optional<std::vector<std::string>> agents = {}; ///< those who may take it; all, if not given
};

/// A thin wall, fence, window or door on one side of a surface, from its top to its ceiling. A move through it pays its
/// layer's penalty, and does not exist if that layer is blocked.
struct SideBarrier {
    std::string layer;
    Cell towards;        ///< the neighbouring cell
    bool oneWay = false; ///< it acts only on moves out of its own surface

    bool operator==(const SideBarrier&) const = default;
};

/// Solid from `bottom` up to `top`, in steps of z within ±30000. Its top is a surface.
struct SolidSpan {
    std::optional<int> bottom = {}; ///< the lowest span may have none, and is then solid all the way down
    int top = 0;
    std::vector<std::string> layers = {}; ///< of these, the latest in the level's list is its terrain
    std::vector<SideBarrier> barriers = {};
    bool operator==(const SolidSpan&) const = default;
};

/// What can have properties.
enum class Holder : std::uint8_t { Level, Layer, Agent, Route, Marker, Link, Check, Area };

/// From worst to mildest.
enum class ProblemSeverity : std::uint8_t { Error, Warning, Info };

/// A line of the editor's Problems panel.
struct LevelProblem {
    std::string kind; ///< such as "broken-route", "trap" or "island"
    ProblemSeverity severity = ProblemSeverity::Error;
    Spot spot;
    std::string message; ///< for people
    std::string agent;   ///< empty where it is no one agent's
    std::string subject; ///< the name of the route, marker, link, check or area that it is about, or empty
};

/// A level that can be changed. Each `set` with a name replaces what has that name, or else adds to the end of its
/// list. What is replaced keeps its id, its properties, and what other calls have set on it.
class LevelBuilder {
public:
    /// Plain ground at height 0, 1 to 4096 cells each way, with no layers and one agent with the default settings.
    LevelBuilder(Shape shape, int width, int height, const std::string& firstAgent = "agent");
    /// Reads a `.cairn` file. What this class has no call for is kept and saved again. Throws `FileError`.
    static LevelBuilder open(const std::filesystem::path& file);
    /// The same from a file's bytes, such as those in a game's own archive.
    static LevelBuilder fromText(std::string_view text, const std::string& nameInErrors = "level data");
    /// The level of a game's own meshes or tiles, in its coordinates, with one agent, who for meshes is of human size.
    static LevelBuilder fromScene(std::span<const ScenePart> parts, const SceneSettings& settings = {});

    LevelBuilder(const LevelBuilder& other);
    LevelBuilder& operator=(const LevelBuilder& other);
    /// What was moved from may only be assigned to or destroyed.
    LevelBuilder(LevelBuilder&& other) noexcept;
    LevelBuilder& operator=(LevelBuilder&& other) noexcept;
    ~LevelBuilder();

    Shape shape() const;
    int width() const;  ///< in cells
    int height() const; ///< in cells

    void setGrid(const GridSettings& settings);
    /// `Axes::Source` needs a level that was imported from a map with pixels.
    void setWorldFrame(const WorldFrame& frame);
    /// `radius` is 0 to 64 cells. `edgePenalty`, 0 to 100000, is added beside walls and ledges before the blur.
    void setBlur(int radius, double edgePenalty = 0);
    /// A level has at most 52 layers. A later one covers an earlier one.
    void setLayer(const std::string& name, const LayerSettings& settings = {});
    /// The agent is baked and exported from now on, even if the opened file left it out.
    void setAgent(const std::string& name, const AgentSettings& settings = {});
    /// Sets an agent that is like another, or for an empty name the first, but with a round body of this radius and at
    /// least this height, both in cells. On squares a wide one is a large agent, whose place is its top left cell.
    void setBody(const std::string& name, const std::string& like, double radius, double height = 0);

    /// Whether `fromScene` made it, even if it has been saved and edited since.
    bool isFromScene() const;
    /// Brings in what has changed in the scene, and keeps all other work, as a re-import does. The level grows if need
    /// be. Where both changed one thing, the level's stays, and a conflict is recorded and given. With a box that
    /// holds all the changes, only the cells there are worked out. Any other level has those cells replaced.
    std::vector<std::string> updateScene(std::span<const ScenePart> parts, const SceneSettings& settings = {},
                                         const std::optional<WorldBox>& changed = {});

    // These need a cell on the map. Their time does not grow with the map.

    /// Its spans from the lowest up, each with its layers in the order of the level's list.
    std::vector<SolidSpan> column(Cell cell) const;
    /// At most 16 spans, from the lowest up and with air between them. With none, the column is empty.
    void setColumn(Cell cell, const std::vector<SolidSpan>& spans);
    /// Adds a layer to the surface that the place names. An empty column stays as it is.
    void paint(const Place& place, const std::string& layer);
    /// Takes a layer off that surface, which shows what lies under it.
    void erase(const Place& place, const std::string& layer);
    /// Stands a barrier on that surface, in place of any of the same layer on the same side.
    void setBarrier(const Place& place, const SideBarrier& barrier);
    /// Takes that surface's barriers off one side: those of a layer, or with no name all.
    void removeBarrier(const Place& place, Cell towards, const std::string& layer = {});

    // These may name places off the map, which `problems` reports.

    /// `points` are the anchors of a drawn line; there must be at least one. A stop stays on its point, also if that
    /// has moved, and goes with it.
    void setRoute(const std::string& name, const std::vector<Place>& points, const RouteSettings& settings = {});
    /// Traps and islands are judged from the markers of the kind "spawn".
    void setMarker(const std::string& name, const Place& place, const std::string& kind = {});
    /// A move of its own, such as a ladder. `cost` is 0 to 2000000.
    void setLink(const std::string& name, const Place& from, const Place& to, double cost,
                 const LinkSettings& settings = {});
    /// A failed one is an error among the `problems`.
    void setCheck(const std::string& name, const Place& from, const Place& to, const CheckSettings& settings = {});
    /// `cells` may come in any order. A level's areas have at most 16777216 in all.
    void setArea(const std::string& name, const std::vector<Place>& cells, const std::string& kind = {});

    // These need an object of this name.

    /// `point` is an index into the route's points. It replaces any stop that is there.
    void setStop(const std::string& route, std::size_t point, const StopSettings& settings = {});
    /// False if there is none at that point.
    bool removeStop(const std::string& route, std::size_t point);
    /// In degrees, as a stop's; or nothing for none.
    void setFacing(const std::string& marker, std::optional<double> facing);
    /// Makes the marker the key to a layer, or with an empty name no key.
    void setOpens(const std::string& marker, const std::string& layer);
    /// The layers that are shut for this check.
    void setClosed(const std::string& check, const Doors& layers);

    // False if nothing has that name.
    bool removeRoute(const std::string& name);
    bool removeMarker(const std::string& name);
    bool removeLink(const std::string& name);
    bool removeCheck(const std::string& name);
    bool removeArea(const std::string& name);

    // These need a holder of this name. For the level, the name is ignored.
    Properties properties(Holder holder, const std::string& name = {}) const;
    /// Replaces them all. Texts must be UTF-8, and numbers finite.
    void setProperties(Holder holder, const std::string& name, const Properties& properties);
    /// Of a route, marker, link, check or area; empty for the rest. A new object's follows from its name.
    std::string id(Holder holder, const std::string& name) const;

    /// Makes every later `bake` finish its search tables, which searches otherwise do as they go. Each agent's may take
    /// `memoryBytes`, and 0 turns them off. No path depends on them.
    void keepSearchTables(std::size_t memoryBytes = std::size_t{1} << 30);
    /// What a forced export would hold. Only what the changes since the last
    /// bake can reach is baked again. Later changes do not touch the result. Throws `std::logic_error` if the opened
    /// file leaves every agent out of its exports.
    Navigation bake();
    /// Bakes, and gives what `cairn check` would, the worst first. After a change it surveys the whole map.
    std::vector<LevelProblem> problems();

    /// What a `.cairn` file would hold, for a game's own saves. The names of other files in it are not adjusted.
    std::string text() const;
    /// Writes a `.cairn` file. Throws `FileError`, and then leaves the old file as it was.
    void save(const std::filesystem::path& file) const;
    /// Bakes, and writes what `cairn export` would, in the format that the ending names (any but `.png`). Unless
    /// forced, it writes nothing and gives false if some problem is an error. Throws `FileError`, and then leaves the
    /// old file as it was.
    [[nodiscard]] bool exportTo(const std::filesystem::path& file, bool force = false);

private:
    struct State;
    explicit LevelBuilder(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace cairn
