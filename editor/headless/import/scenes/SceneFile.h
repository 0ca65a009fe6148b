#pragma once

#include "editor/headless/import/Source.h"

namespace cairn {

/// A 3D file with its nodes' transforms applied. It is in the scene's units, or in metres if the file says how long
/// those are, with the scene's Y as `z` and its Z as `y`.
struct SceneFile {
    struct Material {
        std::string name;
        std::string color; ///< empty if it has none of its own
    };

    struct Node {
        std::string name;
        std::optional<std::uint32_t> parent; ///< the nearest that has a name
    };
    /// One mesh, where one node puts it.
    struct Part {
        std::uint32_t material = 0;
        std::optional<std::uint32_t> node;
    };

    std::vector<Material> materials;
    std::vector<Node> nodes;
    std::vector<Part> parts;
    std::vector<SceneTriangle> triangles; ///< a material is an index into `parts`
    std::vector<bool> isCollision;        ///< for each triangle, by the name of its mesh or node
    std::vector<std::pair<std::string, SceneCorner>> emptyNodes;
    std::vector<std::filesystem::path> alsoRead;
    std::vector<std::string> notes;
    std::optional<UpAxis> up; ///< if the file or its format says
    bool statesUnit = false;
};

/// Seen from above. It is negative if the triangle looks down.
inline double upwardArea(const SceneTriangle& triangle) {
    const auto& [a, b, c] = triangle.corners;
    return (static_cast<double>(b.y - a.y) * (c.x - a.x) - static_cast<double>(b.x - a.x) * (c.y - a.y)) / 2;
}

/// OBJ, glTF, GLB or FBX. Throws `FileError`.
SceneFile readSceneFile(const SourceRequest& request);

} // namespace cairn
