#pragma once

#include "engine/authoring/level/Barriers.h"
#include "engine/runtime/graph/LayerMask.h"
#include "engine/runtime/graph/Moves.h"
#include "engine/runtime/grid/Chunks.h"

#include <span>
#include <utility>
#include <vector>

namespace cairn {

/// The bottom of a span that is solid all the way down.
inline constexpr std::int16_t bedrock = -32768;

/// What each layer becomes, by its bit.
using LayerMapping = std::array<LayerMask, maxLayers>;

/// Solid from `bottom` up to `top`. Its top is a surface, which carries the layers and the barriers.
struct Span {
    Span() = default;
    Span(std::int16_t from, std::int16_t to, LayerMask paint = 0, Barriers walls = {})
        : bottom(from), top(to), barriers(walls), layers(paint) {}

    std::int16_t bottom = bedrock;
    std::int16_t top = 0;
    Barriers barriers;
    LayerMask layers = 0;

    LayerMask layersUsed() const { return layers | barriers.layers(); }
    bool sameGround(const Span& other) const {
        return bottom == other.bottom && top == other.top && layers == other.layers;
    }

    /// A layer that becomes none goes, with its barriers.
    void remap(const LayerMapping& becomes) {
        forEachLayerBit(std::exchange(layers, 0), [&](int bit) { layers |= becomes[bit]; });
        barriers = barriers.changed([&](Barrier barrier) -> std::optional<Barrier> {
            const LayerMask now = becomes[layerBit(barrier.key)];
            if (now == 0) return std::nullopt;
            return Barrier{barrier.side, layerKey(std::countr_zero(now)), barrier.oneWay};
        });
    }

    bool operator==(const Span&) const = default;
};

/// Spans from the lowest up, with air between them; at most `maxFloors`.
using Column = std::vector<Span>;
using ColumnView = std::span<const Span>;

inline std::int16_t clampedHeight(int height) {
    return static_cast<std::int16_t>(std::clamp(height, -maxHeight, maxHeight));
}

inline Span groundSpan(int top, LayerMask layers = 0) {
    return {bedrock, clampedHeight(top), layers};
}

inline Gap gapAbove(ColumnView column, std::size_t floor) {
    return {column[floor].top, floor + 1 < column.size() ? column[floor + 1].bottom : sky};
}

/// The floor that a place's `z` names, or -1 in an empty column.
inline int floorAt(ColumnView column, std::optional<int> z) {
    return floorNearest(static_cast<int>(column.size()), z, [&](int floor) { return column[floor].top; });
}

/// The span seen from above once all over the slice is cut away, or -1. Painting and picking both ask here.
inline int visibleFloor(ColumnView column, std::optional<int> slice) {
    int floor = static_cast<int>(column.size()) - 1;
    while (slice && floor >= 0 && column[floor].bottom >= *slice)
        --floor;
    return floor;
}

/// Whether the slice runs through the span, so that it shows its inside and not its surface.
inline bool isCut(const Span& span, std::optional<int> slice) {
    return slice && span.top > *slice;
}

} // namespace cairn
