#include "engine/runtime/tables/Kernels.h"

#include "tests/support/RandomLevel.h"
#include "tests/support/Seeds.h"
#include "tests/support/TestRegistry.h"

namespace cairn::test {

/// Every instruction set that this processor has, against plain loops.
class KernelsTest : public QObject {
    Q_OBJECT

    using Weights = std::vector<Weight>;

    static Weights randomWeights(Random& random, std::size_t count) {
        Weights weights(count);
        for (Weight& weight : weights)
            weight = random.chance(50) ? noWeight : (random.chance(50) ? heaviest - 99 : 0) + random.between(0, 99);
        return weights;
    }

    static void relax(Weight& target, Weight one, Weight other) {
        target = std::min(target, clampedWeight(one + other));
    }

private slots:
    void sumsAreTheLeast_data() { addSeeds(20); }
    void sumsAreTheLeast() {
        QFETCH(int, seed);
        Random random(seed);
        const std::size_t rows = random.between(1, 11), inner = random.between(1, 4), width = 8 * (1 + seed % 12);
        const std::size_t ragged = random.between(1, static_cast<int>(width));
        Weights left = randomWeights(random, rows * width), right = randomWeights(random, inner * width);
        const Weights start = randomWeights(random, rows * width);
        Weights product = start, gathered = start, lowered = start;
        std::vector<RowOffer> offers;
        for (std::uint32_t k = 0; k < inner; ++k)
            offers.push_back({k, left[k]});
        for (std::size_t i = 0; i < rows; ++i) {
            for (std::size_t j = 0; j < width; ++j) {
                for (std::size_t k = 0; k < inner; ++k)
                    relax(product[i * width + j], left[i * width + k], right[k * width + j]);
                relax(gathered[i], left[i * width + j], right[j]);
                if (j < ragged) relax(lowered[i * width + j], left[i * width + j], 0);
            }
        }
        for (const Kernels& kernels : availableKernels()) {
            Weights found = start;
            kernels.multiply({found.data(), width}, {left.data(), width}, {right.data(), width}, rows, inner, width);
            QCOMPARE(found, product);
            found = start;
            kernels.takeOffers(found.data(), {right.data(), width}, offers);
            QVERIFY(std::ranges::equal(std::span(found).first(width), std::span(product).first(width)));
            found = start;
            kernels.gather(found.data(), {left.data(), width}, right.data(), rows, width);
            QCOMPARE(found, gathered);
            found = start;
            kernels.lower({found.data(), width}, {left.data(), width}, rows, ragged);
            QCOMPARE(found, lowered);
            QCOMPARE(kernels.least(start.data(), width), std::ranges::min(std::span(start).first(width)));
        }
    }

    void sweepsAndSpreadsFindTheLeastCosts_data() { addSeeds(8); }
    void sweepsAndSpreadsFindTheLeastCosts() {
        QFETCH(int, seed);
        Random random(seed);
        constexpr std::size_t nodes = sweepWidth;
        std::vector<RowOffer> arcs;
        std::vector<std::uint32_t> firstArcs{0};
        Weights blank(nodes * nodes, noWeight);
        for (std::size_t node = 0; node < nodes; ++node)
            blank[node * nodes + node] = 0;
        Weights least = blank;
        for (std::size_t node = 0; node < nodes; ++node) {
            for (int count = random.between(0, 3); count > 0; --count) {
                arcs.push_back({static_cast<std::uint32_t>(random.between(0, nodes - 1)),
                                random.chance(10) ? heaviest : static_cast<Weight>(random.between(0, 9))});
                relax(least[node * nodes + arcs.back().row], arcs.back().cost, 0);
            }
            firstArcs.push_back(static_cast<std::uint32_t>(arcs.size()));
        }
        for (std::size_t via = 0; via < nodes; ++via)
            for (std::size_t i = 0; i < nodes * nodes; ++i)
                relax(least[i], least[i / nodes * nodes + via], least[via * nodes + i % nodes]);
        const Weights sources = randomWeights(random, nodes);
        Weights spread(nodes, noWeight);
        for (std::size_t i = 0; i < nodes * nodes; ++i)
            relax(spread[i % nodes], sources[i / nodes], least[i]);
        for (const Kernels& kernels : availableKernels()) {
            Weights found = blank, kept = sources, reached(nodes);
            kernels.sweep({found.data(), nodes}, firstArcs, arcs.data());
            QCOMPARE(found, least);
            kernels.spread(reached.data(), kept.data(), {least.data(), nodes}, nodes);
            QCOMPARE(reached, spread);
        }
    }
};

CAIRN_TEST(KernelsTest);

} // namespace cairn::test

#include "KernelsTest.moc"
