#pragma once

// For `Kernels.cpp` alone. All is inlined there, into functions that are compiled for one instruction set each.

#include "engine/runtime/tables/Weights.h"

#include <cstring>

#ifdef __GNUC__
#define CAIRN_INLINE [[gnu::always_inline]] inline
#define CAIRN_UNROLL _Pragma("GCC unroll 16")
#else
#define CAIRN_INLINE inline
#define CAIRN_UNROLL
#endif

namespace cairn {

template <std::size_t Count>
struct WeightVector {
#ifdef __GNUC__
    using Type [[gnu::vector_size(Count * sizeof(Weight))]] = Weight;
#endif
};

template <>
struct WeightVector<1> {
    using Type = Weight;
};

template <class Vector>
CAIRN_INLINE void fillVector(Vector& vector, Weight weight) {
    vector = Vector{} + weight;
}

#if defined(__GNUC__) && defined(__x86_64__)
// g++ settles how to fill a vector before it inlines, and without the instruction set it would go lane by lane.
[[gnu::target("avx2")]] inline void fillVector(WeightVector<8>::Type& vector, Weight weight) {
    vector = WeightVector<8>::Type{} + weight;
}

[[gnu::target("avx512f,avx512vl")]] inline void fillVector(WeightVector<16>::Type& vector, Weight weight) {
    vector = WeightVector<16>::Type{} + weight;
}
#endif

/// Some weights in one register.
template <std::size_t Count>
struct Lanes {
    using Vector = typename WeightVector<Count>::Type;
    Vector weights;

    CAIRN_INLINE void fill(Weight weight) { fillVector(weights, weight); }
    CAIRN_INLINE void load(const Weight* from) { std::memcpy(&weights, from, sizeof weights); }
    CAIRN_INLINE void store(Weight* to) const { std::memcpy(to, &weights, sizeof weights); }

    CAIRN_INLINE void lowerTo(const Vector& offer) {
        const Vector own = weights, other = offer;
        weights = other < own ? other : own;
    }
    CAIRN_INLINE void lowerToSum(const Lanes& one, const Lanes& other) { lowerTo(one.weights + other.weights); }
    CAIRN_INLINE void lowerToSum(const Lanes& one, const Weight* other) {
        Lanes loaded;
        loaded.load(other);
        lowerToSum(one, loaded);
    }

    /// No weight may be above `noWeight`.
    CAIRN_INLINE void clamp() { lowerTo(((weights + 1) >> 1 & (heaviest + 1)) | heaviest); }

    CAIRN_INLINE Weight least() const {
        if constexpr (Count == 1) {
            return weights;
        } else {
            Lanes<Count / 2> low, high;
            std::memcpy(&low.weights, &weights, sizeof low.weights);
            std::memcpy(&high.weights, reinterpret_cast<const char*>(&weights) + sizeof low.weights,
                        sizeof low.weights);
            low.lowerTo(high.weights);
            return low.least();
        }
    }
};

} // namespace cairn
