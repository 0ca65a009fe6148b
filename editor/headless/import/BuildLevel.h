#pragma once

#include "editor/headless/import/Mapping.h"
#include "editor/headless/import/ReadSource.h"

namespace cairn {

/// The level that a source and a mapping make, with no record of either. Warnings are added to `notes`.
/// Throws `FileError` if it would need more than 52 layers.
Level buildLevel(const LoadedSource& source, const Mapping& written, std::vector<std::string>& notes,
                 const Progress& progress = {});

/// "nothing is blocked…" or "everything is blocked…" where that is so and suggests that the walls were misread.
/// Then the source's doubts that the level has not settled; by themselves they start "the walls are in doubt:". It
/// is the first of `buildLevel`'s notes.
std::string wallAlarm(const LoadedSource& source, const Level& level);

} // namespace cairn
