#include "tests/engine/runtime/crowd/CrowdScenes.h"

#include "engine/authoring/levelfile/LevelFile.h"
#include "tests/support/Levels.h"
#include "tests/support/RandomLevel.h"

namespace cairn::test {

LevelBuilder levelOfPicture(const std::vector<std::string>& rows, double bodyRadius, Shape shape) {
    LevelBuilder builder(shape, static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    builder.setAgent("agent", {{.bodyRadius = bodyRadius}});
    for (int y = 0; y < builder.height(); ++y)
        for (int x = 0; x < builder.width(); ++x)
            if (rows[y][x] == '#') builder.setColumn({x, y}, {});
    return builder;
}

Navigation navigationOfRows(const std::vector<std::string>& rows, const Mobility& agent, Shape shape) {
    Level level = levelFromRows(rows, shape);
    level.agents[0].mobility = agent;
    return LevelBuilder::fromText(levelText(level)).bake();
}

std::vector<Place> blockOf(CellRect cells) {
    std::vector<Place> places;
    cells.forEach([&](Cell cell) { places.push_back({cell.x, cell.y}); });
    return places;
}

CrowdScene swapping(std::vector<std::string> picture, const std::vector<Place>& places) {
    CrowdScene scene{std::move(picture), {}};
    for (const Place& place : places) {
        const Place mirrored{static_cast<int>(scene.picture.front().size()) - 1 - place.x, place.y};
        scene.trips.emplace_back(place, mirrored);
        scene.trips.emplace_back(mirrored, place);
    }
    return scene;
}

std::vector<std::string> twoRooms(int length, int gap) {
    std::vector<std::string> rows(15);
    for (int y = 0; y < 15; ++y)
        rows[y] = std::string(14, '.') + std::string(length, y >= 7 && y < 7 + gap ? '.' : '#') + std::string(14, '.');
    return rows;
}

CrowdScene randomScene(int seed, int units) {
    constexpr int width = 26, height = 20;
    Random random(seed);
    CrowdScene scene{std::vector(height, std::string(width, '#')), {}};
    std::vector<Place> floor;
    const auto dig = [&](int x, int y) {
        if (std::exchange(scene.picture[y][x], '.') == '#') floor.push_back({x, y});
    };
    for (int part = 0; part < 7; ++part) {
        Cell at{random.between(2, width - 3), random.between(2, height - 3)};
        const Cell end = floor.empty() ? at : random.pick(floor).cell();
        // Each part is a room, or a dead end.
        if (part < 2 || random.chance(50))
            CellRect{at.x - random.between(1, 2), at.y - random.between(1, 2), at.x + 3, at.y + 3}.forEach(
                [&](Cell cell) { dig(cell.x, cell.y); });
        for (; at.x != end.x; at.x += at.x < end.x ? 1 : -1)
            dig(at.x, at.y);
        for (; at.y != end.y; at.y += at.y < end.y ? 1 : -1)
            dig(at.x, at.y);
    }
    std::vector<Place> starts = floor, goals = floor;
    const auto take = [&](std::vector<Place>& places) {
        std::swap(random.pick(places), places.back());
        const Place taken = places.back();
        places.pop_back();
        return taken;
    };
    for (int idle = units / 5; idle > 0; --idle) {
        const Place place = take(starts);
        std::erase(goals, place);
        scene.trips.emplace_back(place, place);
    }
    const Place shared = take(goals);
    while (std::ssize(scene.trips) < units)
        scene.trips.emplace_back(take(starts), seed % 3 == 0 && random.chance(40) ? shared : take(goals));
    return scene;
}

} // namespace cairn::test
