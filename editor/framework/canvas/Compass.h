#pragma once

#include "editor/headless/render/solid/SolidCamera.h"

#include <QAbstractButton>

namespace cairn {

/// A small dial whose needle points north, which is up in the top view.
class Compass final : public QAbstractButton {
    Q_OBJECT

public:
    explicit Compass(QWidget* parent);

    void follow(const SolidCamera& camera);

private:
    void paintEvent(QPaintEvent* event) override;

    double yaw_ = 0;
};

} // namespace cairn
