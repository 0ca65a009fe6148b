#include "editor/headless/render/painters/AreaPainter.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/looks/KindLooks.h"
#include "engine/authoring/level/PlaceAlgebra.h"

#include <QPainter>

namespace cairn {
namespace {

/// Visits the part within `box` of each run, in one row of each `step`: the first there that has any.
template <class Visit>
void forEachSampledRun(const PlaceSet& places, CellRect box, int step, Visit visit) {
    for (auto rest = runsInRows(places.runs(), box.top, box.bottom); !rest.empty();) {
        const int y = rest.front().first.y;
        for (const auto& [first, count] : runsInRows(rest, y, y + 1))
            if (const int left = std::max(first.x, box.left), right = std::min(first.x + count, box.right);
                left < right)
                visit(PlaceRun{{left, y, first.z}, right - left});
        rest = runsInRows(rest, (y / step + 1) * step, box.bottom);
    }
}

CellRect cellsAroundView(const Projection& view, int step) {
    return view.visibleCells().grown(2 * step).clipped(view.grid().bounds());
}

/// How many cells each way are drawn as one block.
int areaBlockSide(const Projection& view) {
    constexpr double fewestPixels = 3;
    constexpr std::size_t mostBlocks = 60'000, largestLattice = 1'000'000;
    int step = 1;
    for (; step < maxGridSide; step *= 2) {
        const CellRect box = cellsAroundView(view, step);
        if (step * view.scale() < fewestPixels || box.area() / step / step > largestLattice) continue;
        std::size_t blocks = 0;
        for (const Area& area : view.level().areas)
            forEachSampledRun(area.cells, box, step, [&](const PlaceRun& run) { blocks += run.count; });
        if (blocks / step <= mostBlocks) break;
    }
    return step;
}

class AreaPainter {
public:
    AreaPainter(QPainter& painter, const Projection& view)
        : painter_(painter), view_(view), step_(areaBlockSide(view)), box_(cellsAroundView(view, step_)),
          lattice_{box_.left / step_, box_.top / step_, box_.right / step_ + 1, box_.bottom / step_ + 1},
          marks_(lattice_.area()), hexes_(view.grid().isHex() && step_ == 1) {}

    void paint(const Area& area, bool selected) {
        std::array<std::vector<Spot>, 2> blocks; // in sight, and covered
        forEachSampledRun(area.cells, box_, step_, [&](const PlaceRun& run) {
            for (int x = run.first.x; x < run.first.x + run.count; x = (x / step_ + 1) * step_) {
                const ColumnView column = view_.level().columns.at({x, run.first.y});
                if (column.empty()) continue;
                const Spot spot{x, run.first.y, column[floorAt(column, run.first.z)].top};
                if (isOnShownStorey(view_.level(), view_.scene().options, spot))
                    blocks[view_.hidesSpot(spot) ? 1 : 0].push_back({x / step_, spot.y / step_, spot.z});
            }
        });
        auto& [seen, covered] = blocks;
        if (seen.empty() && covered.empty()) return;
        const QColor color = areaKindColor(view_.level(), area.kind);
        ++mark_;
        markOnce(seen);
        markOnce(covered);
        tint(seen, withAlpha(color, selected ? 115 : 70));
        painter_.setRenderHint(QPainter::Antialiasing, view_.scale() >= 8);
        stroke(borderOf(covered), QPen(selected ? QColor(Qt::white) : withAlpha(color, 190), 1.5, Qt::DotLine));
        const QList<QLineF> border = borderOf(seen);
        stroke(border, QPen(selected ? QColor(inkColor) : color.darker(190), selected ? 4.5 : 3));
        stroke(border, QPen(selected ? QColor(Qt::white) : color, selected ? 2.5 : 1.5));
        if (selected || !seen.empty()) noteName(area, seen.empty() ? covered : seen, color, selected);
    }

private:
    /// Marks the blocks as the current area's, and drops those that were so already.
    void markOnce(std::vector<Spot>& blocks) {
        std::erase_if(blocks, [this](Spot block) {
            return std::exchange(marks_[lattice_.indexOf(block.cell())], mark_) == mark_;
        });
    }

    bool isMarked(Cell block) const { return lattice_.contains(block) && marks_[lattice_.indexOf(block)] == mark_; }

    QPointF cornerOf(Spot block, int right, int down) const {
        const Grid& grid = view_.grid();
        const double x = std::min((block.x + right) * step_, grid.width) - 0.5,
                     y = std::min((block.y + down) * step_, grid.height) - 0.5;
        return view_.toScreen(
            {x * (grid.shiftsColumns() ? hexRowSpacing : 1), y * (grid.shiftsRows() ? hexRowSpacing : 1)}, block.z);
    }

    void tint(const std::vector<Spot>& blocks, const QColor& color) {
        painter_.setRenderHint(QPainter::Antialiasing, false); // which would leave seams
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(color);
        for (std::size_t index = 0; index < blocks.size();) {
            const Spot first = blocks[index++];
            if (hexes_) {
                painter_.drawConvexPolygon(view_.outlineOf(first));
                continue;
            }
            int length = 1;
            for (; index < blocks.size() && blocks[index] == Spot{first.x + length, first.y, first.z}; ++index)
                ++length;
            const std::array strip{cornerOf(first, 0, 0), cornerOf(first, length, 0), cornerOf(first, length, 1),
                                   cornerOf(first, 0, 1)};
            painter_.drawConvexPolygon(strip.data(), 4);
        }
    }

    QList<QLineF> borderOf(const std::vector<Spot>& blocks) const {
        QList<QLineF> sides;
        for (const Spot block : blocks) {
            for (int side = 0; hexes_ && side < maxSides; ++side)
                if (!isMarked(view_.grid().neighbour(block.cell(), side))) sides << view_.sideOf(block, side);
            for (int far = 0; !hexes_ && far < 2; ++far) {
                if (!isMarked({block.x + 2 * far - 1, block.y}))
                    sides << QLineF(cornerOf(block, far, 0), cornerOf(block, far, 1));
                if (!isMarked({block.x, block.y + 2 * far - 1}))
                    sides << QLineF(cornerOf(block, 0, far), cornerOf(block, 1, far));
            }
        }
        return sides;
    }

    /// Wide lines are expensive, and not worth it round tiny cells.
    void stroke(const QList<QLineF>& sides, QPen pen) {
        if (view_.scale() < 5) pen.setWidth(1);
        painter_.setPen(pen);
        painter_.drawLines(sides);
    }

    /// At the area's top left, since markers and their labels tend to be in its middle.
    void noteName(const Area& area, const std::vector<Spot>& blocks, const QColor& color, bool selected) {
        constexpr double smallestNamed = 28;
        if (!selected && std::sqrt(static_cast<double>(blocks.size())) * step_ * view_.scale() < smallestNamed) return;
        std::optional<QPointF> best;
        for (const Spot block : blocks) {
            const QPointF at =
                hexes_ ? view_.centreOf(block) - QPointF(0.4, 0.3) * view_.scale() : cornerOf(block, 0, 0);
            if (view_.viewport().contains(at) && (!best || at.x() + 2 * at.y() < best->x() + 2 * best->y())) best = at;
        }
        if (best)
            view_.labels().add({QString::fromStdString(area.name), *best + QPointF(std::min(view_.scale(), 24.0), 1),
                                color, selected ? LabelRank::Selected : LabelRank::Name, 0});
    }

    QPainter& painter_;
    const Projection& view_;
    int step_;
    CellRect box_;
    CellRect lattice_; ///< the blocks of `box_`
    std::vector<std::uint32_t> marks_;
    std::uint32_t mark_ = 0;
    bool hexes_; ///< whether the blocks are drawn as such
};

} // namespace

void paintAreas(QPainter& painter, const Projection& view, const std::function<AreaLook(const Area&)>& lookOf) {
    if (view.level().areas.empty() || view.visibleCells().empty()) return;
    painter.save();
    AreaPainter areas(painter, view);
    for (const AreaLook look : {AreaLook::Plain, AreaLook::Selected})
        for (const Area& area : view.level().areas)
            if ((lookOf ? lookOf(area) : AreaLook::Plain) == look) areas.paint(area, look == AreaLook::Selected);
    painter.restore();
}

QColor areaKindColor(const Level& level, const std::string& kind) {
    return lookOfKind(level, kind, KindOf::Area).color;
}

} // namespace cairn
