#include "editor/framework/canvas/TopView.h"

#include <QPainter>

namespace cairn {
namespace {

constexpr double smallestScale = 1.0 / 32;
constexpr double largestScale = 160;

} // namespace

TopView::TopView(Workspace& workspace, ToolBox& tools, QWidget* parent) : LevelView(workspace, tools, parent) {
    setObjectName("canvas");
    setAccessibleName(tr("Level from above"));
    tiles_.setScene(scene());
    connect(&tiles_, &TileCache::updated, this, qOverload<>(&QWidget::update));
    connect(&tiles_, &TileCache::failed, &workspace, &Workspace::messageWanted);
    connect(&workspace, &Workspace::documentSwitched, &tiles_, &TileCache::clear);
}

TopProjection TopView::topProjection() const {
    return {scene(), scale_, QPointF(deviceOrigin()) / devicePixelRatioF(), rect()};
}

void TopView::centreOn(Point point) {
    panCamera(QRectF(rect()).center() - topProjection().toScreen(point, 0));
    cameraMoved();
}

void TopView::paintGround(QPainter& painter) {
    const double ratio = devicePixelRatioF();
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    painter.translate(deviceOrigin());
    tiles_.paint(painter, QRect(-deviceOrigin(), size() * ratio + QSize(1, 1)), scale_ * ratio);
    painter.restore();
}

Pointer TopView::pointerAt(QPointF pixel) const {
    const Level& level = *scene().level;
    const Point ground = topProjection().toGround(pixel);
    Pointer pointer{pixel, ground, level.grid.cellAt(ground), {}, {scene().options.slice}, scale_, {}};
    const ColumnView column = level.columns.at(pointer.cell);
    if (const int floor = pointer.floors.floorIn(column); floor >= 0)
        pointer.surface = Spot{pointer.cell.x, pointer.cell.y, column[floor].top};
    return pointer;
}

void TopView::fitCamera() {
    constexpr double margin = 24, largestFit = 64;
    const Grid& grid = scene().level->grid;
    const auto [first, last] = grid.boxOf(grid.bounds());
    const Point extent = last - first, middle = (first + last) * 0.5;
    scale_ =
        std::clamp(std::min((width() - margin) / extent.x, (height() - margin) / extent.y), smallestScale, largestFit);
    origin_ = QRectF(rect()).center() - QPointF(middle.x, middle.y) * scale_;
}

void TopView::panCamera(QPointF pixels) {
    // Some of the level always stays in the window.
    constexpr double keep = 40;
    const Grid& grid = scene().level->grid;
    const auto [first, last] = grid.boxOf(grid.bounds());
    origin_ += pixels;
    origin_ = {std::min(std::max(origin_.x(), keep - last.x * scale_), width() - keep - first.x * scale_),
               std::min(std::max(origin_.y(), keep - last.y * scale_), height() - keep - first.y * scale_)};
}

void TopView::zoomCamera(QPointF around, double factor) {
    const double scale = std::clamp(scale_ * factor, smallestScale, largestScale);
    origin_ = around + (origin_ - around) * (scale / scale_);
    scale_ = scale;
    panCamera({});
}

} // namespace cairn
