#pragma once

#include <QTest>

namespace cairn::test {

/// Makes a test run once for each seed, which it gets by `QFETCH(int, seed)`. A failure then names its seed.
inline void addSeeds(int count) {
    QTest::addColumn<int>("seed");
    for (int seed = 0; seed < count; ++seed)
        QTest::addRow("seed %d", seed) << seed;
}

} // namespace cairn::test
