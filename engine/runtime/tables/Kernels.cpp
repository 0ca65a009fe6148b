#include "engine/runtime/tables/Kernels.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>

#if defined(__GNUC__) && defined(__x86_64__)
#define CAIRN_AVX2 __attribute__((target("avx2")))
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace cairn {
namespace {

namespace portable {

void relax(Weight* target, const Weight* row, Weight base, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i)
        target[i] = std::min(target[i], base + row[i]);
}

void relaxAndMark(Weight* target, std::uint32_t* marks, const Weight* row, Weight base, std::uint32_t mark,
                  std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        marks[i] = base + row[i] < target[i] ? mark : marks[i];
        target[i] = std::min(target[i], base + row[i]);
    }
}

std::int32_t greatestDifference(const std::int32_t* a, const std::int32_t* b, std::size_t count, bool eitherWay) {
    std::int32_t greatest = 0;
    for (std::size_t i = 0; i < count; ++i)
        greatest = std::max(greatest, eitherWay ? std::abs(a[i] - b[i]) : a[i] - b[i]);
    return greatest;
}

void relaxBlock(Weight* target, const Weight* rows, const Weight* bases, std::size_t count) {
    std::array<Weight, kernelBlock> least{};
    std::copy_n(target, kernelBlock, least.begin());
    for (std::size_t row = 0; row < count; ++row)
        relax(least.data(), rows + row * kernelBlock, bases[row], kernelBlock);
    std::ranges::copy(least, target);
}

} // namespace portable

#ifdef CAIRN_AVX2
// NOLINTBEGIN(portability-simd-intrinsics): chosen at run time, beside the portable loops.
namespace avx2 {

constexpr std::size_t lanes = 8;

CAIRN_AVX2 inline __m256i load(const void* from) {
    return _mm256_loadu_si256(static_cast<const __m256i*>(from));
}

CAIRN_AVX2 inline void store(void* to, __m256i value) {
    _mm256_storeu_si256(static_cast<__m256i*>(to), value);
}

/// All ones in the lanes from `used` on.
CAIRN_AVX2 inline __m256i lanesPast(std::size_t used) {
    static constexpr std::array<std::int32_t, 2 * lanes> ramp{0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1, -1, -1, -1, -1, -1};
    return load(ramp.data() + lanes - std::min(used, lanes));
}

CAIRN_AVX2 void relax(Weight* target, const Weight* row, Weight base, std::size_t count) {
    const __m256i bases = _mm256_set1_epi32(static_cast<int>(base));
    std::size_t i = 0;
    for (; i + lanes <= count; i += lanes)
        store(target + i, _mm256_min_epu32(load(target + i), _mm256_add_epi32(bases, load(row + i))));
    const __m256i rest = _mm256_or_si256(_mm256_add_epi32(bases, load(row + i)), lanesPast(count - i));
    store(target + i, _mm256_min_epu32(load(target + i), rest));
}

CAIRN_AVX2 void relaxAndMark(Weight* target, std::uint32_t* marks, const Weight* row, Weight base, std::uint32_t mark,
                             std::size_t count) {
    const __m256i bases = _mm256_set1_epi32(static_cast<int>(base)), fresh = _mm256_set1_epi32(static_cast<int>(mark));
    for (std::size_t i = 0; i < count; i += lanes) {
        const __m256i old = load(target + i);
        const __m256i least =
            _mm256_min_epu32(old, _mm256_or_si256(_mm256_add_epi32(bases, load(row + i)), lanesPast(count - i)));
        store(target + i, least);
        store(marks + i, _mm256_blendv_epi8(fresh, load(marks + i), _mm256_cmpeq_epi32(old, least)));
    }
}

CAIRN_AVX2 std::int32_t greatestDifference(const std::int32_t* a, const std::int32_t* b, std::size_t count,
                                           bool eitherWay) {
    __m256i greatest = _mm256_setzero_si256();
    for (std::size_t i = 0; i < count; i += lanes) {
        const __m256i difference =
            _mm256_andnot_si256(lanesPast(count - i), _mm256_sub_epi32(load(a + i), load(b + i)));
        greatest = _mm256_max_epi32(greatest, eitherWay ? _mm256_abs_epi32(difference) : difference);
    }
    __m128i half = _mm_max_epi32(_mm256_castsi256_si128(greatest), _mm256_extracti128_si256(greatest, 1));
    half = _mm_max_epi32(half, _mm_shuffle_epi32(half, 0x4E));
    return _mm_cvtsi128_si32(_mm_max_epi32(half, _mm_shuffle_epi32(half, 0xB1)));
}

CAIRN_AVX2 void relaxBlock(Weight* target, const Weight* rows, const Weight* bases, std::size_t count) {
    static_assert(kernelBlock == 4 * lanes);
    __m256i a = load(target), b = load(target + lanes), c = load(target + 2 * lanes), d = load(target + 3 * lanes);
    for (std::size_t row = 0; row < count; ++row, rows += kernelBlock) {
        const __m256i base = _mm256_set1_epi32(static_cast<int>(bases[row]));
        a = _mm256_min_epu32(a, _mm256_add_epi32(base, load(rows)));
        b = _mm256_min_epu32(b, _mm256_add_epi32(base, load(rows + lanes)));
        c = _mm256_min_epu32(c, _mm256_add_epi32(base, load(rows + 2 * lanes)));
        d = _mm256_min_epu32(d, _mm256_add_epi32(base, load(rows + 3 * lanes)));
    }
    store(target, a);
    store(target + lanes, b);
    store(target + 2 * lanes, c);
    store(target + 3 * lanes, d);
}

} // namespace avx2
// NOLINTEND(portability-simd-intrinsics)
#endif

#ifdef __wasm_simd128__
namespace simd128 {

constexpr std::size_t lanes = 4;

/// All ones in the lanes from `used` on.
inline v128_t lanesPast(std::size_t used) {
    static constexpr std::array<std::int32_t, 2 * lanes> ramp{0, 0, 0, 0, -1, -1, -1, -1};
    return wasm_v128_load(ramp.data() + lanes - std::min(used, lanes));
}

inline v128_t sum(v128_t bases, const Weight* row) {
    return wasm_i32x4_add(bases, wasm_v128_load(row));
}

void relax(Weight* target, const Weight* row, Weight base, std::size_t count) {
    const v128_t bases = wasm_u32x4_splat(base);
    const auto lower = [](Weight* at, v128_t offers) {
        wasm_v128_store(at, wasm_u32x4_min(wasm_v128_load(at), offers));
    };
    // Two vectors a turn, as the padding allows: rows are short, and the branches cost as much as the sums.
    for (; count > 2 * lanes; count -= 2 * lanes, target += 2 * lanes, row += 2 * lanes) {
        lower(target, sum(bases, row));
        lower(target + lanes, sum(bases, row + lanes));
    }
    lower(target, wasm_v128_or(sum(bases, row), lanesPast(count)));
    lower(target + lanes, wasm_v128_or(sum(bases, row + lanes), lanesPast(count - std::min(count, lanes))));
}

void relaxAndMark(Weight* target, std::uint32_t* marks, const Weight* row, Weight base, std::uint32_t mark,
                  std::size_t count) {
    const v128_t bases = wasm_u32x4_splat(base), fresh = wasm_u32x4_splat(mark);
    const auto lower = [&](std::size_t i, v128_t offers) {
        const v128_t old = wasm_v128_load(target + i), least = wasm_u32x4_min(old, offers);
        wasm_v128_store(target + i, least);
        wasm_v128_store(marks + i, wasm_v128_bitselect(wasm_v128_load(marks + i), fresh, wasm_i32x4_eq(old, least)));
    };
    std::size_t i = 0;
    for (; i + lanes <= count; i += lanes)
        lower(i, sum(bases, row + i));
    lower(i, wasm_v128_or(sum(bases, row + i), lanesPast(count - i)));
}

std::int32_t greatestDifference(const std::int32_t* a, const std::int32_t* b, std::size_t count, bool eitherWay) {
    v128_t greatest = wasm_i32x4_splat(0);
    for (std::size_t i = 0; i < count; i += lanes) {
        const v128_t difference =
            wasm_v128_andnot(wasm_i32x4_sub(wasm_v128_load(a + i), wasm_v128_load(b + i)), lanesPast(count - i));
        greatest = wasm_i32x4_max(greatest, eitherWay ? wasm_i32x4_abs(difference) : difference);
    }
    greatest = wasm_i32x4_max(greatest, wasm_i32x4_shuffle(greatest, greatest, 2, 3, 0, 1));
    return std::max(wasm_i32x4_extract_lane(greatest, 0), wasm_i32x4_extract_lane(greatest, 1));
}

void relaxBlock(Weight* target, const Weight* rows, const Weight* bases, std::size_t count) {
    std::array<v128_t, kernelBlock / lanes> least{};
    std::memcpy(least.data(), target, sizeof least);
    for (std::size_t row = 0; row < count; ++row, rows += kernelBlock) {
        const v128_t base = wasm_u32x4_splat(bases[row]);
#pragma unroll
        for (std::size_t part = 0; part < kernelBlock / lanes; ++part)
            least[part] = wasm_u32x4_min(least[part], sum(base, rows + part * lanes));
    }
    std::memcpy(target, least.data(), sizeof least);
}

} // namespace simd128
#endif

} // namespace

const Kernels& portableKernels() {
    static constexpr Kernels kernels{portable::relax, portable::relaxAndMark, portable::greatestDifference,
                                     portable::relaxBlock};
    return kernels;
}

const Kernels& fastestKernels() {
#ifdef CAIRN_AVX2
    static constexpr Kernels kernels{avx2::relax, avx2::relaxAndMark, avx2::greatestDifference, avx2::relaxBlock};
    return __builtin_cpu_supports("avx2") ? kernels : portableKernels();
#elif defined(__wasm_simd128__)
    static constexpr Kernels kernels{simd128::relax, simd128::relaxAndMark, simd128::greatestDifference,
                                     simd128::relaxBlock};
    return kernels;
#else
    return portableKernels();
#endif
}

} // namespace cairn
