#include "editor/framework/canvas/TileCache.h"

#include "editor/headless/render/top/TopRenderer.h"

#include <QPainter>

namespace cairn {
namespace {

constexpr int tileShift = 8;
constexpr int tileSide = 1 << tileShift;
constexpr QRect wholeTile(0, 0, tileSide, tileSide);

QPoint cornerOf(Cell key) {
    return {key.x * tileSide, key.y * tileSide};
}

CellRect tilesOver(const QRect& area) {
    if (area.isEmpty()) return {};
    return {area.left() >> tileShift, area.top() >> tileShift, (area.right() >> tileShift) + 1,
            (area.bottom() >> tileShift) + 1};
}

QRect pixelsOver(const Grid& grid, CellRect cells, double scale) {
    const auto [first, last] = grid.boxOf(cells);
    return QRectF(QPointF(first.x, first.y) * scale, QPointF(last.x, last.y) * scale)
        .toAlignedRect()
        .adjusted(-2, -2, 2, 2);
}

} // namespace

void TileCache::setScene(const Scene& scene) {
    const auto changes = changedCells(std::exchange(scene_, scene), scene);
    if (!changes || !changes->empty()) failed_ = false;
    if (!changes) {
        for (auto& [key, tile] : tiles_)
            tile.stale = wholeTile;
    } else {
        const QRect kept = area_.adjusted(-4 * tileSide, -4 * tileSide, 4 * tileSide, 4 * tileSide);
        for (const CellRect& cells : *changes) {
            // Shadows and edge marks reach into the neighbours.
            const QRect pixels = pixelsOver(scene.level->grid, cells.grown(1), scale_) & kept;
            tilesOver(pixels).forEach([&](Cell key) {
                if (const auto found = tiles_.find(key); found != tiles_.end())
                    found->second.stale |= pixels.translated(-cornerOf(key)) & wholeTile;
            });
        }
    }
    sendForTiles();
}

void TileCache::clear() {
    worker_.cancel();
    tiles_.clear();
    standIns_.clear();
    area_ = {};
}

void TileCache::paint(QPainter& painter, const QRect& area, double scale) {
    if (scale != scale_ || area != area_) failed_ = false;
    if (scale != scale_) {
        if (standIns_.empty()) {
            standIns_ = std::move(tiles_);
            standInScale_ = scale_;
        }
        tiles_.clear();
        worker_.cancel();
        scale_ = scale;
    }
    area_ = area;
    const CellRect wanted = tilesOver(area);
    std::erase_if(tiles_, [&](const auto& entry) { return !wanted.grown(2).contains(entry.first); });

    QRegion missing;
    wanted.forEach([&](Cell key) {
        if (const auto found = tiles_.find(key); found != tiles_.end() && !found->second.image.isNull())
            painter.drawImage(cornerOf(key), found->second.image);
        else
            missing += wholeTile.translated(cornerOf(key));
    });
    if (missing.isEmpty()) {
        standIns_.clear();
    } else {
        painter.save();
        painter.setClipRegion(missing, Qt::IntersectClip);
        paintStandIns(painter);
        painter.restore();
    }
    sendForTiles();
}

void TileCache::paintStandIns(QPainter& painter) const {
    painter.fillRect(area_, scene_.background);
    for (const auto& [key, tile] : standIns_) {
        const double stretch = scale_ / standInScale_;
        const QRectF target(QPointF(cornerOf(key)) * stretch, QSizeF(tileSide, tileSide) * stretch);
        if (target.intersects(area_)) painter.drawImage(target, tile.image);
    }
}

std::vector<TileCache::Job> TileCache::jobsFor(const QRect& area) const {
    std::vector<Job> jobs;
    tilesOver(area).forEach([&](Cell key) {
        const auto found = tiles_.find(key);
        if (found == tiles_.end() || found->second.image.isNull())
            jobs.push_back({key, {{}, wholeTile}});
        else if (!found->second.stale.isEmpty())
            jobs.push_back({key, found->second});
    });
    std::ranges::sort(jobs, {}, [&](const Job& job) {
        return (cornerOf(job.key) + wholeTile.center() - area.center()).manhattanLength();
    });
    return jobs;
}

void TileCache::giveUp(const QString& cause) {
    failed_ = true;
    for (auto& [key, tile] : tiles_)
        tile.stale = wholeTile;
    emit failed(tr("The level could not be drawn. %1").arg(cause));
}

void TileCache::sendForTiles() {
    if (failed_ || worker_.busy() || area_.isEmpty()) return;
    std::vector<Job> jobs = jobsFor(area_);
    // With the window done, a few of the tiles around it get ready for the next pan.
    const bool inSight = !jobs.empty();
    if (!inSight) jobs = jobsFor(area_.adjusted(-tileSide, -tileSide, tileSide, tileSide));
    if (jobs.empty()) return;
    for (const Job& job : jobs)
        tiles_[job.key].stale = {};

    worker_.start([this, jobs, inSight, scene = scene_, scale = scale_](const Progress& progress) mutable {
        // Long enough for a window of tiles to change together, and short enough to see a huge level fill in.
        const qint64 budgetMs = inSight ? 60 : 1;
        QElapsedTimer clock;
        clock.start();
        for (Job& job : jobs) {
            progress(0);
            if (clock.elapsed() >= budgetMs && &job != jobs.data()) break;
            if (job.tile.image.isNull()) job.tile.image = QImage(wholeTile.size(), QImage::Format_RGB32);
            renderTop(scene, job.tile.image, std::exchange(job.tile.stale, {}), scale, -cornerOf(job.key));
        }
        return [this, done = std::move(jobs)] {
            bool visible = false;
            for (const Job& job : done) {
                const auto found = tiles_.find(job.key);
                if (found == tiles_.end()) continue; // panned out of reach meanwhile
                found->second = {job.tile.image, found->second.stale | job.tile.stale};
                visible = visible || tilesOver(area_).contains(job.key);
            }
            sendForTiles();
            if (visible) emit updated();
        };
    });
}

} // namespace cairn
