#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "engine/authoring/generate/Land.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QSlider;
class QSpinBox;

namespace cairn {

/// The settings of generated land, beside a picture that follows them. With no style chosen, only that choice shows.
class LandForm final : public QWidget {
    Q_OBJECT

public:
    /// The level to show, and the cells of it to frame. It runs in the background.
    using Maker = std::function<std::pair<Level, CellRect>(const LandSettings&, const Progress&)>;

    using Rows = std::vector<std::pair<QString, QWidget*>>;

    /// With `plainTitle`, its first choice is no land at all. The owner's rows come first.
    explicit LandForm(std::function<Maker()> maker, const QString& plainTitle = {}, const Rows& owners = {});

    std::optional<LandSettings> settings() const;
    /// Call it when what the maker would make has changed.
    void refresh();

private:
    void resizeEvent(QResizeEvent* event) override;
    QSlider* addAmount(const char* id);
    void draw();

    std::function<Maker()> maker_;
    QFormLayout* rows_;
    QComboBox* style_;
    QSpinBox* seed_;
    QWidget* seedRow_;
    std::array<QSlider*, 4> amounts_{};
    QLabel* picture_;
    bool isStale_ = false; ///< the settings have changed since the picture was begun
    QTimer meter_;
    BackgroundWork work_;
};

} // namespace cairn
