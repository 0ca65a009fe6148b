#include "engine/authoring/export/CostMap.h"
#include "engine/authoring/export/ExportFormat.h"
#include "engine/runtime/support/ReadFile.h"
#include "engine/runtime/support/Text.h"

#include <QBuffer>
#include <QImage>

namespace cairn {
namespace {

QImage costImage(const BakedLevel& baked, const Progress& progress) {
    constexpr Penalty white = std::numeric_limits<quint16>::max();
    const CostMap costs(baked);
    QImage image(costs.grid().width, costs.grid().height, QImage::Format_Grayscale16);
    if (image.isNull()) throw std::bad_alloc();
    for (int y = 0; y < image.height(); ++y) {
        report(progress, y, image.height());
        auto* row = reinterpret_cast<quint16*>(image.scanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const Penalty cost = costs.at({x, y});
            if (cost > white)
                throw std::range_error("cell " + cellText({x, y}) + " costs " + numberText(penaltyValue(cost)) +
                                       ", but a PNG holds costs up to " + numberText(penaltyValue(white)) +
                                       "; lower the penalty, or export CSV");
            row[x] = static_cast<quint16>(cost);
        }
    }
    return image;
}

} // namespace

void writeCostPng(const BakedLevel& baked, const LevelReport& /*report*/, const JsonWriter::Sink& sink,
                  const Progress& progress) {
    QImage image = costImage(baked, stage(progress, 0, 0.4));
    // Qt would write the screen's own resolution, and the editor's file would differ from the command line's.
    constexpr int dotsPerMetre = 3780;
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QBuffer buffer;
    if (!image.save(&buffer, "PNG")) throw std::runtime_error("Qt could not encode the PNG");
    report(progress, 1, 1);
    sink({buffer.data().constData(), static_cast<std::size_t>(buffer.data().size())});
}

/// By its pixels, since another release of zlib packs them differently. Throws `FileError` if it is damaged.
bool costPngMatches(const BakedLevel& baked, const std::filesystem::path& file) {
    const std::string bytes = readBytes(file);
    const QImage found = QImage::fromData(QByteArrayView(bytes), "PNG");
    // Qt forgives a file that is cut off after its pixels, but a game may not.
    if (found.isNull() || !bytes.ends_with("IEND\xAE\x42\x60\x82"))
        throw FileError(pathText(file), "", "this is not a whole PNG file");
    return found.convertToFormat(QImage::Format_Grayscale16) == costImage(baked, {});
}

} // namespace cairn
