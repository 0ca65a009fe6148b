#include "editor/framework/canvas/SolidPicture.h"

#include <QPainter>

namespace cairn {

SolidPicture::SolidPicture() {
    constexpr int restMs = 120;
    rest_.setSingleShot(true);
    rest_.setInterval(restMs);
    connect(&rest_, &QTimer::timeout, this, [this] { draw(true); });
}

void SolidPicture::clear() {
    worker_.cancel();
    rest_.stop();
    wanted_ = {};
    image_ = {};
    stale_ = true;
}

SolidCamera SolidPicture::cameraOnShow() const {
    const bool turned = imageCamera_.yaw != wanted_.camera.yaw || imageCamera_.pitch != wanted_.camera.pitch;
    return turned && !image_.isNull() ? imageCamera_ : wanted_.camera;
}

void SolidPicture::paint(QPainter& painter, const Scene& scene, const SolidCamera& camera, QSize size) {
    const double ratio = painter.device()->devicePixelRatioF();
    const auto changes = changedCells(wanted_.scene, scene);
    stale_ = stale_ || !changes || !changes->empty() || camera != wanted_.camera || size != wanted_.size ||
             ratio != wanted_.pixelRatio;
    wanted_ = {scene, camera, size, ratio};
    // A rough picture is left to finish, or a long drag would never show one.
    if (stale_ && (!worker_.busy() || smoothing_)) draw(false);

    painter.fillRect(QRect({}, size), scene.background);
    const SolidCamera shown = cameraOnShow();
    const double stretch = shown.scale / imageCamera_.scale;
    painter.drawImage(QRectF(shown.origin - imageCamera_.origin * stretch, image_.deviceIndependentSize() * stretch),
                      image_);
}

void SolidPicture::giveUp(const QString& cause) {
    if (stale_)
        draw(false);
    else
        emit failed(tr("The 3D view could not be drawn. %1").arg(cause));
}

void SolidPicture::draw(bool smooth) {
    stale_ = false;
    smoothing_ = smooth;
    rest_.stop();
    worker_.start([this, smooth, request = wanted_](const Progress& progress) {
        // The pixels of a dense screen are fine enough as they are.
        const SolidQuality quality{smooth ? request.pixelRatio : 1, smooth && request.pixelRatio < 2};
        QImage image = renderSolid(request.scene, request.camera, request.size, quality, progress);
        return [this, smooth, drawn = std::move(image), camera = request.camera] {
            image_ = drawn;
            imageCamera_ = camera;
            if (stale_) {
                draw(false);
            } else if (!smooth) {
                rest_.start();
            }
            emit updated();
        };
    });
}

} // namespace cairn
