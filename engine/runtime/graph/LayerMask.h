#pragma once

#include <bit>
#include <cstdint>

namespace cairn {

/// A set of terrain layers. A layer's bit follows from its key, so reordering layers touches no cell.
using LayerMask = std::uint64_t;
inline constexpr int maxLayers = 52;

/// -1 unless the key is an ASCII letter.
constexpr int layerBit(char key) {
    if (key >= 'a' && key <= 'z') return key - 'a';
    return key >= 'A' && key <= 'Z' ? key - 'A' + 26 : -1;
}

constexpr char layerKey(int bit) {
    return static_cast<char>(bit < 26 ? 'a' + bit : 'A' + bit - 26);
}

constexpr LayerMask layerMask(char key) {
    const int bit = layerBit(key);
    return bit < 0 ? 0 : LayerMask{1} << bit;
}

template <class Visit>
void forEachLayerBit(LayerMask mask, Visit&& visit) {
    for (; mask != 0; mask &= mask - 1)
        visit(std::countr_zero(mask));
}

} // namespace cairn
