#include "engine/authoring/edit/terrain/Noise.h"
#include "engine/authoring/generate/Landscapes.h"
#include "engine/authoring/generate/NoiseField.h"

namespace cairn {
namespace {

/// Noise gives the heights. Rain then runs down them, and where enough has gathered it cuts a river and its valley.
class OpenLandMaker {
public:
    OpenLandMaker(const Grid& grid, const LandSettings& settings, const Progress& progress)
        : grid_(grid), settings_(settings), progress_(progress), box_(grid.bounds()),
          isIsland_(settings.style == LandStyle::Island), extent_(grid.boxOf(box_)[1]),
          wavelength_(std::clamp(0.45 * std::sqrt(extent_.x * extent_.y), 16.0, 260.0)),
          peak_((0.02 + 0.0028 * settings.height) * wavelength_ + 2 + 0.07 * settings.height) {}

    ColumnMap make() {
        raise();
        drain();
        cutRivers();
        slopeBanks();
        return paint();
    }

private:
    using Index = std::uint32_t;
    static constexpr Index outlet = 0xFFFFFFFF, unseen = outlet - 1;
    static constexpr int fineSteps = 64; ///< to a step of height

    enum class Wet : std::uint8_t { Dry, Sea, Stream, River };

    Cell cellAt(Index index) const {
        return {static_cast<int>(index % grid_.width), static_cast<int>(index / grid_.width)};
    }

    template <class Visit>
    void forEachBeside(Index index, Visit visit) const {
        const Cell cell = cellAt(index);
        for (int side = 0; side < grid_.sideCount(); ++side)
            if (const Cell next = grid_.neighbour(cell, side); box_.contains(next))
                visit(static_cast<Index>(box_.indexOf(next)));
    }

    double noise(Point point, double wavelength, int octaves, std::uint32_t purpose, double gain = 0.5) const {
        return noiseAt(point * (1 / wavelength), {settings_.seed, purpose}, octaves, gain);
    }

    /// Below 0 is under the sea, and about 1 is the highest.
    double elevationAt(Point point) const {
        const double rough = settings_.roughness / 100.0, gain = 0.36 + 0.22 * rough;
        const Point warped = point + Point{noise(point, wavelength_, 2, 1), noise(point, wavelength_, 2, 2)} *
                                         (wavelength_ * (0.1 + 0.4 * rough));
        const double hills = noise(warped, wavelength_, 5, 3, gain);
        const double ridge = std::max(0.0, 1 - 2.2 * std::abs(noise(warped, 1.2 * wavelength_, 4, 4, gain)));
        const double mountains = ridge * ridge * std::clamp(0.55 + 1.6 * hills, 0.0, 1.0);
        if (!isIsland_) return std::max(0.0, 0.3 + 0.4 * hills) + 0.6 * mountains;
        const auto fromMiddle = [&](Point at) { return Point{2 * at.x / extent_.x - 1, 2 * at.y / extent_.y - 1}; };
        const Point away = fromMiddle(warped), plain = fromMiddle(point);
        const double rim = std::max(0.0, std::max(std::abs(plain.x), std::abs(plain.y)) - 0.84);
        const double land = 0.86 - 0.004 * settings_.water - 0.85 * dot(away, away) + 0.55 * hills - 45 * rim * rim;
        return land <= 0 ? land : land * (0.25 + 0.3 * land + 1.0 * mountains);
    }

    void raise() {
        const NoiseField elevation(grid_, std::max(1.0, wavelength_ / 60), [&](Point point) {
            if (point.x == 0) report(stage(progress_, 0, 0.2), point.y, extent_.y);
            return elevationAt(point);
        });
        // Small bumps, which make the rivers meander.
        const NoiseField bumps(grid_, 3, [&](Point point) { return noise(point, 9, 1, 5); });
        fine_.reserve(box_.area());
        box_.forEach([&](Cell cell) {
            const Point centre = grid_.centre(cell);
            const double height = elevation.at(centre) * peak_;
            const double bumpy = height + bumps.at(centre) * 0.7 * std::min(height, 1.0);
            fine_.push_back(
                static_cast<std::uint16_t>(height <= 0 && isIsland_ ? 0 : 1 + fineSteps * std::max(0.0, bumpy)));
            wet_.push_back(fine_.back() == 0 ? Wet::Sea : Wet::Dry);
            heights_.push_back(static_cast<std::int16_t>(fine_.back() == 0 ? 0 : 1 + fine_.back() / fineSteps));
        });
    }

    /// Floods the land from its outlets, always by the lowest cell, so each cell learns where its rain goes.
    void drain() {
        downhill_.assign(fine_.size(), unseen);
        std::vector<std::vector<Index>> byHeight(*std::ranges::max_element(fine_) + 1);
        std::size_t lowest = 0;
        const auto reach = [&](Index index, Index from) {
            downhill_[index] = from;
            byHeight[fine_[index]].push_back(index);
            lowest = std::min<std::size_t>(lowest, fine_[index]);
        };
        for (Index index = 0; index < fine_.size(); ++index) {
            const Cell cell = cellAt(index);
            const bool isOnRim = cell.x == 0 || cell.y == 0 || cell.x == grid_.width - 1 || cell.y == grid_.height - 1;
            if (wet_[index] == Wet::Sea || isOnRim) downhill_[index] = outlet;
        }
        std::vector<Index> rim;
        for (Index index = 0; index < fine_.size(); ++index)
            if (downhill_[index] == outlet)
                (wet_[index] == Wet::Sea || isIsland_ ? byHeight[fine_[index]] : rim).push_back(index);
        // Highlands drain by their lowest edge alone, or each river would leave the map at once.
        std::ranges::stable_sort(rim, {}, [&](Index index) { return fine_[index]; });
        for (std::size_t rank = 0; rank < rim.size(); ++rank)
            rank <= rim.size() / 12 ? reach(rim[rank], outlet) : void(downhill_[rim[rank]] = unseen);
        while (lowest < byHeight.size()) {
            if (byHeight[lowest].empty()) {
                ++lowest;
                continue;
            }
            const Index index = byHeight[lowest].back();
            byHeight[lowest].pop_back();
            if (order_.size() % 65536 == 0) report(stage(progress_, 0.2, 0.5), order_.size(), fine_.size());
            order_.push_back(index);
            forEachBeside(index, [&](Index next) {
                if (downhill_[next] == unseen) reach(next, index);
            });
        }
    }

    void cutRivers() {
        constexpr int fordSpacing = 45, fordLength = 4;
        const double source = settings_.water == 0 ? 1e18
                                                   : (8 + 0.045 * wavelength_ * wavelength_ + 2 * wavelength_) * 60 /
                                                         (10 + settings_.water);
        std::vector<std::uint32_t> rain(fine_.size(), 1);
        std::vector<Index> course;
        std::ranges::reverse(order_);
        for (const Index index : order_) {
            const Index next = downhill_[index];
            if (next != outlet) rain[next] += rain[index];
            if (wet_[index] == Wet::Sea || rain[index] < source) continue;
            if (wet_[index] == Wet::Dry) --heights_[index];
            wet_[index] = Wet::Stream;
            course.push_back(index);
            if (next == outlet || wet_[next] == Wet::Sea) continue;
            heights_[next] = std::min<std::int16_t>(heights_[next] - (wet_[next] == Wet::Dry ? 1 : 0), heights_[index]);
            wet_[next] = Wet::Stream;
        }
        // From the mouths up, so that a wide bed is as low as the lowest part of the river beside it.
        std::vector<std::uint16_t> fromMouth(fine_.size());
        std::ranges::reverse(course);
        for (const Index index : course) {
            if (downhill_[index] != outlet) fromMouth[index] = (fromMouth[downhill_[index]] + 1) % fordSpacing;
            const bool isFord = std::abs(fromMouth[index] - fordSpacing / 2) <= fordLength / 2;
            const double size = rain[index] / source;
            // A small map has no room for broad rivers.
            const double breadth = size * std::min(wavelength_, 100.0), radius = breadth < 160   ? 0
                                                                                 : breadth < 900 ? 1.05
                                                                                                 : 1.8;
            widen(index, radius, radius == 0 || isFord ? Wet::Stream : Wet::River, isFord);
        }
    }

    void widen(Index middle, double radius, Wet wet, bool isFord) {
        const Cell centre = cellAt(middle);
        CellRect::of(centre).grown(2).clipped(box_).forEach([&](Cell cell) {
            const auto index = static_cast<Index>(box_.indexOf(cell));
            if (wet_[index] == Wet::Sea || distance(grid_.centre(cell), grid_.centre(centre)) > radius) return;
            if (wet_[index] == Wet::Dry) heights_[index] = std::min(heights_[index], heights_[middle]);
            if (isFord) fords_.insert(cell);
            if (wet_[index] != Wet::River) wet_[index] = wet;
        });
    }

    /// Lowers the ground until no side is a cliff, from the lowest up.
    void slopeBanks() {
        std::vector<std::vector<Index>> byHeight(*std::ranges::max_element(heights_) + 3);
        for (Index index = 0; index < heights_.size(); ++index)
            byHeight[heights_[index]].push_back(index);
        for (std::size_t height = 0; height + 2 < byHeight.size(); ++height) {
            report(stage(progress_, 0.55, 0.7), height, byHeight.size());
            for (const Index index : std::exchange(byHeight[height], {}))
                forEachBeside(index, [&](Index next) {
                    if (std::cmp_less_equal(heights_[next], height + 1)) return;
                    heights_[next] = static_cast<std::int16_t>(height + 1);
                    byHeight[height + 1].push_back(next);
                });
        }
    }

    LandKey terrainOf(Cell cell, double damp, double patch) const {
        const auto index = static_cast<Index>(box_.indexOf(cell));
        if (wet_[index] == Wet::Stream || (wet_[index] == Wet::River && fords_.contains(cell))) return ShallowsKey;
        if (wet_[index] != Wet::Dry) return WaterKey;
        const double height = std::min(static_cast<double>(fine_[index]) / fineSteps, heights_[index] + 0.5),
                     share = height / peak_ + 0.1 * patch;
        bool isBank = false;
        forEachBeside(index, [&](Index next) { isBank = isBank || wet_[next] == Wet::River; });
        if (isIsland_ && static_cast<double>(fine_[index]) / fineSteps < peak_ * (0.018 + 0.025 * patch) + 0.1)
            return SandKey;
        if (share > 0.88 && settings_.height > 20) return SnowKey;
        if (share > (isIsland_ ? 0.6 : 0.62)) return RockKey;
        if (isBank && patch > 0.05) return MudKey;
        return damp + 0.22 * patch > 0.62 - 0.0106 * settings_.plants && settings_.plants > 0 ? ForestKey : GrassKey;
    }

    ColumnMap paint() const {
        const NoiseField damp(grid_, std::max(1.0, wavelength_ / 40),
                              [&](Point point) { return noise(point, 0.4 * wavelength_, 3, 6); });
        const NoiseField patches(grid_, 2, [&](Point point) { return noise(point, 7, 2, 7); });
        ColumnMapBuilder columns(grid_.width, grid_.height);
        box_.forEach([&](Cell cell) {
            if (cell.x == 0) report(stage(progress_, 0.7, 1), cell.y, grid_.height);
            const Point centre = grid_.centre(cell);
            const Span ground = groundSpan(heights_[box_.indexOf(cell)],
                                           layerMask(terrainOf(cell, damp.at(centre), patches.at(centre))));
            columns.append({&ground, 1});
        });
        return columns.finish();
    }

    const Grid& grid_;
    const LandSettings& settings_;
    const Progress& progress_;
    CellRect box_;
    bool isIsland_;
    Point extent_;
    double wavelength_; ///< of the largest hills, in cells
    double peak_;       ///< in steps
    // By cell.
    std::vector<std::uint16_t> fine_; ///< the height before rivers; 0 in the sea
    std::vector<std::int16_t> heights_;
    std::vector<Wet> wet_;
    std::vector<Index> downhill_;
    std::vector<Index> order_; ///< each cell after the one that its rain goes to, until the rivers are cut
    CellSet fords_;
};

} // namespace

ColumnMap openLand(const Grid& grid, const LandSettings& settings, const Progress& progress) {
    return OpenLandMaker(grid, settings, progress).make();
}

} // namespace cairn
