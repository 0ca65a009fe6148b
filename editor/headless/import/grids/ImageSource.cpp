#include "editor/headless/import/WallNames.h"
#include "editor/headless/import/grids/DeepNetpbm.h"
#include "editor/headless/import/grids/Raster.h"
#include "engine/runtime/support/Text.h"

#include <QBuffer>
#include <QImageReader>
#include <QScopeGuard>

#include <cairn/Types.h>

#include <mutex>
#include <unordered_map>
#include <unordered_set>

namespace cairn {
namespace {

constexpr std::size_t maxColours = 256;
constexpr std::size_t maxTerrainGreys = 8;
constexpr double defaultWhiteHeight = 255;

bool isClear(QRgba64 pixel) {
    return pixel.alpha() < 0x8000;
}
bool isNearBlack(QRgb rgb) {
    return std::max({qRed(rgb), qGreen(rgb), qBlue(rgb)}) <= 24;
}
bool isNearWhite(QRgb rgb) {
    return std::min({qRed(rgb), qGreen(rgb), qBlue(rgb)}) >= 240;
}

/// What the opaque pixels of a picture are like.
struct ColourCensus {
    std::unordered_set<QRgb> colours; ///< stops growing just past `maxColours`
    std::size_t opaque = 0, black = 0, white = 0;
    bool grey = true;
    bool fine = false; ///< some grey needs more than 8 bits
    int mostRed = 0;

    void add(QRgba64 pixel) {
        if (isClear(pixel)) return;
        const QRgb rgb = pixel.toArgb32() | 0xFF000000;
        ++opaque;
        black += isNearBlack(rgb) ? 1 : 0;
        white += isNearWhite(rgb) ? 1 : 0;
        // Lossy formats tint greys a little.
        grey = grey && std::abs(qRed(rgb) - qGreen(rgb)) <= 3 && std::abs(qBlue(rgb) - qGreen(rgb)) <= 3;
        fine = fine || pixel.green() % 257 != 0;
        mostRed = std::max(mostRed, qRed(rgb));
        if (colours.size() <= maxColours) colours.insert(rgb);
    }
    /// Black and white, but for soft edges.
    bool isMask() const { return grey && black > 0 && white > 0 && (black + white) * 10 >= opaque * 8; }
    /// On Earth, Terrain-RGB has a red of 1 or 2.
    bool isTerrainRgb() const { return !grey && mostRed >= 1 && mostRed <= 2; }
    bool suggestsHeights() const {
        if (grey) return fine || (colours.size() > maxTerrainGreys && !isMask());
        return isTerrainRgb() && colours.size() > maxTerrainGreys;
    }
};

/// Qt's own limit stops at 5792 pixels a side, or fewer with 16 bits. It is one for the whole program and also guards
/// tilesets and backdrops, so it is raised only while a picture of a checked size needs it.
QImage readPastQtLimit(QImageReader& reader) {
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    const int usual = QImageReader::allocationLimit();
    const auto needed = static_cast<int>(sizeof(QRgba64) * reader.size().width() * reader.size().height() >> 20U) + 1;
    if (usual == 0 || needed <= usual) return reader.read();
    QImageReader::setAllocationLimit(needed);
    const auto restore = qScopeGuard([usual] { QImageReader::setAllocationLimit(usual); });
    return reader.read();
}

QImage decodePicture(const SourceRequest& request, Grid& grid) {
    if (QImage deep = readDeepNetpbm(request); !deep.isNull()) {
        grid = gridForRaster(request, deep.size());
        return deep;
    }
    const auto fail = [&](const std::string& cause) { return FileError(pathText(request.file), "", cause); };
    QByteArray bytes = QByteArray::fromRawData(request.bytes.data(), std::ssize(request.bytes));
    QBuffer buffer(&bytes);
    buffer.open(QIODevice::ReadOnly);
    QImageReader reader(&buffer);
    if (!reader.canRead()) throw fail("this is not a picture in a format that Cairn reads; save it as PNG");
    if (!reader.size().isValid()) throw fail("the picture is damaged: its size cannot be read");
    grid = gridForRaster(request, reader.size());
    QImage picture = readPastQtLimit(reader);
    if (picture.isNull()) throw fail("the picture is damaged or too large: " + reader.errorString().toStdString());
    return picture;
}

void readPixelHeights(Source& source, const SourceRequest& request, const std::vector<QRgba64>& pixels,
                      const ColourCensus& census) {
    const bool packed = census.isTerrainRgb();
    if (!census.grey && !packed)
        throw FileError(pathText(request.file), "",
                        "a height map must be grey or Terrain-RGB, but this picture has other colours");
    const double scale = request.options.heightScale.value_or(packed ? 1 : defaultWhiteHeight);
    for (const QRgba64 pixel : pixels) {
        const double amount = packed ? (pixel.toArgb32() & 0xFFFFFF) / 10.0 - 10000 : pixel.green() / 65535.0;
        appendHeight(source, request, isClear(pixel) ? std::nullopt : std::optional(amount * scale));
    }
    source.notes.push_back((packed ? "Read as Terrain-RGB, with a metre as " : "Read as a height map, with white at ") +
                           numberText(scale) + ": heights " + heightRangeText(source) + ".");
}

void readPixelTerrain(Source& source, const SourceRequest& request, const std::vector<QRgba64>& pixels,
                      const ColourCensus& census) {
    const bool split = census.grey && census.colours.size() > maxTerrainGreys;
    if (census.colours.size() > maxColours && !split)
        throw FileError(pathText(request.file), "",
                        "the picture has more than " + std::to_string(maxColours) +
                            " colours, like a photo, and each would be a terrain layer; reduce it to a few flat "
                            "colours and save it as PNG, or use it as a backdrop");
    std::unordered_map<QRgb, std::uint32_t> numbers{{0, 0}};
    auto& plane = source.planes.emplace_back();
    WallNames walls(request.options, source);
    for (const QRgba64 pixel : pixels) {
        QRgb rgb = pixel.toArgb32() | 0xFF000000;
        if (split) rgb = qGreen(rgb) < 128 ? 0xFF000000 : 0xFFFFFFFF;
        const auto [entry, isNew] = numbers.try_emplace(isClear(pixel) ? 0 : rgb);
        if (isNew) {
            const std::string colour = QColor(rgb).name().toStdString();
            const bool blocked = walls.ofName("colour", colour, isNearBlack(rgb)).value_or(false);
            const std::string name = blocked && isNearBlack(rgb)    ? "blocked"
                                     : !blocked && isNearWhite(rgb) ? ""
                                                                    : colour;
            const Layer layer{.name = name, .blocked = blocked, .color = colour};
            entry->second = addTerrainValue(source, {colour}, layer, request.wantsPictures);
        }
        plane.push_back(entry->second);
    }
    std::ranges::sort(source.layers, {}, [](const Layer& layer) { return std::pair(layer.blocked, layer.name); });
    if (split)
        source.notes.emplace_back("Read as black and white: the darker half of the greys is blocked, the rest open.");
    else if (request.options.reading == SourceOptions::Reading::Auto)
        source.notes.emplace_back("Read as terrain: black is blocked, white is open, and any other colour is a layer.");
}

} // namespace

Source readImage(const SourceRequest& request) {
    Source source;
    const QImage picture = decodePicture(request, source.grid);
    std::vector<QRgba64> pixels;
    pixels.reserve(source.grid.bounds().area());
    ColourCensus census;
    sampleRaster(source.grid, picture.size(), request.progress,
                 [&](Cell at) { census.add(pixels.emplace_back(picture.pixelColor(at.x, at.y).rgba64())); });

    using enum SourceOptions::Reading;
    const SourceOptions& options = request.options;
    if (options.reading == Heights || (options.reading == Auto && (options.heightScale || census.suggestsHeights())))
        readPixelHeights(source, request, pixels, census);
    else
        readPixelTerrain(source, request, pixels, census);

    if (const std::size_t clear = pixels.size() - census.opaque; clear > 0)
        source.notes.push_back("Left empty: " + counted(clear, "transparent cell") + ".");
    if (request.wantsPictures) {
        const QSize largest(maxImportedSide, maxImportedSide);
        source.art = picture.scaled(picture.size().boundedTo(largest));
        source.artBox = source.grid.boxOf(source.grid.bounds());
    }
    return source;
}

} // namespace cairn
