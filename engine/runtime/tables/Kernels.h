#pragma once

#include <cstddef>
#include <cstdint>

namespace cairn {

/// A cost in a table. Two of them can be added without overflow.
using Weight = std::uint32_t;
inline constexpr Weight noWeight = 0x7FFFFFFF;

/// Arrays that the kernels read or write must go on for this many values past their ends.
inline constexpr std::size_t kernelPadding = 8;

inline constexpr std::size_t kernelBlock = 32;

/// The inner loops of the search tables.
struct Kernels {
    /// target[i] = min(target[i], base + row[i])
    void (*relax)(Weight* target, const Weight* row, Weight base, std::size_t count);
    /// The same, and sets marks[i] to `mark` wherever the target falls.
    void (*relaxAndMark)(Weight* target, std::uint32_t* marks, const Weight* row, Weight base, std::uint32_t mark,
                         std::size_t count);
    /// The greatest a[i] - b[i], or 0 if that is more. With `eitherWay`, of their absolute values.
    std::int32_t (*greatestDifference)(const std::int32_t* a, const std::int32_t* b, std::size_t count, bool eitherWay);
    /// `relax` on `kernelBlock` values, with each of `count` rows that follow each other and its base.
    void (*relaxBlock)(Weight* target, const Weight* rows, const Weight* bases, std::size_t count);
};

const Kernels& portableKernels();
/// With AVX2 if this processor has it. The results are the same.
const Kernels& fastestKernels();

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace cairn
