#pragma once

// A game's own geometry, from which `LevelBuilder` makes a level. A scene is either meshes, or flat.

#include <cairn/Types.h>

#include <vector>

namespace cairn {

enum class PartKind : std::uint8_t {
    Mesh,    ///< triangles, each of which faces the way of (b - a) x (c - a), as in glTF and Unity
    Floor,   ///< flat: a polygon that gives ground to the cells whose centres it holds
    Polygon, ///< flat: it paints that ground, and is a barrier where it only comes between two centres
    Line     ///< flat: a chain of such barriers
};
inline constexpr std::array<std::string_view, 4> partKindNames{"mesh", "floor", "polygon", "line"};

/// One mesh or shape, or all the tiles or instances of one.
struct ScenePart {
    PartKind kind = PartKind::Mesh;
    std::vector<WorldPoint> points;
    std::vector<std::uint32_t> indices = {}; ///< of a mesh's corners; if empty, the points are those
    std::vector<WorldPoint> copies = {};     ///< how far each is moved; if empty, there is one, as it is
    std::string layer = {};                  ///< empty for plain ground
    double penalty = 0;                      ///< of the layer, if it is new
    bool blocked = false;                    ///< likewise
};

/// Where a flat scene's cells lie, in its X and Y. Hexes' shifts are left out of the two steps.
struct SceneTiles {
    WorldPoint centre;   ///< of the tile (0, 0)
    WorldPoint right;    ///< to the next column
    WorldPoint down;     ///< to the next row
    double hexSlope = 1; ///< 1 for hexes, and 0 for rows of bricks
};

struct SceneSettings {
    Shape shape = Shape::Square8;

    // For meshes.
    Axes axes = Axes::Godot;               ///< any for 3D
    std::optional<double> cell = {};       ///< 0.5 m, or 0.25 m under 40 m across; doubled to 1024 cells at most
    std::optional<double> heightUnit = {}; ///< 0.1 m
    double metre = 1;                      ///< in the units of those two
    double slope = 45;                     ///< the steepest ground, in degrees
    double agentHeight = 1.8;              ///< in metres
    double agentStep = 0.4;                ///< likewise
    double agentJump = 1;                  ///< likewise, up or down

    std::optional<SceneTiles> tiles = {}; ///< it makes the scene flat
};

/// Two opposite corners.
struct WorldBox {
    WorldPoint from;
    WorldPoint to;
};

} // namespace cairn
