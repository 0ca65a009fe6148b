#include "editor/headless/import/grids/Ldtk.h"
#include "editor/headless/import/grids/Raster.h"
#include "engine/runtime/support/Text.h"

#include <QPainter>

namespace cairn {
namespace {

void paintLdtkTile(QPainter& painter, const QImage& tileset, const LdtkLayer& layer, const JsonField& tile) {
    int flips = 0;
    double alpha = 1, opacity = 1;
    tile.read("f", flips, 0, 3);
    tile.read("a", alpha, 0, 1);
    layer.field.read("__opacity", opacity, 0, 1);
    const double size = layer.cellSize;
    const Point from = ldtkPair(tile.require("src"));
    const Point centre = ldtkPair(tile.require("px")) + layer.offset + Point{size / 2, size / 2};
    painter.save();
    painter.setOpacity(alpha * opacity);
    painter.translate(centre.x, centre.y);
    painter.scale((flips & 1) != 0 ? -1 : 1, (flips & 2) != 0 ? -1 : 1);
    painter.drawImage(QRectF(-size / 2, -size / 2, size, size), tileset, QRectF(from.x, from.y, size, size));
    painter.restore();
}

} // namespace

void paintLdtkArt(Source& source, const SourceRequest& request, const JsonField& level,
                  const std::vector<LdtkLayer>& layers, int cellSize) {
    const Grid& grid = source.grid;
    const double perCell = std::min<double>(cellSize, 1.0 * maxImportedSide / std::max(grid.width, grid.height));
    QImage art(qRound(grid.width * perCell), qRound(grid.height * perCell), QImage::Format_ARGB32_Premultiplied);
    std::string background;
    level.read("__bgColor", background);
    art.fill(background.empty() ? QColor(Qt::transparent) : QColor(QString::fromStdString(background)));
    QPainter painter(&art);
    painter.scale(perCell / cellSize, perCell / cellSize);

    std::map<std::string, QImage> tilesets;
    bool painted = false;
    for (const LdtkLayer& layer : layers) {
        report(request.progress, &layer - layers.data(), std::ssize(layers));
        std::string relative;
        bool visible = true;
        layer.field.read("__tilesetRelPath", relative);
        layer.field.read("visible", visible);
        if (relative.empty() || !visible) continue;
        const auto [entry, isNew] = tilesets.try_emplace(relative);
        if (isNew) {
            const auto file = ldtkReference(request.file, relative);
            std::error_code error;
            if (!std::filesystem::is_regular_file(file, error) ||
                !entry->second.load(QString::fromStdString(pathText(file))))
                source.notes.push_back("The tileset " + excerpt(relative) +
                                       " cannot be read, so its art is not shown.");
        }
        if (entry->second.isNull()) continue;
        for (const char* key : {"autoLayerTiles", "gridTiles"})
            for (const JsonField& tile : layer.field.list(key)) {
                paintLdtkTile(painter, entry->second, layer, tile);
                painted = true;
            }
    }
    painter.end();
    if (!painted) return;
    source.art = std::move(art);
    source.artBox = grid.boxOf(grid.bounds());
}

} // namespace cairn
