#include "engine/authoring/scene/Voxelise.h"

#include "engine/authoring/level/ColumnBands.h"
#include "engine/authoring/scene/ThinThings.h"
#include "engine/runtime/support/Text.h"

#include <atomic>
#include <cmath>

namespace cairn {
namespace {

/// Makes one cell's column from the faces above its centre.
class FaceStacker {
public:
    FaceStacker(std::span<const SceneTriangle> triangles, std::span<const std::uint32_t> bodies,
                const VoxelRules& rules)
        : triangles_(triangles), rules_(rules), bodies_(bodies) {}

    /// Valid until the next call.
    ColumnView columnOf(std::span<FaceHit> hits) {
        if (hits.size() > 1) return stack(hits);
        if (!hits.empty()) only_ = {bedrock, stepAt(hits[0].z), layersOf(hits[0])};
        return {&only_, hits.size()};
    }

private:
    using enum FaceHit::Facing;
    static constexpr float sameHeight = 0.15F; ///< steps

    struct Solid {
        Solid(float from, const FaceHit& to) : bottom(from), top(&to) {}

        float bottom;
        const FaceHit* top;
    };

    LayerMask layersOf(const FaceHit& hit) const {
        return hit.facing == Gentle ? rules_.materials[triangles_[hit.triangle].material].value_or(0)
                                    : layerMask(rules_.steep);
    }

    const Column& stack(std::span<FaceHit> hits) {
        // Of a sheet with two sides, the lower comes first.
        std::ranges::sort(hits, {}, [&](const FaceHit& hit) {
            return std::tuple(bodies_[hit.triangle], hit.z - (hit.facing == Down ? sameHeight : 0), hit.triangle);
        });
        solids_.clear();
        while (!hits.empty()) {
            const auto end = std::ranges::find_if(
                hits, [&](const FaceHit& hit) { return bodies_[hit.triangle] != bodies_[hits[0].triangle]; });
            addBody({hits.begin(), end});
            hits = {end, hits.end()};
        }
        std::ranges::sort(solids_, {}, [](const Solid& solid) { return std::pair(solid.bottom, solid.top->triangle); });
        column_.clear();
        for (const FaceHit* top = nullptr; const Solid& solid : solids_) {
            const std::int16_t height = stepAt(solid.top->z),
                               bottom = std::min<std::int16_t>(stepAt(solid.bottom), height - 1);
            if (column_.empty() || bottom > column_.back().top)
                column_.emplace_back(column_.empty() ? bedrock : bottom, height);
            else if (top && !covers(*solid.top, *top))
                continue;
            top = solid.top;
            column_.back().top = std::max(column_.back().top, height);
            column_.back().layers = layersOf(*top);
        }
        fillCrannies();
        return column_;
    }

    static std::int16_t stepAt(float z) {
        const float raised = z + 0.5F;
        const auto whole = static_cast<int>(raised); // `std::floor` is slow without SSE 4
        return clampedHeight(whole - (static_cast<float>(whole) > raised ? 1 : 0));
    }

    /// A face that lies on another, as a road does on the ground, has its own material.
    static bool covers(const FaceHit& face, const FaceHit& other) {
        if (std::abs(face.z - other.z) < sameHeight && (face.facing == Gentle) != (other.facing == Gentle))
            return face.facing == Gentle;
        return std::pair(face.z, face.triangle) > std::pair(other.z, other.triangle);
    }

    /// It is solid from a face that looks down to the one that looks up and closes it. Any other face is a sheet.
    void addBody(std::span<const FaceHit> hits) {
        int depth = 0;
        float bottom = 0;
        std::array<float, 2> last{-2.0F * maxHeight, -2.0F * maxHeight};
        for (const FaceHit& hit : hits) {
            // On an edge, both triangles are met.
            const bool isTwin = hit.z - std::exchange(last[hit.facing == Down ? 0 : 1], hit.z) < sameHeight;
            if (hit.facing == Down) {
                solids_.emplace_back(hit.z, hit);
                if (!isTwin && depth++ == 0) bottom = hit.z;
            } else {
                solids_.emplace_back(depth > 0 ? bottom : hit.z, hit);
                if (!isTwin && depth > 0) --depth;
            }
        }
    }

    /// Leaves and clutter make more floors than a cell may have, but with too little air for anybody.
    void fillCrannies() {
        while (column_.size() > maxFloors) {
            std::size_t tightest = 0;
            const auto airOver = [&](std::size_t floor) { return column_[floor + 1].bottom - column_[floor].top; };
            for (std::size_t floor = 1; floor + 1 < column_.size(); ++floor)
                if (airOver(floor) < airOver(tightest)) tightest = floor;
            if (airOver(tightest) > rules_.chest) return;
            column_[tightest + 1].bottom = column_[tightest].bottom;
            column_.erase(column_.begin() + static_cast<std::ptrdiff_t>(tightest));
        }
    }

    std::span<const SceneTriangle> triangles_;
    const VoxelRules& rules_;
    std::span<const std::uint32_t> bodies_;
    std::vector<Solid> solids_;
    Column column_;
    Span only_;
};

} // namespace

ColumnMap voxelise(const Grid& grid, std::span<const SceneTriangle> triangles, const VoxelRules& rules,
                   const Progress& progress) {
    const SceneOutline outline = outlineScene(grid, triangles, rules, stage(progress, 0, 0.2));
    const std::vector<std::uint32_t> bodies = bodiesOf(triangles, stage(progress, 0.2, 0.4));
    std::vector<BandHits> scratch(workerCount());
    std::atomic<std::size_t> sampled = 0;
    const auto fill = [&](const WorkPart& part, CellRect band, ColumnMapBuilder& builder) {
        BandHits& hits = scratch[part.worker];
        hits.sample(grid, band, triangles, outline.faces[part.index], rules, part.progress);
        limitSamples(sampled += hits.count());
        FaceStacker stacker(triangles, bodies, rules);
        band.forEach([&](Cell cell) {
            const ColumnView column = stacker.columnOf(hits.of(band.indexOf(cell)));
            if (column.size() > maxFloors)
                throw std::length_error("it has " + counted(column.size(), "floor") + " above the cell " +
                                        cellText(cell) + ", and a level has at most " + std::to_string(maxFloors) +
                                        "; split the scene by height, or leave some materials out");
            builder.append(column);
        });
    };
    ColumnMap columns = columnsFromBands(grid.chunks(), stage(progress, 0.4, 0.8), fill);
    addThinThings(grid, columns, outline.cuts, rules, stage(progress, 0.8, 1));
    return columns;
}

} // namespace cairn
