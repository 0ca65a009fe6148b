#include "editor/features/importing/ImportPreview.h"

#include "editor/headless/render/Backdrop.h"
#include "editor/headless/render/Colors.h"
#include "editor/headless/render/RoutePainter.h"
#include "editor/headless/render/TopRenderer.h"

#include <QMouseEvent>

namespace cairn {
namespace {

void markValues(QPainter& painter, const TopProjection& view, const Source& source,
                const std::vector<std::size_t>& marked) {
    if (marked.empty()) return;
    std::vector<bool> isMarked(source.values.size() + 1);
    for (const std::size_t value : marked)
        isMarked[value + 1] = true;
    const double radius = std::max(0.6, view.scale() * 0.16);
    const int stride = std::max(1, qCeil(2 / view.scale()));
    painter.setRenderHint(QPainter::Antialiasing, radius > 2);
    painter.setPen(radius > 2 ? QPen(inkColor) : QPen(Qt::NoPen));
    painter.setBrush(QColor(0xFFE14D));
    for (int y = 0; y < source.grid.height; y += stride)
        for (int x = 0; x < source.grid.width; x += stride)
            if (std::ranges::any_of(source.planes, [&](const auto& plane) {
                    return isMarked[plane[source.grid.bounds().indexOf({x, y})]];
                }))
                painter.drawEllipse(view.centreOf({x, y, 0}), radius, radius);
}

} // namespace

ImportPreview::ImportPreview() {
    setObjectName("import.preview");
    setMinimumSize(320, 240);
    setToolTip(tr("Click a cell to choose its tile. Ctrl adds to the choice."));
}

void ImportPreview::display(Wanted wanted) {
    wanted_ = std::move(wanted);
    if (!wanted_.source) {
        worker_.cancel();
        picture_ = {};
        update();
        return;
    }
    const auto [first, last] = wanted_.source->grid.boxOf(wanted_.source->grid.bounds());
    scale_ = std::min({(width() - 12) / (last.x - first.x), (height() - 12) / (last.y - first.y), 64.0});
    origin_ = QRectF(rect()).center() - QPointF(first.x + last.x, first.y + last.y) * scale_ / 2;
    const double ratio = devicePixelRatioF();
    worker_.start([this, job = wanted_, pixels = size() * ratio, scale = scale_ * ratio,
                   origin = origin_ * ratio](const Progress& progress) {
        std::vector<std::string> notes;
        Scene scene{std::make_shared<const Level>(buildLevel(*job.source, job.mapping, notes, progress)), {}, 0, {}};
        if (job.showsArt && !job.source->art.isNull())
            scene.backdrop = std::make_shared<const BackdropPicture>(BackdropPicture{
                job.source->art.convertToFormat(QImage::Format_ARGB32), job.source->artBox, Backdrop().strength});
        QImage picture(pixels, QImage::Format_RGB32);
        renderTop(scene, picture, picture.rect(), scale, origin);
        QPainter painter(&picture);
        const TopProjection view(scene, scale, origin, picture.rect());
        markValues(painter, view, *job.source, job.marked);
        std::vector<ShownRoute> routes;
        for (const Route& route : scene.level->routes)
            routes.push_back({&route, nullptr, false});
        paintRoutes(painter, view, routes);
        painter.end();
        QStringList lines;
        for (const std::string& note : notes)
            lines << QString::fromStdString(note);
        return [this, picture, lines] {
            picture_ = picture;
            update();
            emit built(lines);
        };
    });
}

void ImportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), Scene().background);
    painter.drawImage(rect(), picture_);
}

void ImportPreview::resizeEvent(QResizeEvent* /*event*/) {
    display(wanted_);
}

void ImportPreview::mousePressEvent(QMouseEvent* event) {
    if (!wanted_.source) return;
    const Source& source = *wanted_.source;
    const QPointF ground = (event->position() - origin_) / scale_;
    const Cell cell = source.grid.cellAt({ground.x(), ground.y()});
    for (std::size_t plane = source.grid.contains(cell) ? source.planes.size() : 0; plane-- > 0;) {
        if (const std::uint32_t value = source.planes[plane][source.grid.bounds().indexOf(cell)]) {
            emit valueClicked(value - 1, event->modifiers().testFlag(Qt::ControlModifier));
            return;
        }
    }
}

} // namespace cairn
