#include "editor/headless/render/solid/ColumnMarch.h"

#include "editor/headless/render/looks/BarrierProfile.h"

namespace cairn {

ColumnMarch::ColumnMarch(const SolidProjection& view)
    : view_(view), heading_(view.grid(), view.ahead()), box_(view.grid().boxOf(view.grid().bounds())),
      frontSide_(view.grid().oppositeSide(heading_.exitOf({}, view.grid().centre({})).side)) {}

std::pair<double, double> ColumnMarch::depthsOverMap(Point start) const {
    constexpr double farthest = 1e9;
    double first = -farthest, last = farthest;
    const auto narrow = [&](double from, double speed, double low, double high) {
        if (std::abs(speed) < 1e-9) {
            if (from < low || from > high) last = -farthest;
            return;
        }
        first = std::max(first, std::min((low - from) / speed, (high - from) / speed));
        last = std::min(last, std::max((low - from) / speed, (high - from) / speed));
    };
    // A little wider, so that the march starts outside and knows by which side it enters.
    narrow(start.x, view_.ahead().x, box_[0].x - 0.1, box_[1].x + 0.1);
    narrow(start.y, view_.ahead().y, box_[0].y - 0.1, box_[1].y + 0.1);
    return {first, last};
}

const std::vector<FaceRun>& ColumnMarch::facesAt(double x, int firstRow, int endRow) {
    faces_.clear();
    open_.assign(1, {firstRow, endRow});
    const Grid& grid = view_.grid();
    const Point start = start_ = view_.pointAt(x, 0);
    auto [depth, last] = depthsOverMap(start);
    depth = std::max(depth, view_.depthAt(endRow + 1, view_.solids().highest()));
    last = std::min(last, view_.depthAt(firstRow - 1, view_.solids().base()));
    if (depth >= last) return faces_;

    if (samples()) {
        const double stride = std::max(0.5, 1.5 / view_.rowsPerCell());
        for (auto step = std::llround(depth / stride) - 1; !open_.empty(); ++step) {
            const double enter = static_cast<double>(step) * stride;
            if (enter >= last) break;
            cross(grid.cellAt(start + view_.ahead() * (enter + stride / 2)), frontSide_, enter,
                  static_cast<double>(step + 1) * stride);
        }
        return faces_;
    }
    Cell cell = grid.cellAt(start + view_.ahead() * depth);
    for (int side = frontSide_; depth < last && !open_.empty();) {
        const Heading::Exit exit = heading_.exitOf(cell, start);
        cross(cell, side, depth, exit.distance);
        depth = exit.distance;
        side = grid.oppositeSide(exit.side);
        cell = grid.neighbour(cell, exit.side);
    }
    return faces_;
}

void ColumnMarch::cross(Cell cell, int side, double enter, double leave) {
    if (!view_.grid().contains(cell)) return;
    const Solids& solids = view_.solids();
    const ColumnView column = solids.at(cell);
    for (int floor = static_cast<int>(column.size()) - 1; floor >= 0; --floor) {
        if (!column[floor].barriers.empty()) crossBarriers(cell, floor, side, enter, leave);
        const int top = solids.topOf(column[floor]);
        const double brink = view_.rowOf(enter, top);
        cover({cell, floor, FaceRun::topFace, enter}, view_.rowOf(leave, top), brink);
        cover({cell, floor, side, enter}, brink, view_.rowOf(enter, solids.bottomOf(column[floor])));
    }
    if (column.empty() || column.front().bottom > solids.base())
        cover({cell, -1, FaceRun::topFace, enter}, view_.rowOf(leave, solids.base()),
              view_.rowOf(enter, solids.base()));
}

/// Barriers line the inside of their own cell, one behind the other where they share a side.
void ColumnMarch::crossBarriers(Cell cell, int floor, int side, double enter, double leave) {
    const Grid& grid = view_.grid();
    const BarrierLooks& looks = view_.solids().barrierLooks();
    const ColumnView column = view_.level().columns.at(cell);
    const Point offset = start_ - grid.centre(cell);
    slabs_.clear();
    for (int own = 0; own < grid.sideCount(); ++own) {
        const LayerMask layers = column[floor].barriers.sides().on(own) & looks.shown();
        if (layers == 0) continue;
        const double thickness = std::min(samples() ? 0.5 : 0.12, (samples() ? 0.5 : 0.3) / std::popcount(layers));
        const double from = dot(offset, grid.towards(own)), speed = dot(view_.ahead(), grid.towards(own));
        const double slowness = 1 / (std::abs(speed) < 1e-9 ? 1e-9 : speed);
        double outer = 0.5;
        forEachLayerBit(layers, [&](int bit) {
            const double a = (outer - from) * slowness, b = (outer - thickness - from) * slowness;
            const int face = std::min(a, b) < enter - 1e-6 ? side : speed < 0 ? own : grid.oppositeSide(own);
            const Slab slab{std::max(enter, std::min(a, b)), std::min(leave, std::max(a, b)), face, own, bit};
            if (slab.enter < slab.leave) slabs_.push_back(slab);
            outer -= thickness;
        });
    }
    std::ranges::sort(slabs_, {}, &Slab::enter);
    for (const Slab& slab : slabs_) {
        const Point run = grid.corner(slab.side + 1) - grid.corner(slab.side);
        const Point middle = offset + view_.ahead() * ((slab.enter + slab.leave) / 2);
        const double along = samples() ? 1 : 2 * std::abs(dot(middle, run)) / dot(run, run);
        const BarrierProfile profile(looks.of(slab.layer).form, grid, column, floor, along);
        for (const auto [bottom, uncut] : profile.pieces()) {
            const double top = std::min<double>(uncut, view_.solids().highest());
            if (top <= bottom) continue;
            const double brink = view_.rowOf(slab.enter, top);
            cover({cell, floor, FaceRun::topFace, slab.enter, slab.layer}, view_.rowOf(slab.leave, top), brink);
            cover({cell, floor, slab.face, slab.enter, slab.layer}, brink, view_.rowOf(slab.enter, bottom));
        }
    }
}

void ColumnMarch::cover(FaceRun face, double top, double bottom) {
    if (open_.empty() || top >= open_.back().end || bottom <= open_.front().first) return;
    const auto rowAt = [](double y) { return static_cast<int>(std::clamp(y + 0.5, 0.0, 1e6)); };
    const int first = rowAt(top), end = rowAt(bottom);
    for (auto index = std::ssize(open_) - 1; index >= 0; --index) {
        const Rows rows = open_[index];
        face.firstRow = std::max(first, rows.first);
        face.endRow = std::min(end, rows.end);
        if (face.firstRow >= face.endRow) continue;
        faces_.push_back(face);
        if (face.endRow < rows.end) open_.insert(open_.begin() + index + 1, {face.endRow, rows.end});
        if (face.firstRow > rows.first)
            open_[index].end = face.firstRow;
        else
            open_.erase(open_.begin() + index);
    }
}

SolidHit pickSolid(const SolidProjection& view, QPointF pixel) {
    // Moved so that the pixel is the centre of row 0, wherever it lies.
    SolidCamera camera = view.camera();
    camera.origin -= pixel - QPointF(0, 0.5);
    const SolidProjection moved(view.scene(), camera, {});
    ColumnMarch march(moved);
    const std::vector<FaceRun>& faces = march.facesAt(0, 0, 1);
    const Solids& solids = view.solids();
    if (faces.empty() || faces.front().floor < 0) {
        const Point ground = view.toGround(pixel, solids.base());
        return {view.grid().cellAt(ground), -1, ground, static_cast<double>(solids.base())};
    }
    const FaceRun& face = faces.front();
    // A barrier stands for the surface at its foot.
    const double z = face.side == FaceRun::topFace || face.barrier >= 0 ? solids.topOf(solids.at(face.cell)[face.floor])
                                                                        : view.heightAt(pixel.y(), face.depth);
    const Point centre = view.grid().centre(face.cell);
    const Point hit = face.barrier >= 0 ? view.pointAt(pixel.x(), face.depth) : view.toGround(pixel, z);
    const Point inside = centre + (hit - centre) * 0.999;
    return {face.cell, face.floor, view.grid().cellAt(inside) == face.cell ? inside : centre, z};
}

} // namespace cairn
