#pragma once

// The plain values that all of Cairn's headers share.

#include <algorithm> // first, or Qt 6.4's moc stumbles over <compare> in g++ 12
#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

namespace cairn {

/// A column of the grid: `x` runs right and `y` down.
struct Cell {
    int x = 0;
    int y = 0;
    auto operator<=>(const Cell&) const = default;
};

/// One surface: a cell and the height of its top, in steps of z.
struct Spot {
    int x = 0;
    int y = 0;
    int z = 0;
    Cell cell() const { return {x, y}; }
    auto operator<=>(const Spot&) const = default;
};

/// Names the surface whose top is nearest `z` (the lower on a tie), or the highest if there is no `z`.
struct Place {
    int x = 0;
    int y = 0;
    std::optional<int> z = std::nullopt;
    Cell cell() const { return {x, y}; }
    bool operator==(const Place&) const = default;
};

inline Place placeOf(Spot spot) {
    return {spot.x, spot.y, spot.z};
}

/// An enumerator's name, from the table beside its enum.
template <class Enum, std::size_t Count>
constexpr std::string_view nameIn(const std::array<std::string_view, Count>& names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

enum class Shape : std::uint8_t { Square4, Square8, HexOddR, HexEvenR, HexOddQ, HexEvenQ };
inline constexpr std::array<std::string_view, 6> shapeNames{"square-4",   "square-8",  "hex-odd-r",
                                                            "hex-even-r", "hex-odd-q", "hex-even-q"};

/// How many of the two ways round a corner a diagonal needs: both, one or none.
enum class Corners : std::uint8_t { Strict, One, Any };
inline constexpr std::array<std::string_view, 3> cornersNames{"strict", "one", "any"};

/// Whose penalty a move pays: half of each end's, or all of that of the cell entered, as in tactics games.
enum class Costs : std::uint8_t { Mean, Enter };
inline constexpr std::array<std::string_view, 2> costsNames{"mean", "enter"};

/// A `Cross` is a walk or step through a barrier, and a `Leap` goes over a gap.
enum class MoveKind : std::uint8_t { Walk, Step, Jump, Drop, Link, Cross, Leap };
inline constexpr std::array<std::string_view, 7> moveKindNames{"walk", "step", "jump", "drop", "link", "cross", "leap"};

/// What an agent's body can do. Heights are in steps of z; a plain cell costs 10.
struct Mobility {
    int height = 2; ///< headroom needed, at least 1
    int step = 1;   ///< 0 to `height`
    int jump = 2;
    int drop = 3;
    int radius = 0; ///< cells kept clear of walls
    double stepCost = 0;
    double jumpCost = 20;
    double dropCost = 5;
    int size = 1; ///< on squares it covers this many cells each way, 1 to 8; its place is the top left one
    int leap = 0; ///< the widest gap that it leaps, 0 to 16 cells; only with a `size` of 1 and no `radius`
    double leapCost = 20;
    double turnCost = 0;      ///< for each 90 degrees between two moves
    double bodyRadius = 0.25; ///< 0 to 0.5 cells; smoothing keeps this far from walls, and no move depends on it
    double speed = 3;         ///< 0.01 to 100 cells a second, over ground with no penalty

    double surcharge(MoveKind kind) const {
        return kind == MoveKind::Step   ? stepCost
               : kind == MoveKind::Jump ? jumpCost
               : kind == MoveKind::Drop ? dropCost
               : kind == MoveKind::Leap ? leapCost
                                        : 0;
    }
    bool operator==(const Mobility&) const = default;
};

enum class PathStatus : std::uint8_t { Ok, Unreachable, StartBlocked, GoalBlocked, Partial };
inline constexpr std::array<std::string_view, 5> pathStatusNames{"ok", "unreachable", "start-blocked", "goal-blocked",
                                                                 "partial"};

/// How a search estimates the way left. `Auto` is the fastest that finds the cheapest path; the rest are for comparing.
enum class Heuristic : std::uint8_t { Auto, Manhattan, Diagonal, Hex, Euclidean, None };
inline constexpr std::array<std::string_view, 6> heuristicNames{"auto", "manhattan", "diagonal",
                                                                "hex",  "euclidean", "none"};

/// From best to worst.
enum class RouteStatus : std::uint8_t { Ok, Detour, Broken };
inline constexpr std::array<std::string_view, 3> routeStatusNames{"ok", "detour", "broken"};

/// A position in the game's own axes and units.
struct WorldPoint {
    double x = 0;
    double y = 0;
    double z = 0;
    bool operator==(const WorldPoint&) const = default;
};

/// Where a query starts or ends. A `WorldPoint` gives the feet of whoever is there: it means the surface below it, or
/// the top of the deck or hill that it has sunk into.
using Location = std::variant<WorldPoint, Place>;

/// Where the map's right, its down and the sky point in the game. None of them mirrors the map.
enum class Axes : std::uint8_t {
    Cairn,   ///< +X, +Y, +Z
    Godot,   ///< +X, +Z, +Y
    Unity,   ///< +X, -Z, +Y
    Unreal,  ///< +X, +Y, +Z, and 100 units for each of the level's, as Unreal counts centimetres
    Source,  ///< the pixels of the map that the level was imported from: X right, Y down, and +Z for the sky
    Godot2d, ///< as `Source`; a level that has no source pixels goes by its cell size, from its top left corner
    Unity2d, ///< as `Godot2d`, but +X, -Y, -Z, and 100 pixels to the unit
    Blender  ///< +X, -Y, +Z
};
inline constexpr std::array<std::string_view, 8> axesNames{"cairn",  "godot",    "unity",    "unreal",
                                                           "source", "godot-2d", "unity-2d", "blender"};

/// How a level lies in the game's world.
struct WorldFrame {
    Axes axes = Axes::Cairn;
    double scale = 1;       ///< multiplies the grid's `cellSize` and `heightUnit`; 0.0001 to 1000000
    WorldPoint origin = {}; ///< where the grid's (0, 0), or the pixel (0, 0), lies; each within ±1000000000
    bool operator==(const WorldFrame&) const = default;
};

/// A file that cannot be read, understood or written. The message reads "file: place: cause".
class FileError : public std::runtime_error {
public:
    FileError(const std::string& file, const std::string& place, const std::string& cause)
        : std::runtime_error(file + ": " + (place.empty() ? "" : place + ": ") + cause) {}
};

} // namespace cairn
