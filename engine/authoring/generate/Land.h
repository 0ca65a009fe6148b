#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

enum class LandStyle : std::uint8_t { Island, Highlands, Caves };
inline constexpr std::array<std::string_view, 3> landStyleNames{"island", "highlands", "caves"};

/// The four amounts go from 0 to 100.
struct LandSettings {
    LandStyle style = LandStyle::Island;
    std::uint32_t seed = 1;
    int height = 50;    ///< of the hills; in caves, 2 to 4 floors
    int water = 50;     ///< sea, rivers and pools
    int plants = 50;    ///< forest; in caves, moss
    int roughness = 50; ///< ragged coasts and ridges; in caves, narrow ways
    bool operator==(const LandSettings&) const = default;
};

/// What a designer asks a new level to be.
struct NewLevel {
    Grid grid;
    std::optional<LandSettings> land = {}; ///< nothing for flat ground
};

/// A level of ordinary cells with one spawn, from which its default agent can walk to all that it can stand on, and
/// back. The same settings give the same level everywhere. Throws `std::invalid_argument` for an amount out of range.
Level generateLand(const Grid& grid, const LandSettings& settings, const Progress& progress = {});

/// Replaces these cells with such land, which meets the ground around them. It adds the layers that the level lacks,
/// and leaves locked ones alone. Throws `std::length_error` if there is no room for those.
void generateInto(Level& level, const CellSet& cells, const LandSettings& settings, const Progress& progress = {});

} // namespace cairn
