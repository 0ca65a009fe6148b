#include "engine/authoring/scene/Samples.h"

#include <boost/pending/disjoint_sets.hpp>

#include <cmath>
#include <numeric>

namespace cairn {
namespace {

constexpr double hairline = 0.01; ///< cells; faces reach this much farther, which closes the cracks between tiles

/// In axial coordinates the centres are the whole numbers, on squares and hexes alike.
struct LatticePoint {
    double q = 0;
    double r = 0;
    double z = 0;
};
using LatticeTriangle = std::array<LatticePoint, 3>;

class SceneSampler {
public:
    SceneSampler(const Grid& grid, const VoxelRules& rules)
        : grid_(grid), origin_(grid.centre(grid.cellOf({}))), alongQ_(grid.towards(0)), alongR_(grid.towards(1)),
          steepestRise_(std::tan((std::min(rules.steepest, 89.0) + 0.01) * std::numbers::pi / 180) * grid.cellSize /
                        grid.heightUnit) {}

    /// Of a triangle that is not upright.
    void addHits(const SceneTriangle& triangle, std::uint32_t index, CellRect band, std::vector<FaceHit>& hits) const {
        const auto [up, isSteep] = tiltOf(triangle);
        using enum FaceHit::Facing;
        addHits(onLattice(triangle),
                {.triangle = index,
                 .facing = up < 0    ? Down
                           : isSteep ? Steep
                                     : Gentle},
                isSteep ? 1e-9 : hairline, band, hits);
    }

    /// Gives the number of cuts.
    std::size_t outline(const SceneTriangle& triangle, std::uint32_t index, SceneOutline& found) const {
        const auto [up, isSteep] = tiltOf(triangle);
        if (std::abs(up) > 1e-12) {
            const auto& [a, b, c] = triangle.corners;
            const auto bandAt = [&](double y) {
                return static_cast<int>(std::clamp(y, 0.0, grid_.height - 1.0)) >> chunkShift;
            };
            const double apart = grid_.shiftsRows() ? hexRowSpacing : 1;
            const auto [top, bottom] = std::minmax({a.y, b.y, c.y});
            for (int band = bandAt(top / apart - 1), last = bandAt(bottom / apart + 1); band <= last; ++band)
                found.faces[band].push_back(index);
        }
        std::size_t count = 0;
        for (int side = 0; isSteep && side < grid_.sideCount() / 2; ++side)
            count += addCuts(onLattice(triangle), side, found.cuts);
        return count;
    }

private:
    struct Tilt {
        double up; ///< negative if it looks down
        bool isSteep;
    };

    Tilt tiltOf(const SceneTriangle& triangle) const {
        const auto& [a, b, c] = triangle.corners;
        const double ux = b.x - a.x, uy = b.y - a.y, uz = b.z - a.z, vx = c.x - a.x, vy = c.y - a.y, vz = c.z - a.z;
        const double up = uy * vx - ux * vy, nx = uy * vz - uz * vy, ny = uz * vx - ux * vz;
        return {up, std::sqrt(nx * nx + ny * ny) > steepestRise_ * std::abs(up)};
    }

    LatticeTriangle onLattice(const SceneTriangle& triangle) const {
        return {onLattice(triangle.corners[0]), onLattice(triangle.corners[1]), onLattice(triangle.corners[2])};
    }

    LatticePoint onLattice(SceneCorner corner) const {
        // Scenes are often modelled on the lines through the centres, so those are moved aside a little.
        const double x = corner.x - origin_.x - 0.00131, y = corner.y - origin_.y - 0.00079;
        const double area = alongQ_.x * alongR_.y - alongQ_.y * alongR_.x;
        return {(x * alongR_.y - y * alongR_.x) / area, (y * alongQ_.x - x * alongQ_.y) / area, corner.z};
    }

    void addHits(const LatticeTriangle& corners, const FaceHit& face, double margin, CellRect band,
                 std::vector<FaceHit>& hits) const {
        const auto& [a, b, c] = corners;
        const auto [top, bottom] = std::minmax({a.r, b.r, c.r});
        const auto [left, right] = std::minmax({a.q, b.q, c.q});
        const auto [lowest, highest] = std::minmax({a.z, b.z, c.z});
        const double area = (b.q - a.q) * (c.r - a.r) - (b.r - a.r) * (c.q - a.q), turn = area > 0 ? 1 : -1;
        if (area == 0) return;
        const double riseQ = ((b.z - a.z) * (c.r - a.r) - (b.r - a.r) * (c.z - a.z)) / area,
                     riseR = ((b.q - a.q) * (c.z - a.z) - (b.z - a.z) * (c.q - a.q)) / area;
        const int firstLine = grid_.axial({band.right - 1, band.top}).r, lastLine = grid_.axial({0, band.bottom - 1}).r;
        for (int r = std::max(firstLine, static_cast<int>(std::ceil(top - margin)));
             r <= lastLine && r <= bottom + margin; ++r) {
            double first = left - margin, last = right + margin;
            if (grid_.shiftsColumns()) { // the line crosses the band at a slant
                first = std::max(first, 2.0 * (band.top - r) - 1);
                last = std::min(last, 2.0 * (band.bottom - r));
            }
            for (std::size_t edge = 0; edge < 3; ++edge) {
                const LatticePoint &from = corners[edge], &to = corners[(edge + 1) % 3];
                const double across = turn * (to.q - from.q), down = turn * (to.r - from.r);
                const double room = across * (r - from.r) + margin * (std::abs(across) + std::abs(down));
                if (down > 0) last = std::min(last, from.q + room / down);
                if (down < 0) first = std::max(first, from.q + room / down);
            }
            if (first > last) continue;
            for (auto q = static_cast<int>(std::ceil(first)); q <= last; ++q) {
                const Cell cell = grid_.cellOf({q, r});
                if (!band.contains(cell)) continue;
                FaceHit& hit = hits.emplace_back(face);
                hit.cell = static_cast<std::uint32_t>(band.indexOf(cell));
                hit.z = static_cast<float>(std::clamp(a.z + riseQ * (q - a.q) + riseR * (r - a.r), lowest, highest));
            }
        }
    }

    std::size_t addCuts(LatticeTriangle corners, int side, std::vector<std::vector<FaceCut>>& rows) const {
        // From here on `q` runs along the lines of centres that lead through this side, and `r` numbers them.
        for (LatticePoint& corner : corners)
            if (side > 0) corner = {corner.r, side == 1 ? corner.q : corner.q + corner.r, corner.z};
        std::ranges::sort(corners, {}, &LatticePoint::r);
        const auto& [a, b, c] = corners;
        if (c.r - a.r < 1e-6) return 0;
        std::size_t count = 0;
        for (auto line = static_cast<int>(std::ceil(a.r - hairline)); line <= c.r + hairline; ++line) {
            const double at = std::clamp<double>(line, a.r + 1e-7, c.r - 1e-7);
            const auto meet = [at](const LatticePoint& from, const LatticePoint& to) {
                const double share = (at - from.r) / (to.r - from.r);
                return std::pair(std::lerp(from.q, to.q, share), std::lerp(from.z, to.z, share));
            };
            const auto [start, end] = std::minmax({meet(a, c), at <= b.r ? meet(a, b) : meet(b, c)});
            for (auto step = static_cast<int>(std::floor(start.first)); step <= end.first; ++step) {
                const Cell cell =
                    grid_.cellOf(side == 0 ? Axial{step, line} : Axial{side == 1 ? line : line - step, step});
                if (!grid_.contains(cell)) continue;
                const double from = std::max<double>(start.first, step), to = std::min<double>(end.first, step + 1),
                             length = end.first - start.first;
                const double near = from == start.first
                                        ? start.second
                                        : std::lerp(start.second, end.second, (from - start.first) / length);
                const double far =
                    to == end.first ? end.second : std::lerp(start.second, end.second, (to - start.first) / length);
                ++count;
                rows[cell.y].push_back({cell.x, static_cast<float>(std::min(near, far)),
                                        static_cast<float>(std::max(near, far)), static_cast<std::uint8_t>(side),
                                        from + to > 2 * step + 1});
            }
        }
        return count;
    }

    Grid grid_;
    Point origin_;
    Point alongQ_;
    Point alongR_;
    double steepestRise_; ///< steps a cell
};

} // namespace

void limitSamples(std::size_t count) {
    if (constexpr std::size_t most = 40'000'000; count > most)
        throw std::length_error("its faces cover too many cells; choose a larger cell, or leave some materials out");
}

SceneOutline outlineScene(const Grid& grid, std::span<const SceneTriangle> triangles, const VoxelRules& rules,
                          const Progress& progress) {
    const SceneSampler sampler(grid, rules);
    SceneOutline outline;
    outline.cuts.resize(grid.height);
    outline.faces.resize(grid.chunks().down());
    std::size_t cuts = 0;
    for (std::uint32_t index = 0; index < triangles.size(); ++index) {
        if (index % 256 == 0) report(progress, std::size_t{index}, triangles.size());
        if (rules.materials.at(triangles[index].material))
            limitSamples(cuts += sampler.outline(triangles[index], index, outline));
    }
    for (std::vector<FaceCut>& row : outline.cuts) {
        report(progress, 1, 1);
        std::ranges::stable_sort(row, {}, &FaceCut::x);
    }
    return outline;
}

void BandHits::sample(const Grid& grid, CellRect band, std::span<const SceneTriangle> triangles,
                      std::span<const std::uint32_t> faces, const VoxelRules& rules, const Progress& progress) {
    const SceneSampler sampler(grid, rules);
    found_.clear();
    for (std::size_t done = 0; done < faces.size(); ++done) {
        if (done % 256 == 0) report(progress, done, faces.size());
        sampler.addHits(triangles[faces[done]], faces[done], band, found_);
        limitSamples(found_.size());
    }
    starts_.assign(band.area() + 2, 0);
    sorted_.resize(found_.size());
    for (const FaceHit& hit : found_)
        ++starts_[hit.cell + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    for (const FaceHit& hit : found_)
        sorted_[starts_[hit.cell + 1]++] = hit;
}

std::vector<std::uint32_t> bodiesOf(std::span<const SceneTriangle> triangles, const Progress& progress) {
    std::vector<std::pair<std::array<float, 3>, std::uint32_t>> corners;
    corners.reserve(3 * triangles.size());
    for (std::uint32_t index = 0; index < triangles.size(); ++index)
        for (const SceneCorner corner : triangles[index].corners)
            corners.push_back({{corner.x, corner.y, corner.z}, index});
    report(progress, 1, 4);
    std::ranges::sort(corners);
    report(progress, 3, 4);
    boost::disjoint_sets_with_storage<> joined(triangles.size());
    for (std::size_t index = 1; index < corners.size(); ++index)
        if (corners[index].first == corners[index - 1].first)
            joined.union_set<std::size_t>(corners[index].second, corners[index - 1].second);
    std::vector<std::uint32_t> bodies(triangles.size());
    for (std::size_t index = 0; index < bodies.size(); ++index)
        bodies[index] = static_cast<std::uint32_t>(joined.find_set(index));
    return bodies;
}

} // namespace cairn
