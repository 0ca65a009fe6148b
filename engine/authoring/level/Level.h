#pragma once

#include "engine/authoring/level/ColumnMap.h"
#include "engine/runtime/route/DrawnLine.h"

#include <map>
#include <string>

namespace cairn {

inline constexpr double highestLinkCost = 2000000;
inline constexpr int maxBlurRadius = 64;
inline constexpr int maxAgentRadius = 64;

/// The keys of a JSON object that this release does not know, each with its value as JSON text. They are saved again.
using UnknownKeys = std::map<std::string, std::string>;

struct Layer {
    char key = 'a'; ///< an ASCII letter
    std::string name;
    double penalty = 0;
    bool blocked = false;
    bool blur = true;
    std::string color = {}; ///< "#rrggbb"; if empty, the editor chooses
    bool hidden = false;    ///< the editor draws what lies under it; it still counts
    bool locked = false;    ///< the editor's tools neither paint nor erase it
    UnknownKeys unknown = {};
    bool operator==(const Layer&) const = default;
};

struct Blur {
    int radius = 0;
    double edgePenalty = 0;
    UnknownKeys unknown = {};
    bool operator==(const Blur&) const = default;
};

struct Agent {
    std::string name;
    Mobility mobility = {};
    /// By a layer's name: this agent's own penalty, which also opens a blocked layer, or nothing for "blocked".
    std::map<std::string, std::optional<double>> layers = {};
    bool exported = true; ///< whether navigation files hold its graph and its routes
    UnknownKeys unknown = {};
    bool operator==(const Agent&) const = default;
};

struct Route {
    std::string name;
    std::string agent; ///< empty for the first
    DrawnLine line;
    UnknownKeys unknown = {};
    bool operator==(const Route&) const = default;
};

struct Marker {
    std::string name;
    std::string kind; ///< "spawn" has a meaning for traps
    Place place;
    UnknownKeys unknown = {};
    bool operator==(const Marker&) const = default;
};

struct Link {
    std::string name;
    Place from;
    Place to;
    double cost = 0;
    bool oneWay = false;
    std::optional<std::vector<std::string>> agents = {}; ///< all, if not given
    UnknownKeys unknown = {};

    bool admits(const std::string& agent) const { return !agents || std::ranges::count(*agents, agent) > 0; }
    bool operator==(const Link&) const = default;
};

struct Check {
    std::string name;
    std::string agent; ///< empty for the first
    Place from;
    Place to;
    bool reachable = true; ///< what is expected
    std::optional<double> maxCost = {};
    UnknownKeys unknown = {};
    bool operator==(const Check&) const = default;
};

/// A problem that the designer means to be there.
struct Intended {
    std::string kind;    ///< such as "trap"
    std::string agent;   ///< empty where the problem is no one agent's
    std::string subject; ///< the name of the route, marker, link or check; if empty, `place` says which problem it is
    Place place;
    UnknownKeys unknown = {};
    bool operator==(const Intended&) const = default;
};

/// What a merge could not settle. It is an error until the designer has dealt with it.
struct Conflict {
    std::string message;
    std::optional<Place> place = {};
    std::string theirs = {}; ///< for a cell, the other side's column as a row spells it
    UnknownKeys unknown = {};
    bool operator==(const Conflict&) const = default;
};

/// Where a level was imported from. `loadLevel` makes `file` absolute, and `saveLevel` writes it relative to the level.
struct SourceRecord {
    std::string file;
    std::string mapping = "{}"; ///< JSON text, which only the importer reads
    std::string base =
        {}; ///< the last import, packed, so that the next can tell the designer's edits from the artist's
    std::string digest = {}; ///< of the files as they were then
    Cell origin = {};        ///< where the cell (0, 0) of `base` lies in the level
    UnknownKeys unknown = {};
    bool operator==(const SourceRecord&) const = default;
};

/// A picture under the canvas.
struct Backdrop {
    std::string file = {}; ///< like a source's; empty for the source's own art
    double strength = 0.6; ///< how much it shows through the terrain, from 0 to 1
    UnknownKeys unknown = {};
    bool operator==(const Backdrop&) const = default;
};

/// How a level is exported. Which agents are is each agent's own `exported`.
struct ExportOptions {
    std::string file = {}; ///< like a source's; where the editor exports to, or empty
    WorldFrame world = {};
    bool searchTables = false; ///< a `.cairnnav` also holds them
    bool onSave = false;       ///< the editor exports to `file` whenever it has saved
    UnknownKeys unknown = {};
    bool operator==(const ExportOptions&) const = default;
};

/// All that a level file holds. Copies are cheap, and a shared one is never changed.
struct Level {
    Level() : Level(Grid{}) {}
    explicit Level(const Grid& shape, const Column& fill = {})
        : grid(shape), columns(shape.width, shape.height, fill) {}

    Grid grid;
    ColumnMap columns;         ///< as large as the grid
    std::vector<Layer> layers; ///< the last that a surface carries is its terrain
    Blur blur;
    std::vector<Agent> agents{{"agent"}}; ///< never empty
    std::vector<Route> routes;
    std::vector<Marker> markers;
    std::vector<Link> links;
    std::vector<Check> checks;
    std::vector<Intended> intended;
    std::vector<Conflict> conflicts;
    std::optional<SourceRecord> source;
    std::optional<Backdrop> backdrop;
    ExportOptions exportOptions;
    UnknownKeys unknownInGrid;
    UnknownKeys unknown;

    /// The position of an agent in `agents`; 0 for an empty name or one that is not there.
    std::size_t agentIndex(const std::string& name) const;
    /// The layer that decides the terrain of a surface, or null for plain ground.
    const Layer* terrainOf(LayerMask mask) const;
    /// The surface that a place names. Where there is none, the place itself, with 0 for a missing height.
    Spot spotOf(const Place& place) const;

    bool operator==(const Level&) const = default;
};

using LevelPtr = std::shared_ptr<const Level>;

/// The item of a list with this name, or null.
template <class Items>
auto findNamed(Items& items, std::string_view name) -> decltype(items.data()) {
    for (auto& item : items)
        if (item.name == name) return &item;
    return nullptr;
}

/// `wanted` if no item has that name, else "wanted 2", "wanted 3" and so on.
template <class Items>
std::string unusedName(const Items& items, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; findNamed(items, name); ++number)
        name = wanted + " " + std::to_string(number);
    return name;
}

} // namespace cairn
