#include "tests/bench/GeneratedLevel.h"

namespace cairn::bench {
namespace {

/// From 0 to 1, and unrelated for any two arguments.
double scatter(int x, int y, unsigned salt) {
    std::uint32_t bits = static_cast<unsigned>(x) * 0x9E3779B1U ^ static_cast<unsigned>(y) * 0x85EBCA77U ^ salt << 20;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6DU;
    bits = (bits ^ bits >> 12) * 0x297A2D39U;
    return (bits ^ bits >> 15) / 0x1p32;
}

/// From 0 to 1, rising and falling over about `wavelength` cells.
double swell(Cell cell, int wavelength, unsigned salt) {
    const int x = cell.x / wavelength, y = cell.y / wavelength;
    const double across = 1.0 * cell.x / wavelength - x, down = 1.0 * cell.y / wavelength - y;
    return std::lerp(std::lerp(scatter(x, y, salt), scatter(x + 1, y, salt), across),
                     std::lerp(scatter(x, y + 1, salt), scatter(x + 1, y + 1, salt), across), down);
}

Column plainColumn(Cell cell) {
    constexpr int room = 32, door = 4;
    const auto isWall = [&](int across, int along, unsigned salt) {
        const double choice = scatter(cell.x / room, cell.y / room, salt);
        const int fromDoor = along % room - 1 - static_cast<int>(choice * room * 1.15); // some walls have no door
        return across % room == 0 && (fromDoor < 0 || fromDoor >= door);
    };
    const bool pillar = scatter(cell.x / 2, cell.y / 2, 3) < 0.04;
    if (pillar || isWall(cell.x, cell.y, 1) || isWall(cell.y, cell.x, 2)) return {};
    return {groundSpan(0)};
}

Column terrainColumn(Cell cell) {
    const double wetness = swell(cell, 24, 4);
    LayerMask layers = layerMask(wetness > 0.82 ? 'w' : wetness > 0.62 ? 'm' : 'g');
    if (std::abs(swell(cell, 64, 5) - 0.5) < 0.012) layers |= layerMask('r');
    const double plateau = swell(cell, 40, 7);
    const int cliff = plateau < 0.7 ? 0 : swell(cell, 12, 8) < 0.5 ? 2 : 3;
    return {groundSpan(static_cast<int>(swell(cell, 48, 6) * 10) + cliff, layers)};
}

} // namespace

Level generatedLevel(Landscape landscape, int side) {
    Level level(Grid{landscape == Landscape::HexTerrain ? Shape::HexOddR : Shape::Square8, side, side});
    if (landscape != Landscape::Plain) {
        level.layers = {{'g', "grass", 5}, {'m', "mud", 30}, {'w', "water", 0, true}, {'r', "road", 0}};
        level.blur = {.radius = 2, .edgePenalty = 10};
    }
    ColumnMapBuilder columns(side, side);
    level.grid.bounds().forEach(
        [&](Cell cell) { columns.append(landscape == Landscape::Plain ? plainColumn(cell) : terrainColumn(cell)); });
    level.columns = columns.finish();
    return level;
}

Level withMaze(Level level) {
    level.layers.push_back({'W', "thin wall", 0, true});
    level.layers.push_back({'D', "thin door", 5});
    level.columns.edit(CellSet(level.grid.bounds()), [](Cell cell, Column& column) {
        const std::uint64_t mixed =
            (cell.x * 0x9E3779B97F4A7C15 ^ cell.y * 0xC2B2AE3D27D4EB4F) * 0xD6E8FEB86659FD93 >> 40;
        if (column.empty() || mixed % 25 == 0) return;
        column[0].barriers = Barriers().with({static_cast<int>(mixed >> 8 & 1), mixed % 25 == 1 ? 'D' : 'W'});
    });
    return level;
}

} // namespace cairn::bench
