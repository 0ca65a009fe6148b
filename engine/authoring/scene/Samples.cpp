#include "engine/authoring/scene/Samples.h"

#include <boost/pending/disjoint_sets.hpp>

#include <cmath>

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

    void add(const SceneTriangle& triangle, std::uint32_t index) {
        const auto& [a, b, c] = triangle.corners;
        const double ux = b.x - a.x, uy = b.y - a.y, uz = b.z - a.z, vx = c.x - a.x, vy = c.y - a.y, vz = c.z - a.z;
        const double up = uy * vx - ux * vy, nx = uy * vz - uz * vy, ny = uz * vx - ux * vz;
        const bool isSteep = std::sqrt(nx * nx + ny * ny) > steepestRise_ * std::abs(up);
        const LatticeTriangle corners{onLattice(a), onLattice(b), onLattice(c)};
        using enum FaceHit::Facing;
        if (std::abs(up) > 1e-12)
            addHits(corners,
                    {.triangle = index,
                     .facing = up < 0    ? Down
                               : isSteep ? Steep
                                         : Gentle},
                    isSteep ? 1e-9 : hairline);
        for (int side = 0; isSteep && side < grid_.sideCount() / 2; ++side)
            addCuts(corners, side);
        if (constexpr std::size_t most = 40'000'000; hits_.size() + cuts_.size() > most)
            throw std::length_error(
                "its faces cover too many cells; choose a larger cell, or leave some materials out");
    }

    SceneSamples finish() {
        const std::size_t cells = grid_.bounds().area();
        return {{std::exchange(hits_, {}), cells}, {std::exchange(cuts_, {}), cells}};
    }

private:
    LatticePoint onLattice(SceneCorner corner) const {
        // Scenes are often modelled on the lines through the centres, so those are moved aside a little.
        const double x = corner.x - origin_.x - 0.00131, y = corner.y - origin_.y - 0.00079;
        const double area = alongQ_.x * alongR_.y - alongQ_.y * alongR_.x;
        return {(x * alongR_.y - y * alongR_.x) / area, (y * alongQ_.x - x * alongQ_.y) / area, corner.z};
    }

    void addHits(const LatticeTriangle& corners, FaceHit hit, double margin) {
        const auto& [a, b, c] = corners;
        const auto [top, bottom] = std::minmax({a.r, b.r, c.r});
        const auto [left, right] = std::minmax({a.q, b.q, c.q});
        const auto [lowest, highest] = std::minmax({a.z, b.z, c.z});
        const double area = (b.q - a.q) * (c.r - a.r) - (b.r - a.r) * (c.q - a.q), turn = area > 0 ? 1 : -1;
        if (area == 0) return;
        const double riseQ = ((b.z - a.z) * (c.r - a.r) - (b.r - a.r) * (c.z - a.z)) / area,
                     riseR = ((b.q - a.q) * (c.z - a.z) - (b.z - a.z) * (c.q - a.q)) / area;
        for (auto r = static_cast<int>(std::ceil(top - margin)); r <= bottom + margin; ++r) {
            double first = left - margin, last = right + margin;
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
                if (!grid_.contains(cell)) continue;
                hit.cell = static_cast<std::uint32_t>(grid_.bounds().indexOf(cell));
                hit.z = static_cast<float>(std::clamp(a.z + riseQ * (q - a.q) + riseR * (r - a.r), lowest, highest));
                hits_.push_back(hit);
            }
        }
    }

    void addCuts(LatticeTriangle corners, int side) {
        // From here on `q` runs along the lines of centres that lead through this side, and `r` numbers them.
        for (LatticePoint& corner : corners)
            if (side > 0) corner = {corner.r, side == 1 ? corner.q : corner.q + corner.r, corner.z};
        std::ranges::sort(corners, {}, &LatticePoint::r);
        const auto& [a, b, c] = corners;
        if (c.r - a.r < 1e-6) return;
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
                cuts_.push_back({static_cast<std::uint32_t>(grid_.bounds().indexOf(cell)),
                                 static_cast<float>(std::min(near, far)), static_cast<float>(std::max(near, far)),
                                 static_cast<std::uint8_t>(side), from + to > 2 * step + 1});
            }
        }
    }

    Grid grid_;
    Point origin_;
    Point alongQ_;
    Point alongR_;
    double steepestRise_; ///< steps a cell
    std::vector<FaceHit> hits_;
    std::vector<FaceCut> cuts_;
};

} // namespace

SceneSamples sampleScene(const Grid& grid, std::span<const SceneTriangle> triangles, const VoxelRules& rules,
                         const Progress& progress) {
    SceneSampler sampler(grid, rules);
    for (std::uint32_t index = 0; index < triangles.size(); ++index) {
        if (index % 256 == 0) report(progress, std::size_t{index}, triangles.size());
        if (rules.materials.at(triangles[index].material)) sampler.add(triangles[index], index);
    }
    return sampler.finish();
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
