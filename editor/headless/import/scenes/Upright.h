#pragma once

#include "editor/headless/import/scenes/SceneFile.h"

namespace cairn {

/// Turns the scene so that `z` is its sky, and gives the axis that was taken for that: the one that is `chosen`, or
/// else the file's, or else what its shape suggests.
UpAxis standUpright(SceneFile& scene, std::optional<UpAxis> chosen);

} // namespace cairn
