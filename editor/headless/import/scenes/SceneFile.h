#pragma once

#include "editor/headless/import/Source.h"

namespace cairn {

/// A 3D file with its nodes' transforms applied. It is in the scene's units, with the scene's Y as `z` and its Z as
/// `y`.
struct SceneFile {
    struct Material {
        std::string name;
        std::string color; ///< empty if it has none of its own
    };

    std::vector<Material> materials;
    std::vector<SceneTriangle> triangles;
    std::vector<bool> isCollision; ///< for each triangle, by the name of its mesh or node
    std::vector<std::pair<std::string, SceneCorner>> emptyNodes;
    std::vector<std::filesystem::path> alsoRead;
    std::vector<std::string> notes;
};

/// OBJ, glTF or GLB. Throws `FileError`.
SceneFile readSceneFile(const SourceRequest& request);

} // namespace cairn
