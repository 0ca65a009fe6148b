#pragma once

#include "editor/headless/import/SourceKeys.h"
#include "editor/headless/import/grids/Ldtk.h"

namespace cairn {

/// Whether entities with this identifier get the kind "spawn".
bool isLdtkSpawn(const std::string& identifier);

/// A kind for each of the project's entities but its spawns. The source has its markers and areas.
std::vector<Kind> ldtkKinds(const JsonField& definitions, const Source& source, SourceKeys& keys);

} // namespace cairn
