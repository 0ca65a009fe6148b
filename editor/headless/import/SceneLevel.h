#pragma once

#include "editor/headless/import/Mapping.h"
#include "editor/headless/import/ReadSource.h"

namespace cairn {

/// Gives a level, which has the mapping's layers, the ground of a 3D scene, an agent of human size and the scene's own
/// coordinates. Throws `FileError`.
void buildScene(Level& level, const LoadedSource& source, const Mapping& mapping, const Progress& progress);

} // namespace cairn
