#pragma once

#include "editor/headless/import/scenes/SceneFile.h"

namespace cairn {

/// Gives the source a value for each name of a material or a node that has faces, and a layer for the materials with
/// the most floor. Returns `SceneGeometry::parts`.
std::vector<std::vector<std::uint32_t>> addSceneValues(SceneFile& scene, Source& source);

} // namespace cairn
