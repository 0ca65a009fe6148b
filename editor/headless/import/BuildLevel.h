#pragma once

#include "editor/headless/import/Mapping.h"
#include "editor/headless/import/ReadSource.h"

namespace cairn {

/// The level that a source and a mapping make, with no record of either. Warnings are added to `notes`.
/// Throws `FileError` if it would need more than 52 layers.
Level buildLevel(const LoadedSource& source, const Mapping& mapping, std::vector<std::string>& notes,
                 const Progress& progress = {});

} // namespace cairn
