#include "editor/headless/import/tiled/Art.h"

#include "editor/headless/import/tiled/LayerData.h"
#include "engine/runtime/support/Text.h"

#include <QPainter>

namespace cairn::tiled {
namespace {

constexpr double widestArt = 4096;
constexpr int widestSheet = 1 << 16;

void drawTile(QPainter& painter, const QImage& image, QRectF box, std::uint32_t gid, bool onHexes) {
    if ((gid & ~gidMask) == 0) {
        painter.drawImage(box, image);
        return;
    }
    const QTransform before = painter.transform();
    painter.setTransform(tileTurn(box, gid, onHexes), true);
    painter.drawImage(box.translated(-box.center()), image);
    painter.setTransform(before);
}

/// Where the grid's cells lie in the picture, in Tiled's pixels.
struct ArtLayout {
    const TiledProjection& projection;
    Cell origin;
    QSizeF cell = projection.isFromAbove() ? QSizeF(projection.tileSize())
                                           : QSizeF(projection.tileSize().width(), projection.tileSize().width());

    QRectF boxOf(Cell at) const {
        if (!projection.isFromAbove()) return {QPointF(at.x * cell.width(), at.y * cell.height()), cell};
        return {projection.centre({at.x + origin.x, at.y + origin.y}) - QPointF(cell.width(), cell.height()) / 2, cell};
    }
    QRectF boxOf(const TilePictures::Picture& picture, Cell at, QPointF layerOffset) const {
        const QRectF box = boxOf(at);
        if (!projection.isFromAbove()) return box;
        const QSizeF size = picture.fillsCell ? cell : QSizeF(picture.image.size());
        return {box.bottomLeft() - QPointF(0, size.height()) + picture.offset + layerOffset, size};
    }
    QRectF whole(const Grid& grid) const {
        QRectF box;
        // Of two neighbouring rows or columns, one is shifted.
        for (const int x : {0, std::min(1, grid.width - 1), std::max(0, grid.width - 2), grid.width - 1})
            for (const int y : {0, std::min(1, grid.height - 1), std::max(0, grid.height - 2), grid.height - 1})
                box |= boxOf({x, y});
        return box;
    }
    Point inGridUnits(QPointF pixel, const Grid& grid) const {
        const QPointF first = boxOf({}).center(), span = boxOf({2, 2}).center() - first;
        const Point units = grid.centre({2, 2}) - grid.centre({});
        return grid.centre({}) +
               Point{(pixel - first).x() / span.x() * units.x, (pixel - first).y() / span.y() * units.y};
    }
};

} // namespace

const QImage& TilePictures::sheet(const Element& image) {
    const auto [entry, isNew] = sheets_.try_emplace(&image);
    QImage& pixels = entry->second;
    if (!isNew) return pixels;
    const std::filesystem::path file = referredFile(image, "source");
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error) || !pixels.load(QString::fromStdString(pathText(file)))) {
        addNote(*source_, "The picture " + printable(pathText(file)) + " cannot be read, so its tiles are not drawn.");
        return pixels;
    }
    pixels.convertTo(QImage::Format_ARGB32_Premultiplied);
    bool hasKey = false;
    const QRgb key = QString::fromStdString(image.text("trans")).remove(u'#').toUInt(&hasKey, 16) | 0xFF000000;
    for (int y = 0; hasKey && y < pixels.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(pixels.scanLine(y));
        std::replace(row, row + pixels.width(), key, QRgb{0});
    }
    return pixels;
}

QImage TilePictures::cut(const Tile& tile) {
    const auto part = [](const QImage& image, QRect box) {
        return box.intersects(image.rect()) ? image.copy(box & image.rect()) : QImage();
    };
    const auto pixels = [](const Element& from, const char* key, int otherwise) {
        return static_cast<int>(std::clamp<double>(from.number(key, otherwise), 0, widestSheet));
    };
    for (const Element* element : tile.elements)
        if (const Element* image = element->child("image")) {
            const QImage& all = sheet(*image);
            return part(all, {pixels(*element, "x", 0), pixels(*element, "y", 0),
                              pixels(*element, "width", all.width()), pixels(*element, "height", all.height())});
        }
    const Element* set = tile.set->element;
    const Element* image = set ? set->child("image") : nullptr;
    if (!image) return {};
    const QImage& all = sheet(*image);
    const int width = std::max(1, pixels(*set, "tilewidth", 1)), height = std::max(1, pixels(*set, "tileheight", 1));
    const int margin = pixels(*set, "margin", 0), spacing = pixels(*set, "spacing", 0);
    const int columns = std::max(1, (all.width() - margin + spacing) / (width + spacing));
    const int id = static_cast<int>(tile.id);
    if (id / columns > all.height() / (height + spacing)) return {};
    return part(all,
                {margin + id % columns * (width + spacing), margin + id / columns * (height + spacing), width, height});
}

const TilePictures::Picture& TilePictures::of(std::uint32_t gid) {
    if (const auto found = pictures_.find(gid); found != pictures_.end()) return found->second;
    const Tile tile = tilesets_->find(gid);
    Picture picture{cut(tile)};
    picture.offset = tile.offset();
    picture.fillsCell = tile.set->element && tile.set->element->text("tilerendersize") == "grid";
    return pictures_[gid] = std::move(picture);
}

void drawArt(const Element& map, const std::vector<MapLayer>& layers, const TiledProjection& projection,
             TilePictures& pictures, Source& source, const Progress& progress) {
    const Grid& grid = source.grid;
    const ArtLayout layout{projection, source.origin};
    const QRectF whole = layout.whole(grid);
    const double scale = std::min(1.0, widestArt / std::max(whole.width(), whole.height()));
    QImage art((whole.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    art.fill(Qt::transparent);
    QPainter painter(&art);
    painter.scale(art.width() / whole.width(), art.height() / whole.height());
    painter.translate(-whole.topLeft());

    const std::string order = grid.isHex() ? "" : map.text("renderorder");
    const bool upwards = order.ends_with("up"), leftwards = order.starts_with("left");
    bool drewAny = false;
    for (std::size_t plane = 0; plane < layers.size(); ++plane) {
        painter.setOpacity(layers[plane].opacity);
        for (int row = 0; row < grid.height && layers[plane].opacity > 0; ++row) {
            report(progress, plane * grid.height + row, layers.size() * grid.height);
            for (const bool lowered : {false, true})
                for (int column = 0; column < grid.width; ++column) {
                    const Cell cell{leftwards ? grid.width - 1 - column : column,
                                    upwards ? grid.height - 1 - row : row};
                    const std::uint32_t gid = source.planes[plane][grid.bounds().indexOf(cell)];
                    if ((gid & gidMask) == 0 || projection.isLowered({cell.x + source.origin.x, 0}) != lowered)
                        continue;
                    const TilePictures::Picture& picture = pictures.of(gid & gidMask);
                    if (picture.image.isNull()) continue;
                    drawTile(painter, picture.image, layout.boxOf(picture, cell, layers[plane].offset), gid,
                             grid.isHex());
                    drewAny = true;
                }
        }
    }
    painter.end();
    if (drewAny) source.art = std::move(art);
    source.artBox = {layout.inGridUnits(whole.topLeft(), grid), layout.inGridUnits(whole.bottomRight(), grid)};
}

void colourLayers(Source& source) {
    struct Sum {
        double red = 0, green = 0, blue = 0, alpha = 0;
    };
    std::map<std::string, Sum> sums;
    for (const SourceValue& value : source.values) {
        Sum& sum = sums[value.rule.layer];
        CellRect{0, 0, value.picture.width(), value.picture.height()}.forEach([&](Cell at) {
            const QRgb premultiplied = value.picture.pixel(at.x, at.y);
            sum.red += qRed(premultiplied);
            sum.green += qGreen(premultiplied);
            sum.blue += qBlue(premultiplied);
            sum.alpha += qAlpha(premultiplied);
        });
    }
    for (Layer& layer : source.layers) {
        const Sum& sum = sums[layer.name];
        const auto mean = [&](double channel) { return std::min(255, qRound(255 * channel / sum.alpha)); };
        if (sum.alpha > 0) layer.color = QColor(mean(sum.red), mean(sum.green), mean(sum.blue)).name().toStdString();
    }
}

} // namespace cairn::tiled
