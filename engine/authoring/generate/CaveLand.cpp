#include "engine/authoring/edit/terrain/ColumnEdits.h"
#include "engine/authoring/edit/terrain/Noise.h"
#include "engine/authoring/generate/Landscapes.h"
#include "engine/authoring/generate/NoiseField.h"

namespace cairn {
namespace {

/// Chambers and tunnels on each floor, and straight ramps from one floor to the next.
class CaveMaker {
public:
    CaveMaker(const Grid& grid, const LandSettings& settings, const Progress& progress)
        : grid_(grid), settings_(settings), progress_(progress), box_(grid.bounds()), floors_(2 + settings.height / 40),
          ground_(floors_, std::vector<char>(box_.area(), WallKey)) {}

    ColumnMap make() {
        for (int floor = 0; floor < floors_; ++floor)
            hollow(floor);
        for (int floor = 1; floor < floors_; ++floor)
            addRamps(floor);
        ColumnMapBuilder columns(grid_.width, grid_.height);
        Column column;
        box_.forEach([&](Cell cell) {
            if (cell.x == 0) report(stage(progress_, 0.7, 1), cell.y, grid_.height);
            stack(cell, column);
            columns.append(column);
        });
        return columns.finish();
    }

private:
    struct RampCell {
        int floor = 0; ///< the lower of the two that it joins
        int rise = 0;
    };

    static int heightOf(int floor) { return -caveStorey * floor; }
    char& groundAt(int floor, Cell cell) { return ground_[floor][box_.indexOf(cell)]; }

    void hollow(int floor) {
        const double narrow = settings_.roughness / 100.0;
        const auto noise = [&](Point point, double wavelength, int octaves, std::uint32_t purpose) {
            return noiseAt(point * (1 / wavelength),
                           {settings_.seed, 10 * static_cast<std::uint32_t>(floor + 1) + purpose}, octaves);
        };
        const NoiseField chambers(grid_, 2.5, [&](Point point) { return noise(point, 19, 2, 0); });
        const NoiseField tunnels(grid_, 3, [&](Point point) { return noise(point, 27, 1, 1); });
        const NoiseField crossings(grid_, 3, [&](Point point) { return noise(point, 36, 1, 2); });
        const NoiseField patches(grid_, 3, [&](Point point) { return noise(point, 9, 1, 3); });
        box_.grown(-1).forEach([&](Cell cell) {
            if (cell.x == 1) report(stage(progress_, 0, 0.7), floor * grid_.height + cell.y, floors_ * grid_.height);
            const Point centre = grid_.centre(cell);
            const double room = chambers.at(centre) - 0.05 - 0.3 * narrow, patch = patches.at(centre);
            const double width = 0.085 - 0.04 * narrow + 0.03 * patch;
            if (room < 0 && std::abs(tunnels.at(centre)) > width && std::abs(crossings.at(centre)) > 0.7 * width)
                return;
            const double depth = room + 0.15 * patch - 0.5 + 0.0045 * settings_.water;
            LandKey key = patch > 0.7 - 0.009 * settings_.plants && settings_.plants > 0 ? MossKey
                          : patch < -0.3                                                 ? MudKey
                          : room > 0.05                                                  ? SandKey
                                                                                         : RockKey;
            if (settings_.water > 0 && depth > 0) key = depth > 0.07 ? WaterKey : ShallowsKey;
            groundAt(floor, cell) = key;
        });
    }

    bool isDry(int floor, Cell cell) {
        return box_.contains(cell) && groundAt(floor, cell) != WallKey && groundAt(floor, cell) != WaterKey;
    }

    /// It is cut through the rock of both floors, so that it bars no way on either.
    bool addRamp(int floor, Cell foot, int side) {
        std::vector<Cell> cells{foot};
        while (std::ssize(cells) <= caveStorey)
            cells.push_back(grid_.neighbour(cells.back(), side));
        if (!isDry(floor, foot) || !isDry(floor - 1, cells.back())) return false;
        for (int rise = 0; rise <= caveStorey; ++rise) {
            const bool isInner = rise > 0 && rise < caveStorey;
            if (ramps_.contains(cells[rise]) ||
                (isInner && (groundAt(floor, cells[rise]) != WallKey || groundAt(floor - 1, cells[rise]) != WallKey)))
                return false;
        }
        for (int rise = 0; rise <= caveStorey; ++rise)
            ramps_[cells[rise]] = {floor, rise};
        return true;
    }

    void addRamps(int floor) {
        constexpr int spacing = 26;
        for (int top = 0; top < grid_.height; top += spacing)
            for (int left = 0; left < grid_.width; left += spacing) {
                bool isAdded = false;
                CellRect{left, top, left + spacing, top + spacing}.clipped(box_).forEach([&](Cell foot) {
                    for (int side = 0; side < grid_.sideCount() && !isAdded; ++side)
                        isAdded = addRamp(floor, foot, (side + left + top / spacing) % grid_.sideCount());
                });
            }
    }

    void stack(Cell cell, Column& column) {
        constexpr int headroom = 4;
        column.assign(1, groundSpan(caveRoof, layerMask(WallKey)));
        for (int floor = 0; floor < floors_; ++floor)
            if (const char key = groundAt(floor, cell); key != WallKey)
                carveGap(column, heightOf(floor) - (key == WaterKey ? 1 : 0), heightOf(floor) + headroom,
                         layerMask(key));
        const auto ramp = ramps_.find(cell);
        if (ramp == ramps_.end() || ramp->second.rise == 0 || ramp->second.rise == caveStorey) return;
        const int step = heightOf(ramp->second.floor) + ramp->second.rise;
        // One to the highest floor is open to the sky, so that it can be seen.
        carveGap(column, step, ramp->second.floor == 1 ? caveRoof : step + headroom, layerMask(RockKey));
    }

    const Grid& grid_;
    const LandSettings& settings_;
    const Progress& progress_;
    CellRect box_;
    int floors_;
    std::vector<std::vector<char>> ground_; ///< a layer's key by floor, the highest first, and by cell
    std::map<Cell, RampCell> ramps_;
};

} // namespace

ColumnMap caveLand(const Grid& grid, const LandSettings& settings, const Progress& progress) {
    return CaveMaker(grid, settings, progress).make();
}

} // namespace cairn
