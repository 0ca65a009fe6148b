#pragma once

// What the lattice of cells' centres meets of a scene.

#include "engine/authoring/scene/Voxelise.h"

#include <numeric>

namespace cairn {

/// A face on the upright line through a cell's centre.
struct FaceHit {
    enum class Facing : std::uint8_t { Down, Steep, Gentle };

    std::uint32_t cell = 0;
    float z = 0;
    std::uint32_t triangle = 0;
    Facing facing = Facing::Down;
};

/// A steep face between a cell's centre and that of the neighbour at one of its first sides.
struct FaceCut {
    std::uint32_t cell = 0;
    float low = 0;
    float high = 0;
    std::uint8_t side = 0;
    bool isFarther = false; ///< it is nearer to the neighbour
};

/// Samples, each cell's together.
template <class Sample>
class SamplesByCell {
public:
    SamplesByCell(const std::vector<Sample>& samples, std::size_t cells) : starts_(cells + 2), sorted_(samples.size()) {
        for (const Sample& sample : samples)
            ++starts_[sample.cell + 2];
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        for (const Sample& sample : samples)
            sorted_[starts_[sample.cell + 1]++] = sample;
    }

    std::span<Sample> of(std::size_t cell) {
        return {sorted_.data() + starts_[cell], sorted_.data() + starts_[cell + 1]};
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<Sample> sorted_;
};

struct SceneSamples {
    SamplesByCell<FaceHit> hits;
    SamplesByCell<FaceCut> cuts;
};

SceneSamples sampleScene(const Grid& grid, std::span<const SceneTriangle> triangles, const VoxelRules& rules,
                         const Progress& progress);

/// For each triangle, a number that it shares with all those that are joined to it by their corners.
std::vector<std::uint32_t> bodiesOf(std::span<const SceneTriangle> triangles, const Progress& progress);

} // namespace cairn
