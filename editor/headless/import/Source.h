#pragma once

#include "engine/authoring/level/Level.h"
#include "engine/authoring/scene/Voxelise.h"

#include <QImage>
#include <QTransform>

#include <filesystem>
#include <map>

namespace cairn {

/// What a tile, value or colour of a source means.
struct ValueRule {
    std::string layer = {};         ///< the name of a terrain layer; empty for plain ground
    std::optional<int> height = {}; ///< the topmost plane that gives one decides; else it is 0
    bool empty = false;             ///< as if the cell held nothing in this plane
    bool operator==(const ValueRule&) const = default;
};

/// Why a value was taken for a wall.
struct WallCause {
    enum class By : std::uint8_t {
        Other,
        Layer,  ///< as is every tile of its layer
        Mark,   ///< a property or tag of the tile itself
        Drawing ///< a shape, an entity or an IntGrid value, none of which is art
    };

    std::string name = {}; ///< the key in `SourceOptions::walls` that overrules it
    By by = By::Other;
};

/// A kind of tile, value or colour that was found.
struct SourceValue {
    /// Names it in a mapping, and stays the same when the source is edited: "Ground/terrain:12" (layer, tileset and
    /// local id), "Walls/3", "#ff8000", "7".
    std::string id;
    std::string label = {}; ///< such as a tile's class; may be empty
    std::string group = {}; ///< the source's layer, where it has layers
    ValueRule rule = {};    ///< what it means unless a mapping says otherwise
    QImage picture = {};    ///< small; may be null
    WallCause cause = {};
    /// A node of a 3D scene. While its rule says nothing, its faces go by its parent's, or else by their materials'.
    bool isNode = false;
};

enum class UpAxis : std::uint8_t { Y, Z };
inline constexpr std::array<std::string_view, 2> upAxisNames{"y", "z"};

inline constexpr double farthestOffset = 1e9; ///< bounds `SourceOptions::offset`

/// How to read a source. A level remembers these.
struct SourceOptions {
    enum class Reading : std::uint8_t { Auto, Terrain, Heights };

    std::string level = {};                 ///< which, in a project of several
    Reading reading = Reading::Auto;        ///< for images and CSV
    std::optional<double> heightScale = {}; ///< images: the height of white over black; CSV: a factor for each number
    std::optional<Shape> shape = {};        ///< for images, CSV and scenes, which have none of their own
    /// For images and CSV: sample the source onto a grid of this width and height, stretched to fill it.
    std::optional<std::pair<int, int>> size = {};
    /// Names of layers, classes, properties, values and tags that mean a wall, or do not, whatever they sound like.
    std::map<std::string, bool> walls = {};
    QPointF offset = {}; ///< where a map lies in its Tiled world, in pixels
    // For 3D scenes, in their units.
    std::optional<double> cell = {};
    std::optional<double> heightUnit = {};
    std::optional<double> metre = {};
    std::optional<double> slope = {}; ///< the steepest floor, in degrees
    std::optional<UpAxis> up = {};
    bool operator==(const SourceOptions&) const = default;
};

/// One of those for scenes.
struct SceneSetting {
    std::optional<double> SourceOptions::*member;
    const char* key;
    const char* flag;
    const char* label;
    const char* tip;
    double lowest;
    double highest;
};
inline constexpr std::array<SceneSetting, 4> sceneSettings{
    {{&SourceOptions::cell, "cell", "--cell", "Cell", "The size of a cell, in a 3D scene's units", 1e-3, 1e5},
     {&SourceOptions::heightUnit, "heightUnit", "--height-unit", "Height unit",
      "One step of height, in a 3D scene's units", 1e-3, 1e5},
     {&SourceOptions::slope, "slope", "--slope", "Slope", "The steepest floor of a 3D scene, in degrees", 1, 85},
     {&SourceOptions::metre, "metre", "--metre", "Metre", "How many of a 3D scene's units make a metre", 1e-2, 1e4}}};

/// A 3D scene on its grid.
struct SceneGeometry {
    std::vector<SceneTriangle> triangles; ///< a material is an index into `parts`
    /// For the faces of one node with one material, indices into the source's values: the node, its parents, and last
    /// the material.
    std::vector<std::vector<std::uint32_t>> parts;
    Point origin; ///< where the grid's (0, 0) lies along the map's right and down, in the scene's units
    double metre = 1;
    UpAxis up = UpAxis::Y;

    /// The scene's own coordinates.
    WorldFrame frame() const {
        return up == UpAxis::Y ? WorldFrame{Axes::Godot, 1, {origin.x, 0, origin.y}}
                               : WorldFrame{Axes::Blender, 1, {origin.x, 0.0 - origin.y, 0}};
    }
};
inline constexpr std::string_view noFloorText =
    "it has no floor: no face that looks up is flat and large enough; "
    "export it with outward normals, say which axis is up (--up), or choose a smaller cell";

struct SourceRequest {
    std::filesystem::path file; ///< for messages, and to find what it refers to
    std::string_view bytes;     ///< as on disk; `decodeText` makes UTF-8 of them
    SourceOptions options = {};
    bool wantsPictures = false; ///< fill in `SourceValue::picture` and `Source::art`
    Progress progress = {};
};

/// A name that was taken to mean a wall, or could be.
struct WallClue {
    std::string what; ///< such as "layer", "class" or "property"
    std::string name; ///< its key in `SourceOptions::walls`
    bool isWall = false;
    bool isChosen = false; ///< by the designer, and not from its sound
};

/// A guess about walls that something else in the source speaks against.
struct WallDoubt {
    std::string text;  ///< with the flags that settle it
    std::string layer; ///< a terrain layer that the guess made. Changing whether that is blocked settles it too
    bool isBlocked = true;
};

/// A thin wall. It is left out where either of its cells is blocked or empty.
struct SourceBarrier {
    Cell cell;
    int side = 0;
    std::uint32_t value = 0; ///< as in a plane
    bool oneWay = false;     ///< it stops only moves out of `cell`
};

/// Another program's map, before a mapping makes a level of it.
struct Source {
    Grid grid;
    std::vector<SourceValue> values;
    /// The lowest first. Each holds the grid's cells row by row: 0 for nothing, else 1 + an index into `values`. A cell
    /// with nothing in any plane is an empty column.
    std::vector<std::vector<std::uint32_t>> planes;
    std::shared_ptr<const SceneGeometry> scene; ///< a 3D scene has this, and no planes
    std::vector<SourceBarrier> barriers;
    std::vector<WallClue> clues;
    std::vector<WallDoubt> doubts;
    std::vector<std::int16_t> heights; ///< row by row; empty unless the source is a height map
    /// The layers that the rules name, blocked ones last. Keys are given later, and there may be more than 52.
    std::vector<Layer> layers;
    std::vector<Route> routes;         ///< with unique names
    std::vector<Marker> markers;       ///< with unique names
    std::vector<Area> areas;           ///< with unique names
    std::vector<Kind> kinds;           ///< with unique names
    Properties properties;             ///< of the map itself
    std::vector<QPointF> markerPixels; ///< where exactly each marker lies; empty if the source has no pixels
    Cell origin;            ///< the source's own coordinates of the cell (0, 0); not zero where it was cropped
    bool isEndless = false; ///< it has no edges of its own, so its cells keep their coordinates however it grows
    std::optional<QTransform> toPixels; ///< from the grid's units, as `Grid::centre` gives them, to the source's pixels
    std::optional<double> diamondInset; ///< see `PixelMap`
    double hexSlope = 1;                ///< of the tiles' outlines, as `Grid::cellAt` takes it

    /// From a noun and a thing's name here to what the source knows it by, through a rename, a new order or the loss of
    /// its neighbours. The nouns are "layer", "route", "marker", "area", "kind", "field" (named "kind/field") and
    /// "group" (of values). A key is unique within its noun. A thing that the source knows only by name has none.
    std::map<std::pair<std::string, std::string>, std::string> keys;

    std::vector<std::string> notes;              ///< warnings, and what was left out
    std::vector<std::filesystem::path> alsoRead; ///< tilesets, templates and external levels
    QImage art;                                  ///< the source's own look from above, 4096 pixels across at most
    std::array<Point, 2> artBox{};               ///< where its top left and bottom right lie, in the grid's units
};

/// A project of several levels, of which none or an unknown one was asked for. The message lists them.
struct WhichLevel : std::runtime_error {
    WhichLevel(const std::string& message, std::vector<std::string> known)
        : std::runtime_error(message), names(std::move(known)) {}
    std::vector<std::string> names;
};

// Each throws `FileError`. To add one, write its file and give it a row in `readSource`.
Source readTiled(const SourceRequest& request);
Source readLdtk(const SourceRequest& request);
Source readImage(const SourceRequest& request);
Source readCsv(const SourceRequest& request);
Source readScene(const SourceRequest& request);

} // namespace cairn
