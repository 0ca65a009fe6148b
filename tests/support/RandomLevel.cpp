#include "tests/support/RandomLevel.h"

#include "engine/authoring/level/Identity.h"
#include "tests/support/Levels.h"

namespace cairn::test {

Column randomColumn(Random& random, const Level& level) {
    const auto someLayers = [&] {
        LayerMask mask = 0;
        for (int count = random.between(0, 2); count > 0; --count)
            mask |= layerMask(random.pick(level.layers).key);
        return mask;
    };
    if (random.chance(8)) return {};
    const int ground = random.chance(50) ? 0 : random.between(-2, 4);
    Column column{groundSpan(ground, someLayers())};
    while (column.size() < 3 && random.chance(30)) {
        const int bottom = column.back().top + random.between(1, 3);
        const int top = bottom + random.between(1, 2);
        column.emplace_back(clampedHeight(bottom), clampedHeight(top), someLayers());
    }
    return column;
}

Place randomPlace(Random& random, const Grid& grid) {
    Place place{random.between(0, grid.width - 1), random.between(0, grid.height - 1)};
    if (random.chance(60)) place.z = random.between(-1, 4);
    return place;
}

Agent randomAgent(Random& random, const std::string& name) {
    Agent agent{name};
    Mobility& mobility = agent.mobility;
    mobility.height = random.between(1, 3);
    mobility.step = random.between(0, std::min(2, mobility.height));
    mobility.jump = random.between(0, 4);
    mobility.drop = random.between(0, 5);
    mobility.stepCost = random.between(0, 2) * 1.5;
    mobility.jumpCost = random.between(0, 30);
    mobility.dropCost = random.between(0, 10);
    mobility.radius = random.chance(30) ? random.between(1, 2) : 0;
    if (random.chance(40)) agent.layers["water"] = random.between(0, 12);
    if (random.chance(20)) agent.layers["mud"] = std::nullopt;
    return agent;
}

Link randomLink(Random& random, const Level& level) {
    Link link{unusedName(level.links, "link"), randomPlace(random, level.grid), randomPlace(random, level.grid),
              static_cast<double>(random.between(0, 120)), random.chance(40)};
    if (random.chance(30)) link.agents = std::vector{random.pick(level.agents).name};
    return link;
}

Level randomLevel(int seed, int width, int height) {
    Random random(seed);
    Level level = flatLevel(width, height, static_cast<Shape>(seed % shapeNames.size()));
    level.grid.corners = static_cast<Corners>(random.between(0, 2));
    if (random.chance(40)) level.grid.diagonalCost = random.between(10, 20);
    if (random.chance(50)) findNamed(level.layers, "road")->penalty = 0;
    if (random.chance(60)) level.blur = {random.between(0, 4), random.between(0, 2) * 6.0};
    level.agents.push_back(randomAgent(random, "other"));
    for (int patches = width * height / 12; patches > 0; --patches) {
        const Cell corner = randomPlace(random, level.grid).cell();
        const CellRect patch{corner.x, corner.y, corner.x + random.between(1, 5), corner.y + random.between(1, 5)};
        const Column fill = randomColumn(random, level);
        level.columns.edit(CellSet(patch), [&](Cell, Column& column) { column = fill; });
    }
    for (int count = random.between(-2, 3); count > 0; --count)
        level.links.push_back(randomLink(random, level));
    giveIds(level);
    return level;
}

void addRandomBarrier(Random& random, Level& level) {
    const Cell cell = randomPlace(random, level.grid).cell();
    const Barrier barrier{random.between(0, level.grid.sideCount() - 1), random.pick(level.layers).key,
                          random.chance(25)};
    const ColumnView old = level.columns.at(cell);
    if (old.empty()) return;
    Column column(old.begin(), old.end());
    Span& span = random.pick(column);
    span.barriers = span.barriers.with(barrier);
    level.columns.set(cell, column);
}

Level randomTacticsLevel(int seed, int width, int height) {
    Random random(seed + 1000);
    Level level = randomLevel(seed, width, height);
    findNamed(level.layers, "water")->low = random.chance(70);
    level.grid.costs = random.chance(40) ? Costs::Enter : Costs::Mean;
    for (int count = 1 + width * height / random.between(4, 30); count > 0; --count)
        addRandomBarrier(random, level);
    for (Agent& agent : level.agents) {
        agent.mobility.leap = random.between(0, 3);
        agent.mobility.leapCost = random.between(0, 25);
        agent.mobility.turnCost = random.chance(35) ? 3 * random.between(1, 12) : 0;
    }
    return level;
}

Level randomLevelOfEitherKind(int seed, int width, int height) {
    const bool isPlain = seed / shapeNames.size() % 2 == 0;
    return isPlain ? randomLevel(seed, width, height) : randomTacticsLevel(seed, width, height);
}

} // namespace cairn::test
