#pragma once

#include "engine/authoring/level/Level.h"

#include <filesystem>

namespace cairn {

enum class Freshness : std::uint8_t { Current, Stale, Missing, Damaged };
inline constexpr std::array<std::string_view, 4> freshnessNames{"current", "stale", "missing", "damaged"};

struct ExportVerdict {
    Freshness freshness = Freshness::Current;
    std::string reason = {}; ///< names the file; empty if it is current
};

/// Whether a file is what exporting the level would write. The level must be exportable in that format.
ExportVerdict judgeExport(const LevelPtr& level, const std::filesystem::path& file);

} // namespace cairn
