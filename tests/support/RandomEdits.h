#pragma once

#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "tests/support/RandomLevel.h"

namespace cairn::test {

/// Builds, digs, raises, stacks and repaints, by giving a few cells another's column or none; and moves links, of which
/// some cost nothing.
inline void editGroundAtRandom(Level& level, Random& random) {
    for (int count = random.between(1, 4); count > 0; --count) {
        const ColumnView model = level.columns.at(randomPlace(random, level.grid).cell());
        const Column column = random.chance(25) ? Column() : Column(model.begin(), model.end());
        const CellRect box = CellRect::of(randomPlace(random, level.grid).cell()).grown(random.chance(20) ? 2 : 0);
        level.columns.edit(CellSet(box.clipped(level.grid.bounds())), [&](Cell, Column& cell) { cell = column; });
    }
    if (!random.chance(30)) return;
    level.links.clear();
    for (int count = random.between(0, 3); count > 0; --count)
        level.links.push_back({"link " + std::to_string(count), randomPlace(random, level.grid),
                               randomPlace(random, level.grid), 10.0 * std::max(0, random.between(-3, 9)),
                               random.chance(50)});
}

} // namespace cairn::test
