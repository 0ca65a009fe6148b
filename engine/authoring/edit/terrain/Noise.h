#pragma once

#include "engine/runtime/grid/Point.h"

#include <cstdint>

namespace cairn {

struct NoiseSeed {
    std::uint32_t seed = 0;
    std::uint32_t purpose = 0; ///< each gives other noise from the same seed
};

/// Perlin noise with bumps about 1 wide, mostly within ±0.6. Each octave is twice as fine, and has `gain` of the last
/// one's strength.
double noiseAt(Point point, NoiseSeed seed, int octaves = 1, double gain = 0.5);

} // namespace cairn
