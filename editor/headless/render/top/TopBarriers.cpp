#include "editor/headless/render/top/TopBarriers.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/looks/BarrierLooks.h"

#include <QtMath>

namespace cairn {
namespace {

// Pixels to a cell, from which barriers have room for their shapes, and for casings and arrows.
constexpr double shapeScale = 5;
constexpr double casingScale = 10;

Barriers barriersInSight(const Scene& scene, Cell cell) {
    const ColumnView column = scene.level->columns.at(cell);
    const int floor = visibleFloor(column, scene.options.slice);
    return floor < 0 || isCut(column[floor], scene.options.slice) ? Barriers() : column[floor].barriers;
}

/// Row by row whatever the chunks, so that marks overlap the same way in any part of the picture.
template <class Visit>
void forEachBarrierCell(const TopProjection& view, Visit visit) {
    const ColumnMap& columns = view.level().columns;
    const CellRect cells = view.visibleCells().grown(1).clipped(view.grid().bounds());
    for (int y = cells.top; y < cells.bottom; ++y) {
        for (int x = cells.left; x < cells.right; ++x) {
            if (!columns.chunks()[columns.layout().chunkOf({x, y})]->hasBarriers)
                x |= chunkSide - 1;
            else if (const Barriers barriers = barriersInSight(view.scene(), {x, y}); !barriers.empty())
                visit(Cell{x, y}, barriers);
        }
    }
}

/// From far out a barrier only tints the pixels along it, and each of them once. So a lone wall still shows, and so
/// does the ground of a maze.
void tintBarriers(const TopProjection& view, const BarrierLooks& looks, QImage& image, const QRect& part) {
    const Grid& grid = view.grid();
    const double scale = view.scale();
    const int dots = static_cast<int>(std::ceil(scale * (grid.isHex() ? 0.58 : 1)));
    std::array<std::vector<QPointF>, maxSides> offsets;
    for (int side = 0; side < grid.sideCount(); ++side) {
        for (int dot = 0; dot < dots; ++dot) {
            const Point at = grid.corner(side) + (grid.corner(side + 1) - grid.corner(side)) * ((dot + 0.5) / dots);
            offsets[side].push_back(QPointF(at.x, at.y) * scale + QPointF(1e-4, 1e-4)); // both cells round alike
        }
    }
    // The form and then the layer, counted from 1.
    std::vector<std::uint8_t> winners(static_cast<std::size_t>(part.width()) * part.height());
    forEachBarrierCell(view, [&](Cell cell, Barriers barriers) {
        const QPointF centre = view.toScreen(grid.centre(cell), 0);
        const Barriers::Sides& sides = barriers.sides();
        for (unsigned left = barriers.usedSides(); left != 0; left &= left - 1) {
            const int side = std::countr_zero(left);
            int rank = 0;
            forEachLayerBit(sides.on(side) & looks.shown(),
                            [&](int bit) { rank = std::max(rank, (looks.of(bit).form + 1) << 6 | bit); });
            if (rank == 0) continue;
            for (const QPointF offset : offsets[side]) {
                const int x = qFloor(centre.x() + offset.x()) - part.left();
                const int y = qFloor(centre.y() + offset.y()) - part.top();
                if (x < 0 || y < 0 || x >= part.width() || y >= part.height()) continue;
                std::uint8_t& winner = winners[static_cast<std::size_t>(y) * part.width() + x];
                winner = std::max(winner, static_cast<std::uint8_t>(rank));
            }
        }
    });
    const double strength = std::clamp(0.3 + 0.14 * scale, 0.4, 1.0);
    auto winner = winners.begin();
    for (int y = part.top(); y <= part.bottom(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = part.left(); x <= part.right(); ++x, ++winner)
            if (*winner != 0) row[x] = mixed(row[x], looks.of(*winner & 63).thin, strength);
    }
}

/// Fills smooth shapes on one side of a cell, at a fraction of QPainter's cost for each. All lengths are pixels from
/// the side's middle: along it, and across it out of the cell.
class SideBrush {
public:
    SideBrush(QImage& image, const QRect& part)
        : pixels_(reinterpret_cast<QRgb*>(image.bits())), stride_(image.bytesPerLine() / 4), part_(part) {}

    void moveTo(QPointF middle, Point outwards) {
        out_ = outwards;
        // An upright or level side keeps to whole pixels, and so stays sharp.
        const auto snapped = [](double at) { return std::floor(at + 1e-4) + 0.5; };
        middle_ = {std::abs(out_.y) < 1e-6 ? snapped(middle.x()) : middle.x(),
                   std::abs(out_.x) < 1e-6 ? snapped(middle.y()) : middle.y()};
    }

    void box(double along, double across, double halfLength, double halfWidth, QRgb color) {
        fill(along, across, halfLength, halfWidth, color,
             [&](double u, double v) { return covered(halfLength - std::abs(u)) * covered(halfWidth - std::abs(v)); });
    }

    /// It points out of the cell if `way` is 1, and into it if -1.
    void arrow(double way, double size, double grown, QRgb color) {
        fill(0, 0, size + 2 * grown, size + 2 * grown, color, [&](double u, double v) {
            const double ahead = v * way, aside = std::abs(u);
            const double head = std::min((size - ahead) * 0.53 - aside * 0.85, ahead);
            const double shaft = std::min(0.2 * size - aside, 0.55 * size - std::abs(ahead + 0.35 * size));
            return covered(std::max(head, shaft) + grown);
        });
    }

private:
    static double covered(double inside) { return std::clamp(inside + 0.5, 0.0, 1.0); }

    template <class Cover>
    void fill(double along, double across, double halfLength, double halfWidth, QRgb color, const Cover& cover) {
        const Point run{-out_.y, out_.x}, centre = middle_ + run * along + out_ * across;
        const double reachX = std::abs(run.x) * halfLength + std::abs(out_.x) * halfWidth;
        const double reachY = std::abs(run.y) * halfLength + std::abs(out_.y) * halfWidth;
        const int left = std::max(part_.left(), qFloor(centre.x - reachX + 1e-4));
        const int right = std::min(part_.right(), qFloor(centre.x + reachX - 1e-4));
        const int bottom = std::min(part_.bottom(), qFloor(centre.y + reachY - 1e-4));
        for (int y = std::max(part_.top(), qFloor(centre.y - reachY + 1e-4)); y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) {
                const Point offset = Point{x + 0.5, y + 0.5} - centre;
                QRgb& pixel = pixels_[y * stride_ + x];
                pixel = mixed(pixel, color, cover(dot(offset, run), dot(offset, out_)) + 1e-5);
            }
        }
    }

    QRgb* pixels_;
    qsizetype stride_;
    QRect part_;
    Point middle_;
    Point out_;
};

class BarrierShapes {
public:
    BarrierShapes(const TopProjection& view, const BarrierLooks& looks, QImage& image, const QRect& part)
        : view_(view), looks_(looks), brush_(image, part), scale_(view.scale()),
          halfSide_(scale_ * (view.grid().isHex() ? 0.5 / std::numbers::sqrt3 : 0.5)),
          casing_(scale_ < casingScale ? 0 : std::floor(1 + scale_ / 90)) {
        for (int side = 0; side < view.grid().sideCount(); ++side)
            normals_[side] = view.grid().towards(side);
        forEachBarrierCell(view, [&](Cell cell, Barriers barriers) { collect(cell, barriers); });
    }

    void draw() {
        // All casings of a form come before its colours, so that its runs and corners join up.
        for (const auto form : {BarrierLook::Door, BarrierLook::Fence, BarrierLook::Wall}) {
            for (const bool casing : {true, false}) {
                if (casing && casing_ == 0) continue;
                for (const Mark& mark : marks_[form])
                    drawMark(mark, casing);
            }
        }
        if (casing_ == 0) return;
        for (const Arrow& arrow : arrows_) {
            brush_.moveTo(arrow.middle, normals_[arrow.side]);
            brush_.arrow(arrow.way, 0.28 * scale_, casing_, inkColor);
            brush_.arrow(arrow.way, 0.28 * scale_, 0, paperColor);
        }
    }

private:
    struct Mark {
        QPointF middle;
        std::uint8_t side, layer, lane, lanes;
    };
    struct Arrow {
        QPointF middle;
        int side, way;
    };

    void collect(Cell cell, Barriers barriers) {
        const Grid& grid = view_.grid();
        const Barriers::Sides& own = barriers.sides();
        for (int side = 0; side < grid.sideCount(); ++side) {
            if ((own.on(side) & looks_.shown()) == 0) continue;
            const Cell beside = grid.neighbour(cell, side);
            const int back = grid.oppositeSide(side);
            const Barriers::Sides& other = barriersInSight(view_.scene(), beside).sides();
            // The barriers of both cells are laid out together, by the first that has any.
            if ((other.on(back) & looks_.shown()) != 0 && beside < cell) continue;
            const QPointF middle = view_.toScreen(grid.centre(cell) + normals_[side] * 0.5, 0);
            const LayerMask layers = (own.on(side) | other.on(back)) & looks_.shown();
            Mark mark{middle, static_cast<std::uint8_t>(side), 0, 0, static_cast<std::uint8_t>(std::popcount(layers))};
            forEachLayerBit(layers, [&](int bit) {
                mark.layer = static_cast<std::uint8_t>(bit);
                marks_[looks_.of(bit).form].push_back(mark);
                ++mark.lane;
            });
            const LayerMask leaving = own.on(side) | other.twoWay[back], entering = own.twoWay[side] | other.on(back);
            if ((layers & ~entering) != 0) arrows_.push_back({middle, side, -1});
            if ((layers & ~leaving) != 0) arrows_.push_back({middle, side, 1});
        }
    }

    void drawMark(const Mark& mark, bool casing) {
        const BarrierLook& look = looks_.of(mark.layer);
        // Those that share a side lie next to each other, in the same order from either cell.
        const double lane = std::min(0.17, 0.5 / mark.lanes) * scale_;
        const double order = mark.side < view_.grid().sideCount() / 2 ? 1 : -1;
        const double across = std::round((mark.lane - (mark.lanes - 1) / 2.0) * (lane + casing_)) * order *
                              std::min(1.0, 0.6 * scale_ / (mark.lanes * (lane + casing_)));
        const double half = std::floor(lane * 0.42) + 0.5, grown = casing ? casing_ : 0;
        const QRgb color = casing ? look.casing : casing_ == 0 ? look.thin : look.color;
        const auto box = [&](double along, double halfLength, double halfWidth) {
            brush_.box(along, across, halfLength + grown, halfWidth + grown, color);
        };
        brush_.moveTo(mark.middle, normals_[mark.side]);
        if (look.form == BarrierLook::Wall) {
            box(0, halfSide_ + half * (view_.grid().isHex() ? 0.58 : 1), half);
        } else if (look.form == BarrierLook::Fence) {
            const double post = casing_ == 0 ? 1 : half;
            box(0, halfSide_, casing_ == 0 ? 0.25 : std::floor(half / 3) + 0.5);
            for (const double along : {-halfSide_, halfSide_})
                box(along, post, post);
            if (halfSide_ > 8) box(0, post, post);
        } else {
            const double jamb = std::max(0.6, 0.16 * halfSide_);
            box(0, halfSide_, half);
            if (!casing)
                brush_.box(0, across, halfSide_ - 2 * jamb, std::max(0.5, std::floor(half * 0.6) - 0.5),
                           mixed(look.color, paperColor, 0.85));
            for (const double along : {jamb - halfSide_, halfSide_ - jamb})
                box(along, jamb, half + std::round(0.04 * scale_));
        }
    }

    const TopProjection& view_;
    const BarrierLooks& looks_;
    SideBrush brush_;
    double scale_;
    double halfSide_;
    double casing_; ///< its width
    std::array<Point, maxSides> normals_{};
    std::array<std::vector<Mark>, 3> marks_; ///< by form
    std::vector<Arrow> arrows_;
};

} // namespace

void drawTopBarriers(const TopProjection& view, QImage& image, const QRect& part) {
    if (!view.level().columns.hasBarriers()) return;
    const BarrierLooks looks(view.level(), view.scene().options.closed);
    if (view.scale() < shapeScale)
        tintBarriers(view, looks, image, part);
    else
        BarrierShapes(view, looks, image, part).draw();
}

} // namespace cairn
