#pragma once

// What the lattice of cells' centres meets of a scene.

#include "engine/authoring/scene/Voxelise.h"

namespace cairn {

/// A face on the upright line through a cell's centre.
struct FaceHit {
    enum class Facing : std::uint8_t { Down, Steep, Gentle };

    std::uint32_t cell = 0; ///< its index in its band
    float z = 0;
    std::uint32_t triangle = 0;
    Facing facing = Facing::Down;
};

/// A steep face between a cell's centre and that of the neighbour at one of its first sides.
struct FaceCut {
    int x = 0;
    float low = 0;
    float high = 0;
    std::uint8_t side = 0;
    bool isFarther = false; ///< it is nearer to the neighbour
};

/// What one pass over the triangles finds.
struct SceneOutline {
    std::vector<std::vector<FaceCut>> cuts;        ///< for each row, by `x`
    std::vector<std::vector<std::uint32_t>> faces; ///< for each row of chunks, the triangles that may lie over it
};

/// Throws `std::length_error` for more samples than a level should take.
void limitSamples(std::size_t count);

SceneOutline outlineScene(const Grid& grid, std::span<const SceneTriangle> triangles, const VoxelRules& rules,
                          const Progress& progress);

/// The hits in one band of cells. Its memory is used again for the next.
class BandHits {
public:
    void sample(const Grid& grid, CellRect band, std::span<const SceneTriangle> triangles,
                std::span<const std::uint32_t> faces, const VoxelRules& rules, const Progress& progress);
    std::size_t count() const { return found_.size(); }
    std::span<FaceHit> of(std::size_t cell) {
        return {sorted_.data() + starts_[cell], sorted_.data() + starts_[cell + 1]};
    }

private:
    std::vector<FaceHit> found_;
    std::vector<FaceHit> sorted_;
    std::vector<std::uint32_t> starts_;
};

/// For each triangle, a number that it shares with all those that are joined to it by their corners.
std::vector<std::uint32_t> bodiesOf(std::span<const SceneTriangle> triangles, const Progress& progress);

} // namespace cairn
