#pragma once

#include "editor/headless/import/SourceKeys.h"
#include "editor/headless/import/grids/Ldtk.h"

namespace cairn {

/// A kind for each of the project's entities but its spawns. The source has its markers and areas.
std::vector<Kind> ldtkKinds(const JsonField& definitions, const Source& source, SourceKeys& keys);

} // namespace cairn
