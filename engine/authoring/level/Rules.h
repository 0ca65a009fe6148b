#pragma once

// The parts of a level that decide how agents move over its ground.

#include "engine/authoring/level/Fields.h"
#include "engine/runtime/graph/Cost.h"
#include "engine/runtime/graph/Moves.h"
#include "engine/runtime/grid/WorldMapping.h"

#include <cairn/Properties.h>

namespace cairn {

inline constexpr int maxBlurRadius = 64;
inline constexpr int maxAgentRadius = 64;

inline constexpr std::array<std::string_view, 3> cornersLabels{"Never cut", "Cut past one wall", "Squeeze between two"};
inline constexpr std::array<std::string_view, 2> costsLabels{"Half of each end", "The cell entered"};

void describe(Of<Grid> /*tag*/, auto&& field) {
    using enum Presence;
    field(&Grid::shape, {.key = "shape", .label = "shape", .choices = shapeNames, .presence = Required});
    field(&Grid::width, {.key = "width", .label = "width", .lowest = 1, .highest = maxGridSide, .presence = Required});
    field(&Grid::height,
          {.key = "height", .label = "height", .lowest = 1, .highest = maxGridSide, .presence = Required});
    field(&Grid::corners, {"corners", "corners", 0, 0, "When a diagonal may pass a wall", cornersNames, cornersLabels});
    field(&Grid::diagonalCost, {"diagonalCost", "diagonal cost", 10, 20, "The length of a diagonal; a side's is 10"});
    field(&Grid::costs, {"costs", "move pays", 0, 0, "Whose penalty a move pays. Tactics games count the cell entered.",
                         costsNames, costsLabels});
    field(&Grid::cellSize,
          {"cellSize", "cell size", smallestWorldScale, largestWorldScale, "World units between neighbouring centres"});
    field(&Grid::heightUnit,
          {"heightUnit", "height unit", smallestWorldScale, largestWorldScale, "World units in one step of height"});
}

struct Layer {
    static constexpr std::string_view noun = "layer";

    char key = 'a'; ///< an ASCII letter
    std::string name;
    double penalty = 0;
    bool blocked = false;
    bool blur = true;
    std::string color = {}; ///< if empty, the editor chooses
    bool hidden = false;    ///< the editor draws what lies under it; it still counts
    bool locked = false;    ///< the editor's tools neither paint nor erase it
    bool low = false;       ///< as water and fences are
    Properties properties = {};
    UnknownKeys unknown = {};
    std::string id = {};

    /// Whether it fills the air over its surface, as a wall does.
    bool solid() const { return blocked && !low; }
    bool operator==(const Layer&) const = default;
};

void describe(Of<Layer> /*tag*/, auto&& field) {
    field(&Layer::name, nameField);
    field(&Layer::key, {.key = "key", .label = "key", .presence = Presence::Required});
    field(&Layer::penalty, {"penalty", "penalty", lowestPenalty, highestPenalty,
                            "Added to the 10 that crossing a cell costs. Below 0 is a fast road."});
    field(
        &Layer::color,
        {.key = "color", .label = "colour", .tip = "How the editor draws it", .role = Role::Color, .editorOnly = true});
    field(&Layer::blocked,
          {"blocked", "blocked", 0, 0, "No agent can stand here, unless it has a penalty of its own for the layer."});
    field(&Layer::blur,
          {"blur", "blurred", 0, 0, "If off, the layer keeps its own penalty, so that a narrow causeway stays cheap."});
    field(&Layer::low,
          {.key = "low",
           .label = "low",
           .tip =
               "Like water or a fence, and unlike a wall: where it blocks the ground, agents can still leap over it."});
    field(&Layer::hidden, {.key = "hidden", .label = "hidden", .editorOnly = true});
    field(&Layer::locked, {.key = "locked", .label = "locked", .editorOnly = true});
    field(&Layer::properties, propertiesField);
    field(&Layer::id, definitionIdField);
    field(&Layer::unknown, unknownField);
}

struct Blur {
    int radius = 0;
    double edgePenalty = 0;
    UnknownKeys unknown = {};

    bool operator==(const Blur&) const = default;
};

void describe(Of<Blur> /*tag*/, auto&& field) {
    field(&Blur::radius, {"radius", "blur radius", 0, maxBlurRadius,
                          "How many cells each penalty spreads, so that agents keep to the middle of a road"});
    field(&Blur::edgePenalty, {"edgePenalty", "edge penalty", 0, highestPenalty,
                               "A penalty beside walls and ledges, added before the blur"});
    field(&Blur::unknown, unknownField);
}

void describe(Of<Mobility> /*tag*/, auto&& field) {
    field(&Mobility::height, {"height", "height", 1, 2 * maxHeight, "The headroom that it needs"});
    field(&Mobility::radius, {"radius", "radius", 0, maxAgentRadius, "Cells that it keeps clear of walls"});
    field(&Mobility::step,
          {"step", "step", 0, 2 * maxHeight, "The largest change of height on foot; at most its height"});
    field(&Mobility::stepCost, {"stepCost", "step cost", 0, highestPenalty, "Added for each step"});
    field(&Mobility::jump, {"jump", "jump", 0, farthestPlace, "The highest rise that it jumps"});
    field(&Mobility::jumpCost, {"jumpCost", "jump cost", 0, highestPenalty, "Added for each jump"});
    field(&Mobility::drop, {"drop", "drop", 0, farthestPlace, "The deepest fall that it takes"});
    field(&Mobility::dropCost, {"dropCost", "drop cost", 0, highestPenalty, "Added for each drop"});
    field(&Mobility::leap,
          {"leap", "leap", 0, maxLeap, "The widest gap that it leaps, in cells. It needs a size of 1 and no radius."});
    field(&Mobility::leapCost,
          {.key = "leapCost", .label = "leap cost", .highest = highestPenalty, .tip = "Added for each leap"});
    field(&Mobility::size, {"size", "size", 1, maxAgentSize,
                            "On squares, it covers this many cells each way. Its place is the top left one."});
    field(&Mobility::turnCost, {"turnCost", "turn cost", 0, highestPenalty, "Added for each quarter turn"});
    field(&Mobility::bodyRadius,
          {"bodyRadius", "body radius", 0, 0.5, "How far smoothed paths keep from walls, in cells. It closes no way."});
    field(&Mobility::speed, {"speed", "speed", lowestSpeed, highestSpeed, "Cells a second, on ground with no penalty"});
}

/// By a layer's name: an agent's own penalty, which also opens a blocked layer, or nothing for "blocked".
using OwnPenalties = std::map<std::string, std::optional<double>>;

struct Agent {
    static constexpr std::string_view noun = "agent";

    std::string name;
    Mobility mobility = {};
    OwnPenalties layers = {};
    bool exported = true; ///< whether navigation files hold its graph and its routes
    Properties properties = {};
    UnknownKeys unknown = {};
    std::string id = {};

    bool operator==(const Agent&) const = default;
};

void describe(Of<Agent> /*tag*/, auto&& field) {
    field(&Agent::name, nameField);
    describePart(&Agent::mobility, field);
    field(&Agent::exported, {"exported", "exported"});
    field(&Agent::layers, {"layers", "penalty for", lowestPenalty, highestPenalty});
    field(&Agent::properties, propertiesField);
    field(&Agent::id, definitionIdField);
    field(&Agent::unknown, unknownField);
}

/// Why an item's fields do not go together, each being within its own limits. Empty if they do.
inline std::string contradictionIn(const Agent& agent, const Grid& grid) {
    const Mobility& body = agent.mobility;
    if (body.size > 1 && grid.isHex())
        return "a size of " + std::to_string(body.size) + " needs a square grid; on hexes, use a radius";
    if (body.step <= body.height) return {};
    return "a step of " + std::to_string(body.step) + " is more than the height of " + std::to_string(body.height);
}

} // namespace cairn
