#pragma once

#include "editor/headless/import/Source.h"

namespace cairn {

/// Decides for every format which names mean a wall, and lists in `Source::clues` each that it was asked about, so that
/// the designer can overrule it. `what` is the kind of thing that has the name, such as "layer" or "class".
class WallNames {
public:
    WallNames(const SourceOptions& options, Source& source);

    /// True for "Walls", false for "no_collision" and "walkable", and `otherwise` for a name that says neither.
    std::optional<bool> ofName(std::string_view what, const std::string& name, std::optional<bool> otherwise = {});
    /// The same for a property that is on or off: true for `solid` on, and for `walkable` off.
    std::optional<bool> ofFlag(const std::string& name, bool value);

    /// Whether a name says anything of walls, by its sound or by the designer's choice. It makes no clue.
    bool isAboutWalls(const std::string& name);
    /// Whether the designer has said what it means.
    bool isChosen(const std::string& name) const;

private:
    enum class Sense : std::uint8_t { Nothing, Wall, NoWall, Walkable };

    static Sense senseOf(std::string_view name);
    Sense judge(std::string_view what, const std::string& name, Sense otherwise);

    std::map<std::string, bool> chosen_; ///< by name in lower case
    std::map<std::pair<std::string, std::string>, Sense> judged_;
    std::map<std::string, bool> aboutWalls_;
    Source* source_;
};

/// A name's words in lower case, split at separators, digits and camel case.
std::vector<std::string> wordsOfName(std::string_view name);
/// Whether a name is about looks, as "Shadows" and "wall decor" are.
bool isDecoration(std::string_view name);
/// Whether a layer of walls may hold such a thing for walkers to pass, as it does a ladder.
bool isPassedThrough(std::string_view name);
/// Whether it names ground that stops a walker and is no wall, such as water or lava.
bool isHazard(std::string_view name);
/// Whether an object with this name or class is where somebody starts.
bool isSpawnName(std::string_view name);

/// A bit for each side of a square that the text names, such as "left" or "north".
unsigned sidesNamed(std::string_view text);

struct ShutSides {
    unsigned sides = 0;    ///< none where the whole tile is meant
    bool bothWays = false; ///< else only the way in is shut
};

/// The sides that a name which means a wall is about. Any that a flag names count, but a class or tag must read like
/// `collide_left`, since "Wall_top" is a whole wall's art.
ShutSides sidesShutBy(std::string_view name, bool isFlag);
std::string cornerNote(const std::string& name);

/// What a property's text means as a flag: "True", "no" or "1".
std::optional<bool> flagIn(std::string_view text);

} // namespace cairn
