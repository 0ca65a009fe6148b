#include "engine/authoring/edit/terrain/Noise.h"

// Under other names, since a game that links Cairn may have its own copy.
// NOLINTBEGIN(readability-identifier-naming)
#define stb_perlin_noise3 own_perlin
#define stb_perlin_noise3_seed own_perlin_seed
#define stb_perlin_noise3_internal own_perlin_internal
#define stb_perlin_noise3_wrap_nonpow2 own_perlin_wrap
#define stb_perlin_ridge_noise3 own_perlin_ridge
#define stb_perlin_fbm_noise3 own_perlin_fbm
#define stb_perlin_turbulence_noise3 own_perlin_turbulence
// NOLINTEND(readability-identifier-naming)
#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

namespace cairn {

double noiseAt(Point point, NoiseSeed seed, int octaves, double gain) {
    // The library's own seed has 8 bits, so the rest choose where in its noise the map lies.
    std::uint64_t bits = (std::uint64_t{seed.seed} << 32 | seed.purpose) * 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 29) * 0xBF58476D1CE4E5B9;
    const auto offset = [&](int shift) { return static_cast<double>(bits >> shift & 0xFFFF) / 256; };
    double sum = 0, strength = 1;
    for (int octave = 0; octave < octaves; ++octave, strength *= gain) {
        sum += strength * stb_perlin_noise3_seed(
                              static_cast<float>(point.x + offset(48)), static_cast<float>(point.y + offset(32)),
                              static_cast<float>(offset(16)), 0, 0, 0, static_cast<int>(bits >> 8 & 0xFF) + octave);
        // Turned as well, so that the octaves' lattices do not line up.
        point = {1.6 * point.x - 1.2 * point.y, 1.2 * point.x + 1.6 * point.y};
    }
    return sum;
}

} // namespace cairn
