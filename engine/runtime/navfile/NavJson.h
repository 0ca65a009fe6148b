#pragma once

#include "engine/runtime/navfile/NavSet.h"
#include "engine/runtime/support/JsonWriter.h"
#include "engine/runtime/support/Progress.h"

namespace cairn {

inline constexpr int navJsonVersion = 2; ///< the newest

/// Writes the navigation file as JSON. Equal sets give equal bytes.
void writeNavJson(const NavSet& set, const JsonWriter::Sink& sink, const Progress& progress = {});

} // namespace cairn
