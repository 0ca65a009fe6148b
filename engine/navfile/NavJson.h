#pragma once

#include "engine/io/JsonWriter.h"
#include "engine/io/Progress.h"
#include "engine/navfile/NavSet.h"

namespace cairn {

inline constexpr int navJsonVersion = 1;

/// Writes the navigation file as JSON. Equal sets give equal bytes.
void writeNavJson(const NavSet& set, const JsonWriter::Sink& sink, const Progress& progress = {});

} // namespace cairn
