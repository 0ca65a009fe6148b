#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "editor/headless/import/BuildLevel.h"
#include "editor/headless/render/solid/SolidCamera.h"

#include <QWidget>

namespace cairn {

/// The level that a source and a mapping would make, built and drawn in the background.
class ImportPreview : public QWidget {
    Q_OBJECT

public:
    struct Look {
        std::vector<std::size_t> marked; ///< the cells of these values get a dot
        bool showsArt = false;
        bool showsWalls = true;
    };

    struct Outcome {
        std::vector<std::string> notes;
        std::string alarm; ///< see `allOrNothingAlarm`
        std::size_t openCells = 0;
        std::size_t blockedCells = 0;
        std::size_t barriers = 0;
    };

    ImportPreview();
    /// The old picture stays until the new one is ready. A null source clears it.
    void build(std::shared_ptr<const LoadedSource> source, const Mapping& mapping);
    /// Drops a build that is under way.
    void stopBuilding() { builder_.cancel(); }
    void setLook(Look look);

signals:
    void built(const cairn::ImportPreview::Outcome& outcome);
    void failed(const QString& message);
    /// The values in the cell, the topmost first.
    void cellClicked(const std::vector<std::size_t>& values, bool adding);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double fittingScale() const;
    /// Keeps the level in view, and in the middle where it is smaller than the view.
    void place(double scale, QPointF origin);
    void draw();
    /// Only once the last picture has come, or a drag would cancel every one.
    void drawTurned();

    std::shared_ptr<const LoadedSource> source_; ///< which `level_` was built from
    LevelPtr level_;
    Look look_;
    QImage picture_;
    double scale_ = 1;
    QPointF origin_;
    bool isZoomed_ = false;
    SolidCamera angles_; ///< from which a 3D scene is seen
    SolidCamera drawnAngles_;
    bool isDrawing_ = false;
    QPointF dragged_;
    BackgroundWork builder_{[this](const QString& cause) { emit failed(cause); }};
    BackgroundWork drawer_{[this](const QString& cause) { emit failed(cause); }};
};

} // namespace cairn
