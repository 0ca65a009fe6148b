#include "engine/authoring/level/ColumnBands.h"

namespace cairn {

ColumnMap columnsFromBands(ChunkLayout layout, const Progress& progress, const FillBand& fill) {
    std::vector<ColumnMap::ChunkPtr> chunks(layout.count());
    inParallel(layout.down(), progress, [&](const WorkPart& part) {
        const CellRect band = bandOf(layout, part.index);
        ColumnMapBuilder builder(band.width(), band.height());
        fill(part, band, builder);
        std::ranges::copy(builder.finish().chunks(), chunks.begin() + layout.chunkOf({0, band.top}));
    });
    // A plain stretch shares one chunk from band to band too.
    for (std::size_t first = layout.across(); first < chunks.size(); first += layout.across())
        if (*chunks[first] == *chunks[first - 1])
            std::replace(&chunks[first], &chunks[first] + layout.across(), ColumnMap::ChunkPtr(chunks[first]),
                         chunks[first - 1]);
    return {layout, std::move(chunks)};
}

} // namespace cairn
