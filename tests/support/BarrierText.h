#pragma once

#include "engine/authoring/level/Level.h"

#include <QStringList>

namespace cairn::test {

/// A level's barriers row by row, each with its height, as in "w 0,0,0|1,0; d 1,0,4>0,0".
inline QString barrierText(const Level& level) {
    QStringList all;
    level.grid.bounds().forEach([&](Cell cell) {
        for (const Span& span : level.columns.at(cell))
            span.barriers.forEach([&](Barrier barrier) {
                const Cell other = level.grid.neighbour(cell, barrier.side);
                all << QString::asprintf("%c %d,%d,%d%c%d,%d", barrier.key, cell.x, cell.y, span.top,
                                         barrier.oneWay ? '>' : '|', other.x, other.y);
            });
    });
    return all.join("; ");
}

} // namespace cairn::test
