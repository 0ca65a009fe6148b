#pragma once

#include "engine/authoring/level/Level.h"

#include <random>

namespace cairn::test {

/// Gives the same numbers with every standard library, which the standard's distributions do not.
class Random {
public:
    explicit Random(int seed) : engine_(static_cast<unsigned>(seed)) {}

    /// Both ends are included.
    int between(int lowest, int highest) { return lowest + static_cast<int>(engine_() % (highest - lowest + 1)); }
    bool chance(int percent) { return between(1, 100) <= percent; }
    template <class Items>
    auto& pick(Items& items) {
        return items[between(0, static_cast<int>(items.size()) - 1)];
    }

private:
    std::mt19937 engine_;
};

Column randomColumn(Random& random, const Level& level);
/// On the map, with or without a height.
Place randomPlace(Random& random, const Grid& grid);
Agent randomAgent(Random& random, const std::string& name);
Link randomLink(Random& random, const Level& level);

/// Patches of terrain, terraces, decks and holes, with two agents, links and blur. Six seeds in a row give all shapes.
Level randomLevel(int seed, int width = 16, int height = 14);

/// On a random side, where there is a surface.
void addRandomBarrier(Random& random, Level& level);
/// A random level with barriers too, whose agents may leap and pay to turn, and whose costs may be those of entering.
Level randomTacticsLevel(int seed, int width = 16, int height = 14);
/// Six seeds give `randomLevel`, the next six `randomTacticsLevel`, and so on.
Level randomLevelOfEitherKind(int seed, int width = 16, int height = 14);

} // namespace cairn::test
