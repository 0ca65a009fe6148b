#pragma once

#include "editor/headless/import/tiled/Layers.h"

#include <unordered_map>

namespace cairn::tiled {

/// Cuts tiles out of their tilesets' images, each once.
class TilePictures {
public:
    struct Picture {
        QImage image; ///< null if it cannot be had
        QPointF offset = {};
        bool fillsCell = false;
    };

    TilePictures(const Tilesets& tilesets, Source& source) : tilesets_(&tilesets), source_(&source) {}
    const Picture& of(std::uint32_t gid);

private:
    QImage cut(const Tile& tile);
    const QImage& sheet(const Element& image);

    const Tilesets* tilesets_;
    Source* source_;
    std::map<const Element*, QImage> sheets_;
    std::unordered_map<std::uint32_t, Picture> pictures_;
};

/// Sets `art` and `artBox`, while the planes still hold raw gids.
void drawArt(const Element& map, const std::vector<MapLayer>& layers, const TiledProjection& projection,
             TilePictures& pictures, Source& source, const Progress& progress);

/// Gives each terrain layer the mean colour of its values' pictures.
void colourLayers(Source& source);

} // namespace cairn::tiled
