#include "editor/features/importing/ImportPreview.h"

#include "editor/features/importing/WallPainter.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/painters/RoutePainter.h"
#include "editor/headless/render/top/TopRenderer.h"
#include "editor/headless/report/Picture.h"
#include "engine/authoring/level/TerrainTable.h"

#include <QMouseEvent>

namespace cairn {
namespace {

void markValues(QPainter& painter, const TopProjection& view, const Source& source,
                const std::vector<std::size_t>& marked) {
    if (marked.empty()) return;
    std::vector<bool> isMarked(source.values.size() + 1);
    for (const std::size_t value : marked)
        if (value < source.values.size()) isMarked[value + 1] = true;
    const double radius = std::max(0.6, view.scale() * 0.16);
    const int stride = std::max(1, qCeil(2 / view.scale()));
    painter.setRenderHint(QPainter::Antialiasing, radius > 2);
    painter.setPen(radius > 2 ? QPen(inkColor) : QPen(Qt::NoPen));
    painter.setBrush(QColor(0xFFE14D));
    const CellRect seen = view.visibleCells();
    for (int y = seen.top; y < seen.bottom; y += stride)
        for (int x = seen.left; x < seen.right; x += stride)
            if (std::ranges::any_of(source.planes, [&](const auto& plane) {
                    return isMarked[plane[source.grid.bounds().indexOf({x, y})]];
                }))
                painter.drawEllipse(view.centreOf({x, y, 0}), radius, radius);
}

void countWalls(const Level& level, ImportPreview::Outcome& outcome) {
    const TerrainTable terrain(level, level.agents.front());
    level.grid.bounds().forEach([&](Cell cell) {
        for (const Span& span : level.columns.at(cell))
            ++(terrain.of(span.layers).blocked ? outcome.blockedCells : outcome.openCells);
    });
    outcome.barriers = level.columns.barrierCount();
}

} // namespace

ImportPreview::ImportPreview() {
    setObjectName("import.preview");
    setMinimumSize(320, 200);
}

void ImportPreview::build(std::shared_ptr<const LoadedSource> source, const Mapping& mapping) {
    if (!source) {
        builder_.cancel();
        drawer_.cancel();
        source_.reset();
        picture_ = {};
        update();
        return;
    }
    builder_.start([this, source = std::move(source), mapping](const Progress& progress) {
        Outcome outcome;
        const auto level = std::make_shared<const Level>(buildLevel(*source, mapping, outcome.notes, progress));
        outcome.alarm = wallAlarm(*source, *level);
        countWalls(*level, outcome);
        return [this, source, level, outcome] {
            const bool keepsView = isZoomed_ && source_ && source_->grid == source->grid;
            source_ = source;
            level_ = level;
            setToolTip(source->scene
                           ? tr("Drag to turn the scene.")
                           : tr("Click a cell to choose its tile. Ctrl adds to the choice. The wheel zooms."));
            setCursor(source->scene ? Qt::OpenHandCursor : Qt::ArrowCursor);
            place(keepsView ? scale_ : 0, origin_);
            emit built(outcome);
        };
    });
}

void ImportPreview::setLook(Look look) {
    look_ = std::move(look);
    draw();
}

double ImportPreview::fittingScale() const {
    const auto [first, last] = source_->grid.boxOf(source_->grid.bounds());
    return std::min({(width() - 12) / (last.x - first.x), (height() - 12) / (last.y - first.y), 64.0});
}

void ImportPreview::place(double scale, QPointF origin) {
    if (!source_) return;
    isZoomed_ = scale > fittingScale();
    scale_ = std::max(scale, fittingScale());
    const auto along = [this](double wanted, double from, double to, int room) {
        const double lowest = room - 6 - to * scale_, highest = 6 - from * scale_;
        return lowest < highest ? std::clamp(wanted, lowest, highest) : (lowest + highest) / 2;
    };
    const auto [first, last] = source_->grid.boxOf(source_->grid.bounds());
    origin_ = {along(origin.x(), first.x, last.x, width()), along(origin.y(), first.y, last.y, height())};
    draw();
}

void ImportPreview::draw() {
    if (!source_) return;
    const double ratio = devicePixelRatioF();
    isDrawing_ = true;
    drawnAngles_ = angles_;
    drawer_.start([this, source = source_, level = level_, look = look_, angles = angles_, pixels = size() * ratio,
                   scale = scale_ * ratio, origin = origin_ * ratio](const Progress& progress) {
        Scene scene{level, {}, 0, {}};
        const auto deliver = [this](const QImage& picture) {
            return [this, picture] {
                picture_ = picture;
                update();
                isDrawing_ = false;
                drawTurned();
            };
        };
        if (source->scene) return deliver(levelPicture(scene, {}, {pixels, angles, false}));
        QImage picture(pixels, QImage::Format_RGB32);
        renderTop(scene, picture, picture.rect(), scale, origin);
        const TopProjection view(scene, scale, origin, picture.rect());
        if (look.showsArt && !source->art.isNull()) {
            QPainter painter(&picture);
            const QRectF box(view.toScreen(source->artBox[0], 0), view.toScreen(source->artBox[1], 0));
            painter.setRenderHint(QPainter::SmoothPixmapTransform, box.width() < 2 * source->art.width());
            painter.drawImage(box, source->art);
        }
        progress(0.5);
        if (look.showsWalls) paintImportedWalls(picture, view);
        QPainter painter(&picture);
        markValues(painter, view, *source, look.marked);
        std::vector<ShownRoute> routes;
        for (const Route& route : level->routes)
            routes.push_back({&route, nullptr, false});
        paintRoutes(painter, view, routes);
        painter.end();
        return deliver(picture);
    });
}

void ImportPreview::drawTurned() {
    if (!isDrawing_ && angles_ != drawnAngles_) draw();
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Scene().background);
    painter.drawImage(rect(), picture_);
}

void ImportPreview::resizeEvent(QResizeEvent* /*event*/) {
    place(isZoomed_ ? scale_ : 0, origin_);
}

void ImportPreview::mousePressEvent(QMouseEvent* event) {
    dragged_ = event->position();
    if (!source_) return;
    const QPointF ground = (event->position() - origin_) / scale_;
    const Cell cell = source_->grid.cellAt({ground.x(), ground.y()});
    if (!source_->grid.contains(cell)) return;
    std::vector<std::size_t> values;
    for (std::size_t plane = source_->planes.size(); plane-- > 0;)
        if (const std::uint32_t value = source_->planes[plane][source_->grid.bounds().indexOf(cell)])
            values.push_back(value - 1);
    if (!values.empty()) emit cellClicked(values, event->modifiers().testFlag(Qt::ControlModifier));
}

void ImportPreview::mouseMoveEvent(QMouseEvent* event) {
    if (!source_ || !source_->scene || event->buttons() == Qt::NoButton) return;
    const QPointF turn =
        (event->position() - std::exchange(dragged_, event->position())) * SolidCamera::radiansPerPixel;
    angles_.turn(turn.x(), turn.y());
    drawTurned();
}

void ImportPreview::wheelEvent(QWheelEvent* event) {
    if (!source_) return;
    const double scale = std::min(scale_ * std::pow(1.4, event->angleDelta().y() / 120.0), 64.0);
    place(scale, event->position() - (event->position() - origin_) * scale / scale_);
}

} // namespace cairn
