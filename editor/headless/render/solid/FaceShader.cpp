#include "editor/headless/render/solid/FaceShader.h"

#include "editor/headless/render/Colors.h"

namespace cairn {
namespace {

constexpr QRgb shadeColor = 0xFF161C38;
constexpr QRgb sunColor = 0xFFFFF8E0;
constexpr QRgb earthColor = 0xFFB39674;
constexpr unsigned keptPrisms = 4096;
/// In cells: how far the shade of a corner reaches, and how far a surface's colour hangs over its brink.
constexpr double cornerReach = 0.42, lipDepth = 0.11;

double unitClamped(double value) {
    return std::clamp(value, 0.0, 1.0);
}

/// Full at 0, and gone at 1.
double fading(double distance) {
    const double left = std::max(0.0, 1 - distance);
    return left * left;
}

/// The sun keeps to the viewer's left, so that no side of a level is ever seen against the light.
Point sunward(const SolidCamera& camera) {
    constexpr double behindViewer = 0.42; // radians
    return camera.right() * -std::cos(behindViewer) - camera.ahead() * std::sin(behindViewer);
}

} // namespace

FaceShader::FaceShader(const SolidProjection& view, double lineWidth)
    : view_(view), solids_(view.solids()), looks_(view.scene()), toSun_(view.grid(), sunward(view.camera())),
      sunSlope_(0.95 / solids_.rise()), lineWidth_(lineWidth),
      detail_(unitClamped((view.scale() / lineWidth - 4.5) / 3)),
      // An overlay must still match its legend.
      shadowDepth_((view.scene().options.overlay ? 0.12 : 0.29) * detail_),
      gridDepth_(view.scene().options.grid ? 0.11 * unitClamped((view.scale() / lineWidth - 6) / 14) : 0),
      prisms_(keptPrisms), shadowed_(static_cast<std::size_t>(view.viewport().bottom()) + 1) {
    for (int side = 0; side < view.grid().sideCount(); ++side) {
        const Point normal = normals_[side] = view.grid().towards(side);
        linesPerCell_[side] = 1 / (lineWidth * std::hypot(dot(normal, view.camera().right()) / view.scale(),
                                                          dot(normal, view.ahead()) / view.rowsPerCell()));
    }
}

const FaceShader::Prism& FaceShader::prismOf(Cell cell, int floor) {
    Prism& prism = prisms_[static_cast<unsigned>(cell.x * 61 + cell.y * 1031 + floor * 499) % keptPrisms];
    if (prism.cell != cell || prism.floor != floor) {
        prism = {cell, floor};
        describe(prism);
    }
    return prism;
}

void FaceShader::describe(Prism& prism) const {
    const ColumnView column = solids_.at(prism.cell);
    if (prism.floor < 0) {
        prism.top = prism.bottom = solids_.base();
        prism.topColor = mixed(view_.scene().background, 0xFF808590, 0.16);
        return;
    }
    const Span& span = column[prism.floor];
    const SurfaceLook look = looks_.of(prism.cell, column, prism.floor);
    prism.top = solids_.topOf(span);
    prism.bottom = solids_.bottomOf(span);
    prism.cut = look.kind == SurfaceLook::Cut;
    // A cap must stand out from the background, which it meets at the level's rim.
    prism.topColor = prism.cut ? mixed(look.color, shadeColor, 0.4) : look.color;
    // Thick open ground shows its soil. Walls, water and thin decks are of one stuff all through.
    const bool soil = look.kind != SurfaceLook::Blocked && span.top - span.bottom > 1;
    prism.sideColor = soil ? mixed(look.color, earthColor, 0.68) : look.color;
    if (detail_ == 0) return;

    if (prism.floor + 1 < std::ssize(column))
        prism.roofShade = 0.08 + 0.2 * fading((column[prism.floor + 1].bottom - span.top) * solids_.rise() / 6);
    for (int side = 0; side < view_.grid().sideCount(); ++side) {
        const Cell beside = view_.grid().neighbour(prism.cell, side);
        if (const Span* wall = solids_.spanAt(beside, prism.top + 0.5)) {
            prism.borders[side] = Border::Wall;
            prism.wallShade[side] =
                shadowDepth_ * std::min(1.0, 0.35 + 0.5 * (solids_.topOf(*wall) - prism.top) * solids_.rise());
        } else if (const Span* next = solids_.spanAt(beside, prism.top - 0.5);
                   !next || isCut(*next, view_.scene().options.slice) != prism.cut) {
            prism.borders[side] = Border::Brink;
        }
    }
}

template <class IsShadowed>
void FaceShader::findShadows(const FaceRun& run, int stride, const IsShadowed& isShadowed) {
    const auto rows = shadowed_.begin();
    bool before = isShadowed(run.firstRow);
    rows[run.firstRow] = before ? 1 : 0;
    for (int row = run.firstRow; row < run.endRow - 1;) {
        const int next = std::min(row + stride, run.endRow - 1);
        const bool after = isShadowed(next);
        int change = next;
        for (int same = row; before != after && change - same > 1;) {
            const int middle = (same + change) / 2;
            (isShadowed(middle) == before ? same : change) = middle;
        }
        std::fill(rows + row, rows + change, before ? 1 : 0);
        std::fill(rows + change, rows + next + 1, after ? 1 : 0);
        row = next;
        before = after;
    }
}

void FaceShader::shade(const FaceRun& run, double x, std::span<QRgb> column) {
    const Prism& prism = prismOf(run.cell, run.floor);
    if (run.barrier >= 0)
        shadeBarrier(run, prism, column);
    else if (run.side != FaceRun::topFace)
        shadeSide(run, prism, x, column);
    else if (detail_ > 0)
        shadeTop(run, prism, x, column);
    else
        std::fill(column.begin() + run.firstRow, column.begin() + run.endRow, prism.topColor);
}

void FaceShader::shadeBarrier(const FaceRun& run, const Prism& prism, std::span<QRgb> column) const {
    const QRgb color = solids_.barrierLooks().of(run.barrier).color;
    if (run.side == FaceRun::topFace) {
        std::fill(column.begin() + run.firstRow, column.begin() + run.endRow, mixed(color, sunColor, 0.3));
        return;
    }
    const double light = 0.8 + 0.18 * dot(normals_[run.side], toSun_.direction());
    for (int row = run.firstRow; row < run.endRow; ++row) {
        const double overFoot = std::max(0.0, view_.heightAt(row + 0.5, run.depth) - prism.top) * solids_.rise();
        column[row] = mixed(color, shadeColor, 1 - light * (1 - 0.26 * detail_ * fading(overFoot / cornerReach)));
    }
}

void FaceShader::shadeTop(const FaceRun& run, const Prism& prism, double x, std::span<QRgb> column) {
    const Point first = view_.toGround({x, run.firstRow + 0.5}, prism.top);
    const Point step = view_.ahead() * (-1 / view_.rowsPerCell());
    const auto pointAt = [&](int row) { return first + step * (row - run.firstRow); };
    findShadows(run, 4 + static_cast<int>(view_.rowsPerCell() / 2),
                [&](int row) { return solids_.blocks(pointAt(row), prism.top + 0.01, toSun_, sunSlope_); });

    const Point centre = view_.grid().centre(run.cell);
    const int sides = view_.grid().sideCount();
    for (int row = run.firstRow; row < run.endRow; ++row) {
        const Point point = pointAt(row), offset = point - centre;
        double corner = 0, line = 0, gleam = 0;
        for (int side = 0; side < sides; ++side) {
            const double inside = 0.5 - dot(normals_[side], offset), lines = inside * linesPerCell_[side];
            const Border border = prism.borders[side];
            if (border == Border::Wall) corner = std::max(corner, prism.wallShade[side] * fading(inside / cornerReach));
            if (lines >= 2.2) continue;
            if (border == Border::Brink) {
                line = std::max(line, 0.42 * detail_ * unitClamped(1.7 - 1.5 * lines));
                gleam = 0.22 * detail_;
            } else {
                line = std::max(line, gridDepth_ * unitClamped(1.5 - 1.8 * lines));
            }
        }
        QRgb color = prism.topColor;
        if (prism.cut && detail_ == 1 && std::fmod(3 * (point.x + point.y) + 30, 1.0) < 0.22)
            color = mixed(color, sunColor, 0.22);
        const bool dark = shadowed_[row] != 0;
        if (gleam > 0 && !dark) color = mixed(color, sunColor, gleam);
        const double light = (dark ? 1 - shadowDepth_ : 1) * (1 - corner) * (1 - line) * (1 - prism.roofShade);
        column[row] = mixed(color, shadeColor, 1 - light);
    }
}

void FaceShader::shadeSide(const FaceRun& run, const Prism& prism, double x, std::span<QRgb> column) {
    const Point normal = normals_[run.side];
    const double facing = dot(normal, toSun_.direction());
    const double ambient = 0.56 + 0.07 * facing, sunlit = ambient + 0.3 * std::max(0.0, facing);
    if (detail_ == 0) {
        std::fill(column.begin() + run.firstRow, column.begin() + run.endRow,
                  mixed(prism.sideColor, shadeColor, 1 - sunlit));
        return;
    }
    const Point point = view_.pointAt(x, run.depth) + normal * 1e-3;
    const double firstZ = view_.heightAt(run.firstRow + 0.5, run.depth), zPerRow = 1 / view_.rowsPerStep();
    const auto heightAt = [&](int row) { return firstZ - (row - run.firstRow) * zPerRow; };
    findShadows(run, 4 + static_cast<int>(view_.scale() / 3),
                [&](int row) { return facing <= 0 || solids_.blocks(point, heightAt(row), toSun_, sunSlope_); });

    // The ground at the face's foot, and any roof over it, are those of the column in front.
    double foot = solids_.base(), roofed = 1;
    for (const Span& span : solids_.at(view_.grid().neighbour(run.cell, run.side))) {
        if (solids_.topOf(span) <= firstZ)
            foot = solids_.topOf(span);
        else
            roofed = 0.74;
    }
    const double linesPerStep = view_.rowsPerStep() / lineWidth_;
    const double strata = unitClamped((linesPerStep - 2) / 4);
    for (int row = run.firstRow; row < run.endRow; ++row) {
        const double z = heightAt(row);
        const int band = static_cast<int>(z - bedrock * 2);
        const double aboveBand = z - bedrock * 2 - band;
        double light = (shadowed_[row] != 0 ? ambient : sunlit) * roofed;
        light *= 1 - 0.26 * detail_ * fading(std::max(0.0, z - foot) * solids_.rise() / cornerReach);
        light *= 1 - strata * (0.05 * (band & 1) + 0.17 * unitClamped(1.6 - 1.3 * aboveBand * linesPerStep));
        const bool lip = (prism.top - z) * solids_.rise() < lipDepth;
        column[row] = mixed(lip ? prism.topColor : prism.sideColor, shadeColor, 1 - light);
    }
}

} // namespace cairn
