#include "editor/framework/canvas/SolidView.h"

#include "editor/framework/canvas/Compass.h"

#include <QMouseEvent>

namespace cairn {

SolidView::SolidView(Workspace& workspace, ToolBox& tools, QWidget* parent)
    : LevelView(workspace, tools, parent), compass_(new Compass(this)) {
    setObjectName("solid");
    setAccessibleName(tr("Level in 3D"));
    connect(&picture_, &SolidPicture::updated, this, qOverload<>(&QWidget::update));
    connect(&picture_, &SolidPicture::failed, &workspace, &Workspace::messageWanted);
    connect(&workspace, &Workspace::documentSwitched, this, [this] {
        picture_.clear();
        beforeStroke_.reset();
        restoreTabCamera();
    });
    connect(&workspace, &Workspace::aboutToSwitch, this, &SolidView::keepTabCamera);
    connect(&workspace, &Workspace::documentClosing, this,
            [this](const Document& document) { tabCameras_.erase(&document); });
    connect(this, &LevelView::cameraChanged, compass_, [this] { compass_->follow(camera_); });
    connect(compass_, &Compass::clicked, this, [this] { turn(-camera_.yaw, 0); });
}

void SolidView::keepTabCamera() {
    TabCamera& kept = tabCameras_[&workspace().document()];
    kept = {camera_, fitted()};
    kept.camera.origin -= QRectF(rect()).center();
}

void SolidView::restoreTabCamera() {
    const TabCamera kept = tabCameras_[&workspace().document()];
    camera_ = kept.camera;
    camera_.origin += QRectF(rect()).center();
    kept.fitted ? fit() : cameraMoved();
}

std::unique_ptr<Projection> SolidView::projection() const {
    return std::make_unique<SolidProjection>(scene(), camera_, rect());
}

std::unique_ptr<Projection> SolidView::projectionOnShow() const {
    return std::make_unique<SolidProjection>(scene(), picture_.cameraOnShow(), rect());
}

void SolidView::paintGround(QPainter& painter) {
    if (!usingTool()) beforeStroke_.reset();
    picture_.paint(painter, scene(), camera_, size());
}

Pointer SolidView::pointerAt(QPointF pixel) const {
    Scene aimedAt = scene();
    if (beforeStroke_ && usingTool()) aimedAt.level = beforeStroke_;
    const SolidProjection view(aimedAt, camera_, rect());
    const SolidHit hit = pickSolid(view, pixel);
    const std::optional<int> slice = scene().options.slice;
    Pointer pointer{pixel, hit.ground, hit.cell, {}, {slice, qRound(hit.z)}, camera_.scale, {}};
    if (hit.floor < 0) return pointer;
    const Span& span = view.solids().at(hit.cell)[hit.floor];
    if (isCut(span, slice)) {
        pointer.floors.nearZ.reset(); // or a brush would reach a cave under the cut
        return pointer;
    }
    pointer.floors.nearZ = span.top;
    const ColumnView column = scene().level->columns.at(hit.cell);
    if (const int floor = pointer.floors.floorIn(column); floor >= 0)
        pointer.surface = Spot{hit.cell.x, hit.cell.y, column[floor].top};
    return pointer;
}

void SolidView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) beforeStroke_ = scene().level;
    LevelView::mousePressEvent(event);
}

void SolidView::resizeEvent(QResizeEvent* event) {
    constexpr int margin = 8;
    compass_->move(width() - compass_->width() - margin, margin);
    LevelView::resizeEvent(event);
}

void SolidView::fitCamera() {
    camera_ = camera_.fittedTo(scene(), rect());
    pivot_.reset();
}

void SolidView::panCamera(QPointF pixels) {
    // Some of the level's box always stays in the window.
    constexpr double keep = 80;
    const QRectF box = SolidProjection(scene(), camera_, rect()).levelBox();
    camera_.origin += QPointF(std::min(std::max(pixels.x(), keep - box.right()), width() - keep - box.left()),
                              std::min(std::max(pixels.y(), keep - box.bottom()), height() - keep - box.top()));
    pivot_.reset();
}

void SolidView::zoomCamera(QPointF around, double factor) {
    const double scale = std::clamp(camera_.scale * factor, SolidCamera::smallestScale, SolidCamera::largestScale);
    camera_.origin = around + (camera_.origin - around) * (scale / camera_.scale);
    camera_.scale = scale;
    panCamera({});
}

void SolidView::turnCamera(QPointF pixels) {
    const QPointF angles = pixels * SolidCamera::radiansPerPixel;
    orbit(angles.x(), angles.y());
}

void SolidView::turn(double yaw, double pitch) {
    orbit(yaw, pitch);
    cameraMoved();
}

void SolidView::orbit(double yaw, double pitch) {
    const SolidProjection before(scene(), camera_, rect());
    if (!pivot_) {
        pivot_ = pickSolid(before, QRectF(rect()).center());
        // Turning about a point off the map would swing the level out of sight.
        const auto [first, last] = before.grid().boxOf(before.grid().bounds());
        pivot_->ground = {std::clamp(pivot_->ground.x, first.x, last.x), std::clamp(pivot_->ground.y, first.y, last.y)};
    }
    const SolidHit pivot = *pivot_;
    camera_.turn(yaw, pitch);
    camera_.origin += before.toScreen(pivot.ground, pivot.z) - projection()->toScreen(pivot.ground, pivot.z);
}

} // namespace cairn
