#include "engine/runtime/tables/Kernels.h"

#include "engine/runtime/support/Prefetch.h"
#include "engine/runtime/tables/Lanes.h"

#if defined(__GNUC__) && defined(__x86_64__)
#include <cpuid.h>
#endif

namespace cairn {
namespace {

/// The loops for registers of `Count` weights.
template <std::size_t Count>
struct Loops {
    using Register = Lanes<Count>;
    /// For what is left of a row.
    using Narrow = Loops<std::min<std::size_t>(Count, rowAlignment)>;
    static constexpr std::size_t count = Count;

    CAIRN_INLINE static Weight leastOf(const Weight* weights, std::size_t width) {
        Register least, offer;
        least.fill(noWeight);
        for (std::size_t column = 0; column < width; column += Count) {
            offer.load(weights + column);
            least.lowerTo(offer.weights);
        }
        return least.least();
    }

    CAIRN_INLINE static void lower(WeightRows target, WeightRows source, std::size_t rows, std::size_t width) {
        if constexpr (Count > 1) {
            if (width < Count) return Loops<Count / 2>::lower(target, source, rows, width);
        }
        Register least, offer;
        // The last register of a row may overlap the one before it.
        for (std::size_t i = 0; i < rows; ++i) {
            for (std::size_t next = 0; next < width; next += Count) {
                const std::size_t column = std::min(next, width - Count);
                least.load(target[i] + column);
                offer.load(source[i] + column);
                least.lowerTo(offer.weights);
                least.store(target[i] + column);
            }
        }
    }

    template <std::size_t Rows, std::size_t Across>
    CAIRN_INLINE static void multiplyPatch(WeightRows target, WeightRows left, WeightRows right, std::size_t inner) {
        Register least[Rows][Across], onward[Across], base;
        CAIRN_UNROLL for (std::size_t i = 0; i < Rows * Across; ++i) least[i / Across][i % Across].load(
            target[i / Across] + i % Across * Count);
        for (std::size_t k = 0; k < inner; ++k) {
            CAIRN_UNROLL for (std::size_t j = 0; j < Across; ++j) onward[j].load(right[k] + j * Count);
            CAIRN_UNROLL for (std::size_t i = 0; i < Rows; ++i) {
                base.fill(left[i][k]);
                CAIRN_UNROLL for (std::size_t j = 0; j < Across; ++j) least[i][j].lowerToSum(base, onward[j]);
            }
        }
        CAIRN_UNROLL for (std::size_t i = 0; i < Rows * Across; ++i) {
            least[i / Across][i % Across].clamp();
            least[i / Across][i % Across].store(target[i / Across] + i % Across * Count);
        }
    }

    /// Does as many whole strips as fit from `column` on, and moves it past them.
    template <std::size_t Across>
    CAIRN_INLINE static void multiplyStrips(WeightRows target, WeightRows left, WeightRows right, std::size_t rows,
                                            std::size_t inner, std::size_t width, std::size_t& column) {
        for (; column + Across * Count <= width; column += Across * Count) {
            const WeightRows strip{right.first + column, right.stride};
            std::size_t i = 0;
            for (; i + 4 <= rows; i += 4)
                multiplyPatch<4, Across>({target[i] + column, target.stride}, {left[i], left.stride}, strip, inner);
            for (; i < rows; ++i)
                multiplyPatch<1, Across>({target[i] + column, target.stride}, {left[i], left.stride}, strip, inner);
        }
    }

    CAIRN_INLINE static void multiply(WeightRows target, WeightRows left, WeightRows right, std::size_t rows,
                                      std::size_t inner, std::size_t width) {
        std::size_t column = 0;
        multiplyStrips<2>(target, left, right, rows, inner, width, column);
        Narrow::template multiplyStrips<Count / Narrow::count>(target, left, right, rows, inner, width, column);
        Narrow::template multiplyStrips<1>(target, left, right, rows, inner, width, column);
    }

    template <std::size_t Across>
    CAIRN_INLINE static void takeOffersInStrips(Weight* target, WeightRows table, std::span<const RowOffer> offers,
                                                std::size_t& column) {
        for (; column + Across * Count <= table.stride; column += Across * Count) {
            Register least[Across], base;
            CAIRN_UNROLL for (std::size_t j = 0; j < Across; ++j) least[j].load(target + column + j * Count);
            for (const RowOffer& offer : offers) {
                base.fill(offer.cost);
                CAIRN_UNROLL for (std::size_t j = 0; j < Across; ++j) least[j].lowerToSum(base, table[offer.row] +
                                                                                                    column + j * Count);
            }
            CAIRN_UNROLL for (std::size_t j = 0; j < Across; ++j) {
                least[j].clamp();
                least[j].store(target + column + j * Count);
            }
        }
    }

    CAIRN_INLINE static void takeOffers(Weight* target, WeightRows table, std::span<const RowOffer> offers) {
        std::size_t column = 0;
        takeOffersInStrips<4>(target, table, offers, column);
        Narrow::template takeOffersInStrips<1>(target, table, offers, column);
    }

    CAIRN_INLINE static void spreadRow(Weight* target, Weight* sources, WeightRows table, std::size_t row) {
        if (target[row] <= sources[row]) {
            sources[row] = noWeight;
            return;
        }
        Register least, base;
        base.fill(sources[row]);
        for (std::size_t column = 0; column < table.stride; column += Count) {
            least.load(target + column);
            least.lowerToSum(base, table[row] + column);
            least.store(target + column);
        }
    }

    /// Outwards from the cheapest source, which is the likeliest to make others needless.
    CAIRN_INLINE static void spread(Weight* target, Weight* sources, WeightRows table, std::size_t nodes) {
        Register none;
        none.fill(noWeight);
        for (std::size_t column = 0; column < table.stride; column += Count)
            none.store(target + column);
        const auto cheapest =
            static_cast<std::size_t>(std::find(sources, sources + nodes, leastOf(sources, table.stride)) - sources);
        for (std::size_t row = cheapest; row < nodes; ++row)
            spreadRow(target, sources, table, row);
        for (std::size_t row = cheapest; row-- > 0;)
            spreadRow(target, sources, table, row);
        for (std::size_t column = 0; column < table.stride; column += Count) {
            Register least;
            least.load(target + column);
            least.clamp();
            least.store(target + column);
        }
    }

    template <std::size_t Rows>
    CAIRN_INLINE static void gatherRows(Weight* target, WeightRows table, const Weight* sources, std::size_t width) {
        Register least[Rows], source;
        CAIRN_UNROLL for (std::size_t i = 0; i < Rows; ++i) least[i].fill(noWeight);
        for (std::size_t column = 0; column < width; column += Count) {
            source.load(sources + column);
            CAIRN_UNROLL for (std::size_t i = 0; i < Rows; ++i) least[i].lowerToSum(source, table[i] + column);
        }
        CAIRN_UNROLL for (std::size_t i = 0; i < Rows; ++i) target[i] =
            std::min(target[i], clampedWeight(least[i].least()));
    }

    CAIRN_INLINE static void gather(Weight* target, WeightRows table, const Weight* sources, std::size_t rows,
                                    std::size_t width) {
        std::size_t i = 0;
        for (; i + 4 <= rows; i += 4) {
            for (std::size_t ahead = i + 8; ahead < std::min(i + 12, rows); ++ahead)
                prefetch(table[ahead], width * sizeof(Weight));
            gatherRows<4>(target + i, {table[i], table.stride}, sources, width);
        }
        for (; i < rows; ++i)
            gatherRows<1>(target + i, {table[i], table.stride}, sources, width);
    }

    /// Lowers `unchanged` if a cost changes.
    CAIRN_INLINE static void sweepNode(WeightRows costs, std::size_t node, std::span<const RowOffer> arcs,
                                       Register& unchanged) {
        constexpr std::size_t across = sweepWidth / Count;
        Register least[across], base;
        CAIRN_UNROLL for (std::size_t j = 0; j < across; ++j) least[j].load(costs[node] + j * Count);
        for (const RowOffer& arc : arcs) {
            base.fill(arc.cost);
            CAIRN_UNROLL for (std::size_t j = 0; j < across; ++j) least[j].lowerToSum(base, costs[arc.row] + j * Count);
        }
        CAIRN_UNROLL for (std::size_t j = 0; j < across; ++j) {
            base.load(costs[node] + j * Count);
            least[j].clamp();
            unchanged.lowerTo(noWeight - (base.weights - least[j].weights));
            least[j].store(costs[node] + j * Count);
        }
    }

    CAIRN_INLINE static void sweep(WeightRows costs, std::span<const std::uint32_t> firstArcs, const RowOffer* arcs) {
        const std::size_t nodes = firstArcs.size() - 1;
        Register unchanged;
        for (bool backwards = false;; backwards = !backwards) {
            unchanged.fill(noWeight);
            for (std::size_t i = 0; i < nodes; ++i) {
                const std::size_t node = backwards ? nodes - 1 - i : i;
                sweepNode(costs, node, {arcs + firstArcs[node], arcs + firstArcs[node + 1]}, unchanged);
            }
            if (unchanged.least() == noWeight) return;
        }
    }
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a name and an attribute.
#define CAIRN_KERNELS(name, lanes, attribute)                                                                          \
    namespace name {                                                                                                   \
    attribute Weight least(const Weight* weights, std::size_t width) {                                                 \
        return Loops<lanes>::Narrow::leastOf(weights, width);                                                          \
    }                                                                                                                  \
    attribute void lower(WeightRows target, WeightRows source, std::size_t rows, std::size_t width) {                  \
        Loops<lanes>::Narrow::lower(target, source, rows, width);                                                      \
    }                                                                                                                  \
    attribute void multiply(WeightRows target, WeightRows left, WeightRows right, std::size_t rows, std::size_t inner, \
                            std::size_t width) {                                                                       \
        Loops<lanes>::multiply(target, left, right, rows, inner, width);                                               \
    }                                                                                                                  \
    attribute void takeOffers(Weight* target, WeightRows table, std::span<const RowOffer> offers) {                    \
        Loops<lanes>::takeOffers(target, table, offers);                                                               \
    }                                                                                                                  \
    attribute void spread(Weight* target, Weight* sources, WeightRows table, std::size_t count) {                      \
        Loops<lanes>::Narrow::spread(target, sources, table, count);                                                   \
    }                                                                                                                  \
    attribute void gather(Weight* target, WeightRows table, const Weight* sources, std::size_t rows,                   \
                          std::size_t width) {                                                                         \
        Loops<lanes>::Narrow::gather(target, table, sources, rows, width);                                             \
    }                                                                                                                  \
    attribute void sweep(WeightRows costs, std::span<const std::uint32_t> firstArcs, const RowOffer* arcs) {           \
        Loops<lanes>::sweep(costs, firstArcs, arcs);                                                                   \
    }                                                                                                                  \
    constexpr Kernels kernels{least, lower, multiply, takeOffers, spread, gather, sweep};                              \
    }
// NOLINTEND(bugprone-macro-parentheses)

#ifdef __GNUC__
CAIRN_KERNELS(portable, 4, )
#else
CAIRN_KERNELS(portable, 1, )
#endif

#if defined(__GNUC__) && defined(__x86_64__)
CAIRN_KERNELS(avx2, 8, [[gnu::target("avx2")]])
CAIRN_KERNELS(avx512, 16, [[gnu::target("avx512f,avx512vl")]])

/// Whether the processor has these features, and the system saves these registers. Zig's runtime lacks what
/// `__builtin_cpu_supports` needs.
[[gnu::target("xsave")]] bool canUse(unsigned features, unsigned registers) {
    unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
    return __get_cpuid(1, &eax, &ebx, &ecx, &edx) != 0 && (ecx & bit_OSXSAVE) != 0 &&
           (__builtin_ia32_xgetbv(0) & registers) == registers &&
           __get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx) != 0 && (ebx & features) == features;
}
#endif

} // namespace

std::vector<Kernels> availableKernels() {
    std::vector<Kernels> all{portable::kernels};
#if defined(__GNUC__) && defined(__x86_64__)
    if (canUse(bit_AVX2, 0x06)) all.push_back(avx2::kernels);
    if (canUse(bit_AVX512F | bit_AVX512VL, 0xE6)) all.push_back(avx512::kernels);
#endif
    return all;
}

const Kernels& fastestKernels() {
    static const Kernels fastest = availableKernels().back();
    return fastest;
}

} // namespace cairn
