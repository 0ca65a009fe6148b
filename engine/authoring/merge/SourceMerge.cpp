#include "engine/authoring/merge/SourceMerge.h"

#include "engine/authoring/merge/Alignment.h"

namespace cairn {

MergeReport bringInSource(Level& level, Level earlier, Level later, Cell at) {
    // A source that shrinks takes its cells away, but the level keeps its size, and so its coordinates.
    const Margins grown = marginsFor(earlier.grid, later.grid, at);
    Margins padding;
    for (const auto side : Margins::sides)
        padding.*side = std::max(0, -(grown.*side));
    earlier.resized = level.resized - marginsFor(earlier.grid, level.grid, level.source.value().origin);
    later.resized = earlier.resized + grown;
    resizeLevel(later, padding);
    MergeReport merged = bringIn(level, std::move(earlier), std::move(later), Incoming::Source);
    if (merged.layersLeftOut) throw std::invalid_argument("with its new layers the level would have more than 52");
    Cell& origin = level.source.value().origin;
    origin = {origin.x - at.x, origin.y - at.y};
    return merged;
}

} // namespace cairn
