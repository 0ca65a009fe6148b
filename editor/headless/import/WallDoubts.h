#pragma once

#include "editor/headless/import/WallNames.h"

#include <set>

namespace cairn {

/// What only a format's reader knows of the evidence.
struct WallEvidence {
    std::map<std::string, std::string> parallaxLayers = {}; ///< those that were kept, each with what made it a wall
    std::set<std::string> solidMarkers = {};                ///< each stands in a wall of its own
};

/// Adds to `Source::doubts` wherever a guess disagrees with other evidence. What the designer chose is not in doubt.
void doubtWalls(Source& source, const WallNames& names, const WallEvidence& evidence);

/// Ends `what` with the flags that settle the name either way.
std::string withSettlingFlags(const std::string& what, const std::string& name);
/// For a layer that is left out.
std::string parallaxNote(const std::string& layer);

/// By a value's number in a plane.
std::vector<bool> blockedValues(const Source& source);

} // namespace cairn
