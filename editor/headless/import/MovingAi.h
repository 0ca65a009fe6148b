#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Reads a map of the Moving AI benchmarks. Throws `FileError`.
Level parseMovingAiMap(std::string_view text, const std::string& fileName, const Progress& progress = {});

} // namespace cairn
