#include "editor/headless/render/top/TopRenderer.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/EdgePainter.h"
#include "editor/headless/render/looks/SurfaceLooks.h"
#include "editor/headless/render/top/Backdrop.h"
#include "editor/headless/render/top/TopBarriers.h"

namespace cairn {
namespace {

constexpr double detailScale = 4; // pixels to a cell, below which there is no room for lines

QRgb* pixelsOf(QImage& image, int y) {
    return reinterpret_cast<QRgb*>(image.scanLine(y));
}

/// Works out each pixel from its cell and how near it is to the cell's sides. That gives smooth borders, shadows and
/// cliff lines on any shape of grid, at a cost that follows the pixels.
class PixelShader {
public:
    PixelShader(const TopProjection& view, const SurfaceLooks& looks)
        : view_(view), grid_(view.grid()), scale_(view.scale()),
          step_(view.level().agents[view.scene().agent].mobility.step),
          gridStrength_(view.scene().options.grid ? std::clamp((scale_ - 6) / 90, 0.0, 0.13) : 0),
          cells_(grid_.cellsIn(view.toGround(view.viewport().topLeft()), view.toGround(view.viewport().bottomRight()))
                     .grown(1)) {
        looks_.reserve(cells_.area());
        cells_.forEach([&](Cell cell) { looks_.push_back(looks.fromAbove(cell)); });
        for (int side = 0; side < grid_.sideCount(); ++side)
            normals_[side] = grid_.towards(side);
    }

    QRgb at(int x, int y) {
        const Point point = view_.toGround({x + 0.5, y + 0.5});
        if (const Cell cell = grid_.cellAt(point); cell != cell_) enter(cell);
        if (scale_ < detailScale) return flatColor_;
        const Point offset = point - centre_;
        QRgb color = patterned(offset, point);
        if (plain_ && gridStrength_ == 0) return color;

        int nearest = 0;
        double nearestDistance = 1, shadow = 0, line = 0;
        for (int side = 0; side < grid_.sideCount(); ++side) {
            const double distance = 0.5 - dot(offset, normals_[side]);
            if (distance < nearestDistance) {
                nearestDistance = distance;
                nearest = side;
            }
            line = std::max(line, lineStrength_[side] * std::min(lineWidth_[side] + 0.5 - distance * scale_, 1.0));
            if (distance < shadowWidth_[side]) shadow = std::max(shadow, 1 - distance / shadowWidth_[side]);
        }
        const double pixels = std::max(0.0, nearestDistance * scale_);
        if (pixels < 0.5) color = mixed(color, beside_[nearest].color, 0.5 - pixels);

        return mixed(color, inkColor, std::max(line, 0.42 * shadow * std::sqrt(shadow)));
    }

private:
    void enter(Cell cell) {
        cell_ = cell;
        centre_ = grid_.centre(cell);
        look_ = looks_[cells_.indexOf(cell)];
        flatColor_ = look_.color;
        plain_ = true;
        for (int side = 0; side < grid_.sideCount(); ++side) {
            const SurfaceLook& other = beside_[side] = looks_[cells_.indexOf(grid_.neighbour(cell, side))];
            const int rise = look_.isSolid() && other.isSolid() ? other.top - look_.top : 0;
            const bool cliff = std::abs(rise) > step_ || look_.isSolid() != other.isSolid();
            const bool towardsLight = normals_[side].x + normals_[side].y < 0; // it shines from the top left
            shadowWidth_[side] = rise > 0 ? std::min(0.7, 0.1 + 0.14 * rise) * (towardsLight ? 1 : 0.45) : 0;
            lineWidth_[side] = cliff ? std::clamp(scale_ / 26, 0.5, 2.0) : 0.5;
            lineStrength_[side] = cliff                                ? 0.72
                                  : rise != 0                          ? 0.34
                                  : look_.kind == SurfaceLook::Outside ? 0
                                                                       : gridStrength_;
            plain_ = plain_ && rise == 0 && !cliff && other.color == look_.color;
            if (rise > 0 && (cliff || towardsLight)) flatColor_ = mixed(look_.color, inkColor, cliff ? 0.4 : 0.14);
        }
    }

    QRgb patterned(Point offset, Point point) const {
        if (look_.kind == SurfaceLook::Cut) {
            const double stripes = (point.x + point.y) * scale_ / 7;
            return mixed(look_.color, inkColor, 0.7 * std::abs(stripes - std::floor(stripes) - 0.5));
        }
        if (!look_.hidesFloor) return look_.color;
        const double fromRing = std::abs(std::sqrt(dot(offset, offset)) - 0.13) * scale_;
        return mixed(look_.color, inkColor, 0.5 * std::clamp(0.6 + scale_ / 50 - fromRing, 0.0, 1.0));
    }

    const TopProjection& view_;
    const Grid& grid_;
    double scale_;
    int step_;
    double gridStrength_;
    CellRect cells_;
    std::vector<SurfaceLook> looks_;
    std::array<Point, maxSides> normals_{};

    // About the current cell.
    Cell cell_{std::numeric_limits<int>::min(), 0};
    Point centre_;
    SurfaceLook look_;
    QRgb flatColor_ = 0;
    bool plain_ = true;
    std::array<SurfaceLook, maxSides> beside_{};
    std::array<double, maxSides> shadowWidth_{};
    std::array<double, maxSides> lineWidth_{};
    std::array<double, maxSides> lineStrength_{};
};

void shadePixels(const TopProjection& view, const SurfaceLooks& looks, QImage& image, const QRect& part) {
    PixelShader shader(view, looks);
    for (int y = part.top(); y <= part.bottom(); ++y) {
        QRgb* row = pixelsOf(image, y);
        for (int x = part.left(); x <= part.right(); ++x)
            row[x] = shader.at(x, y);
    }
}

/// Several cells to a pixel. What stops an agent wins, so that a thin wall never vanishes.
void sampleDown(const TopProjection& view, const SurfaceLooks& looks, QImage& image, const QRect& part) {
    for (int y = part.top(); y <= part.bottom(); ++y)
        std::fill_n(pixelsOf(image, y) + part.left(), part.width(), view.scene().background);
    std::vector<int> winners(static_cast<std::size_t>(part.width()) * part.height());
    view.visibleCells().forEach([&](Cell cell) {
        const QPointF exact = view.toScreen(view.grid().centre(cell), 0);
        const QPoint pixel(qFloor(exact.x()), qFloor(exact.y()));
        if (!part.contains(pixel)) return;
        const SurfaceLook look = looks.fromAbove(cell);
        const int rank = look.kind == SurfaceLook::Ground ? look.top - bedrock : (1 << 20) + look.kind;
        int& winner =
            winners[static_cast<std::size_t>(pixel.y() - part.top()) * part.width() + (pixel.x() - part.left())];
        if (rank <= winner) return;
        winner = rank;
        pixelsOf(image, pixel.y())[pixel.x()] = look.color;
    });
}

} // namespace

void renderTop(const Scene& scene, QImage& image, const QRect& part, double scale, QPointF origin) {
    const TopProjection view(scene, scale, origin, part);
    (scale < 1 ? sampleDown : shadePixels)(view, SurfaceLooks(scene), image, part);
    if (scene.backdrop && !scene.options.overlay) blendBackdrop(*scene.backdrop, view, image, part);
    drawTopBarriers(view, image, part);
    if (!scene.options.edges || !scene.graph) return;
    QPainter painter(&image);
    painter.setClipRect(part);
    paintEdges(painter, view);
}

} // namespace cairn
