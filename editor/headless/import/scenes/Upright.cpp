#include "editor/headless/import/scenes/Upright.h"

namespace cairn {
namespace {

/// A level is wider than it is high, and has more floor than it has wall that faces one way.
bool clearlyHasZUp(const SceneFile& scene) {
    SceneCorner least{0, 1e30F, 1e30F}, most{0, -1e30F, -1e30F};
    double facingY = 0, facingZ = 0;
    for (const SceneTriangle& triangle : scene.triangles) {
        const auto& [a, b, c] = triangle.corners;
        const double ux = b.x - a.x, uy = b.y - a.y, uz = b.z - a.z, vx = c.x - a.x, vy = c.y - a.y, vz = c.z - a.z;
        const double alongX = uz * vy - uy * vz, alongY = uy * vx - ux * vy, alongZ = ux * vz - uz * vx;
        if (alongY > std::hypot(alongX, alongZ)) facingY += alongY;
        if (alongZ > std::hypot(alongX, alongY)) facingZ += alongZ;
        least = {0, std::min({least.y, a.y, b.y, c.y}), std::min({least.z, a.z, b.z, c.z})};
        most = {0, std::max({most.y, a.y, b.y, c.y}), std::max({most.z, a.z, b.z, c.z})};
    }
    return facingZ > 2 * facingY && most.z - least.z > 2 * (most.y - least.y);
}

} // namespace

UpAxis standUpright(SceneFile& scene, std::optional<UpAxis> chosen) {
    const UpAxis up = chosen ? *chosen : scene.up ? *scene.up : clearlyHasZUp(scene) ? UpAxis::Z : UpAxis::Y;
    if (up == UpAxis::Y) return up;
    if (!chosen)
        scene.notes.emplace_back(scene.up ? "The file says that Z is up, so exports have Blender's axes."
                                          : "By its shape it was taken to have Z up; --up y says that Y is.");
    const auto turn = [](SceneCorner& corner) { corner = {corner.x, -corner.z, corner.y}; };
    for (SceneTriangle& triangle : scene.triangles)
        std::ranges::for_each(triangle.corners, turn);
    for (auto& [name, at] : scene.emptyNodes)
        turn(at);
    return up;
}

} // namespace cairn
