// Caves: a little game that makes its own level. It digs until no chamber is cut off, sends a miner for the gold, and
// leaves the level for the editor. It exits with 1 if Cairn gives a wrong answer.

#include "Cave.h"

#include <cairn/Crowd.h>

#include <algorithm>
#include <iostream>

namespace caves {
namespace {

constexpr cairn::Place entrance{2, 2, 0};
constexpr cairn::Place gold{69, 21, 0};

void expect(bool holds, const std::string& what) {
    if (!holds) throw std::runtime_error("expected that " + what);
}

cairn::FoundPath wayToGold(const Cave& cave, const cairn::Navigation& navigation) {
    cairn::FoundPath path = navigation.navigator("miner").findPath(entrance, gold, {.smooth = false});
    const std::optional<int> steps = cave.stepsBetween(entrance.cell(), gold.cell());
    expect((path.status == cairn::PathStatus::Ok) == steps.has_value(), "there is a path just when there is a way");
    expect(!steps || path.cost == 10 * *steps, "the path is the shortest");
    return path;
}

/// The largest chamber that the miner cannot get to.
std::optional<cairn::Cell> findIsland(cairn::LevelBuilder& level) {
    const std::vector<cairn::LevelProblem> problems = level.problems();
    const auto island = std::ranges::find(problems, "island", &cairn::LevelProblem::kind);
    return island == problems.end() ? std::nullopt : std::optional(island->spot.cell());
}

cairn::Cell nearestReached(const cairn::Navigation& navigation, cairn::Cell cell) {
    const cairn::Place place{cell.x, cell.y, 0};
    return navigation.navigator().findPath(entrance, place, {.partial = true}).points.back().spot.cell();
}

/// Gives the seconds that he takes.
double sendMiner(const cairn::Navigation& navigation) {
    constexpr double frame = 1.0 / 60;
    cairn::Crowd crowd(navigation);
    crowd.moveTo(crowd.add("miner", entrance), gold);
    for (int frames = 1;; ++frames)
        for (const cairn::UnitEvent& event : crowd.step(frame)) {
            expect(event.kind != cairn::UnitEventKind::Blocked, "the miner gets through");
            if (event.kind == cairn::UnitEventKind::Arrived) return frames * frame;
        }
}

void play(const std::filesystem::path& folder) {
    Cave cave(72, 24, 7);
    cairn::LevelBuilder& level = cave.level();
    for (const cairn::Place& place : {entrance, gold})
        cave.dig(place.cell(), place.cell());
    level.setMarker("entrance", entrance, "spawn");
    level.setMarker("gold", gold);
    level.setRoute("haul", {gold, entrance}, {.tolerance = 100});
    expect(!level.exportTo(folder / "caves.cairnnav"), "a level with a broken route is not exported");

    while (const auto island = findIsland(level)) {
        expect(!cave.stepsBetween(entrance.cell(), *island), "an island is cut off");
        const cairn::Cell start = nearestReached(level.bake(), *island);
        cave.dig(start, *island);
        const bool found = wayToGold(cave, level.bake()).status == cairn::PathStatus::Ok;
        std::cout << "dug from (" << start.x << ", " << start.y << ") to (" << island->x << ", " << island->y << ")"
                  << (found ? "; the gold can be reached\n" : "\n");
    }
    expect(level.problems().empty(), "nothing is wrong any more");

    level.save(folder / "caves.cairn");
    expect(level.exportTo(folder / "caves.cairnnav"), "a sound level is exported");
    const cairn::Navigation loaded = cairn::Navigation::open(folder / "caves.cairnnav");
    expect(loaded.levelHash() == cairn::LevelBuilder::open(folder / "caves.cairn").bake().levelHash(),
           "both files hold the same level");
    const cairn::FoundPath path = wayToGold(cave, loaded);
    cave.print(path.points);
    std::cout << "The miner reaches the gold after " << sendMiner(loaded) << " s, at a cost of " << path.cost << ".\n";
}

} // namespace
} // namespace caves

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: caves OUTPUT-FOLDER\n";
        return 2;
    }
    try {
        caves::play(argv[1]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "caves: " << error.what() << '\n';
        return 1;
    }
}
