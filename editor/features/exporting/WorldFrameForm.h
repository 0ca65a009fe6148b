#pragma once

#include "engine/authoring/level/Level.h"

#include <QGroupBox>

class QLabel;

namespace cairn {

/// Sets the axes, scale and origin, and says what they make of a level.
class WorldFrameForm : public QGroupBox {
    Q_OBJECT

public:
    explicit WorldFrameForm(const Level& level);

    const WorldFrame& frame() const { return level_.exportOptions.world; }

signals:
    void changed();

private:
    QWidget* makeNumber(const QString& id, double& value, double lowest, double highest);
    void chooseAxes(Axes axes);
    void align();
    void describe();

    Level level_;
    std::pair<int, int> heights_;
    WorldFrame& frame_ = level_.exportOptions.world;
    QLabel* directions_;
    QLabel* extent_;
    QLabel* sizes_;
};

} // namespace cairn
