#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "editor/headless/render/Scene.h"

#include <QImage>

class QPainter;

namespace cairn {

/// The top view's ground as raster tiles, drawn on a worker thread. It holds only what is in and around the window, and
/// after an edit draws only the pixels that may have changed. All positions are device pixels from the point (0, 0).
class TileCache : public QObject {
    Q_OBJECT

public:
    void setScene(const Scene& scene);
    /// Forgets the pictures, which are of another level.
    void clear();
    /// Paints `area` at `scale` pixels to a cell, with the best that there is so far, and sends for the rest.
    void paint(QPainter& painter, const QRect& area, double scale);
    /// Whether all that was last painted is as up to date as it will get.
    bool settled() const { return failed_ || (!worker_.busy() && jobsFor(area_).empty()); }

signals:
    void updated();
    void failed(const QString& message);

private:
    struct Tile {
        QImage image;
        QRect stale; ///< within the tile
    };
    struct Job {
        Cell key;
        Tile tile;
    };

    std::vector<Job> jobsFor(const QRect& area) const;
    void sendForTiles();
    void giveUp(const QString& cause);
    void paintStandIns(QPainter& painter) const;

    Scene scene_;
    double scale_ = 0;
    QRect area_;
    bool failed_ = false; ///< nothing is drawn until the scene or the camera changes
    std::map<Cell, Tile> tiles_;
    /// From before the last zoom. They are stretched to fill in until the new ones come.
    std::map<Cell, Tile> standIns_;
    double standInScale_ = 0;
    BackgroundWork worker_{[this](const QString& cause) { giveUp(cause); }};
};

} // namespace cairn
