#pragma once

#include <cairn/Types.h>

#include <cmath>
#include <cstdint>
#include <limits>

namespace cairn {

/// Costs are whole thousandths, so that every sum is exact on every thread and in every loader.
using Cost = std::int64_t;
inline constexpr Cost costScale = 1000;
inline constexpr Cost sideLength = 10 * costScale;
inline constexpr Cost noCost = std::numeric_limits<Cost>::max() / 4;

/// Penalties are whole hundredths.
using Penalty = std::int32_t;
inline constexpr Penalty penaltyScale = 100;

// The range of a terrain's penalty, as designers write it.
inline constexpr double lowestPenalty = -9;
inline constexpr double highestPenalty = 100000; ///< also bounds the edge penalty and the surcharges

// An agent's, in cells a second.
inline constexpr double lowestSpeed = 0.01;
inline constexpr double highestSpeed = 100;

inline Cost toCost(double value) {
    return std::llround(value * costScale);
}

inline Penalty toPenalty(double value) {
    return static_cast<Penalty>(std::lround(value * penaltyScale));
}

constexpr double costValue(Cost cost) {
    return static_cast<double>(cost) / costScale;
}

constexpr double penaltyValue(Penalty penalty) {
    return static_cast<double>(penalty) / penaltyScale;
}

/// length × (1 + (penalty at the start + penalty at the end) / 20)
constexpr Cost crossingCost(Cost length, Penalty from, Penalty to) {
    constexpr Cost unit = Cost{20} * penaltyScale;
    return (length * (unit + from + to) + unit / 2) / unit;
}

/// The same by either way of counting.
constexpr Cost crossingCost(Costs rule, Cost length, Penalty from, Penalty to) {
    return crossingCost(length, rule == Costs::Enter ? to : from, to);
}

} // namespace cairn
