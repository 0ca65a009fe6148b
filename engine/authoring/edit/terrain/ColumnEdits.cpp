#include "engine/authoring/edit/terrain/ColumnEdits.h"

namespace cairn {

int FloorChoice::floorIn(ColumnView column) const {
    const int floor = visibleFloor(column, slice);
    if (floor < 0) return -1;
    const bool cut = isCut(column[floor], slice);
    if (nearZ) return floorAt(column.first(cut ? floor : floor + 1), nearZ);
    return cut ? -1 : floor;
}

void setSurfaceHeight(Column& column, int floor, int height) {
    Span& span = column[floor];
    const int thickness = span.bottom == bedrock ? 0 : span.top - span.bottom;
    const int lowest = (floor > 0 ? column[floor - 1].top + 1 : -maxHeight) + thickness;
    const int highest = floor + 1 < std::ssize(column) ? column[floor + 1].bottom - 1 : maxHeight;
    span.top = clampedHeight(std::clamp(height, lowest, highest));
    if (span.bottom != bedrock) span.bottom = clampedHeight(span.top - thickness);
}

void layDeck(Column& column, int bottom, int top, LayerMask layers) {
    Span deck{clampedHeight(bottom), clampedHeight(top), layers};
    if (deck.bottom >= deck.top) return;
    Column result;
    for (const Span& span : column) {
        if (span.top < deck.bottom || span.bottom > deck.top) {
            result.push_back(span);
            continue;
        }
        deck.bottom = std::min(deck.bottom, span.bottom);
        if (span.top > deck.top) deck = {deck.bottom, span.top, span.layers};
        deck.barriers = span.barriers;
    }
    result.insert(std::ranges::upper_bound(result, deck.top, {}, &Span::top), deck);
    if (result.size() <= maxFloors) column = std::move(result);
}

void carveGap(Column& column, int bottom, int top, LayerMask layers) {
    const std::int16_t low = clampedHeight(bottom), high = clampedHeight(top);
    if (low >= high) return;
    Column result;
    for (const Span& span : column) {
        if (span.top <= low || span.bottom >= high) {
            result.push_back(span);
            continue;
        }
        if (span.bottom < low)
            result.emplace_back(span.bottom, low, layers, span.top > high ? Barriers() : span.barriers);
        if (span.top > high) result.emplace_back(high, span.top, span.layers, span.barriers);
    }
    if (result.size() <= maxFloors) column = std::move(result);
}

bool isWellFormed(ColumnView column) {
    int below = bedrock - 1;
    for (const Span& span : column) {
        const bool inRange = std::abs(span.top) <= maxHeight && (span.bottom == bedrock || span.bottom >= -maxHeight);
        if (!inRange || span.bottom <= below || span.top <= span.bottom) return false;
        below = span.top;
    }
    return column.size() <= maxFloors;
}

} // namespace cairn
