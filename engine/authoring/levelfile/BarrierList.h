#pragma once

// The list `barriers` of a level file, whose items read `w 3,4|4,4`.

#include "engine/authoring/level/Level.h"
#include "engine/runtime/support/JsonWriter.h"

#include <span>

namespace cairn {

/// Puts each barrier on its surface, or among the strays if it has none. Throws `FileError`.
void readBarriers(std::span<const std::string_view> texts, Level& level, const std::string& fileName);

/// Row by row, with a line for each row that has any.
void writeBarriers(JsonWriter& out, const Level& level, const Progress& progress);

/// A large level may list a million barriers, which would take the JSON parser many times longer than all the rest.
/// So where they are plain texts, this lifts them out.
struct LiftedBarriers {
    std::vector<std::string_view> texts;
    std::string rest; ///< the file with an empty list in their place
};
std::optional<LiftedBarriers> liftBarriers(std::string_view file);

} // namespace cairn
