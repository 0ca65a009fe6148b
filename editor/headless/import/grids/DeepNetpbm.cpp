#include "editor/headless/import/grids/DeepNetpbm.h"

#include "editor/headless/import/grids/Raster.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

namespace cairn {
namespace {

/// Takes the next number from the text, past any blanks and comments. -1 if there is none.
int takeNetpbmNumber(std::string_view& rest) {
    const auto skipTo = [&](std::size_t at) { rest.remove_prefix(std::min(at, rest.size())); };
    constexpr std::string_view blanks = " \t\r\n\v\f";
    for (skipTo(rest.find_first_not_of(blanks)); rest.starts_with('#'); skipTo(rest.find_first_not_of(blanks)))
        skipTo(rest.find_first_of("\r\n"));
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    skipTo(digits.size());
    return parseInt(digits).value_or(-1);
}

int takeNetpbmWord(std::string_view& rest) {
    if (rest.size() < 2) return -1;
    const int value = static_cast<unsigned char>(rest[0]) * 256 + static_cast<unsigned char>(rest[1]);
    rest.remove_prefix(2);
    return value;
}

} // namespace

QImage readDeepNetpbm(const SourceRequest& request) {
    constexpr int white = 65535;
    const std::string_view magic = request.bytes.substr(0, 2);
    const bool grey = magic == "P2" || magic == "P5", binary = magic == "P5" || magic == "P6";
    if (!grey && !binary && magic != "P3") return {};
    std::string_view rest = request.bytes.substr(2);
    const int width = takeNetpbmNumber(rest), height = takeNetpbmNumber(rest), maximum = takeNetpbmNumber(rest);
    if (maximum <= 255) return {};
    const auto fail = [&](const std::string& place, const std::string& cause) {
        return FileError(pathText(request.file), place, "the picture is damaged: " + cause);
    };
    if (maximum > white) throw fail("", "its maximum is above " + std::to_string(white));
    gridForRaster(request, {width, height});
    const std::size_t samples = std::size_t{grey ? 1U : 3U} * width * height;
    if (rest.size() < samples * 2) throw fail("", "it ends before its last pixel");
    // Windows' text mode puts two characters where the format has one.
    if (binary) rest.remove_prefix(rest.starts_with("\r\n") && rest.size() == samples * 2 + 2 ? 2 : 1);

    QImage picture(width, height, grey ? QImage::Format_Grayscale16 : QImage::Format_RGBX64);
    if (picture.isNull()) throw std::bad_alloc();
    for (int y = 0; y < height; ++y) {
        auto* out = reinterpret_cast<quint16*>(picture.scanLine(y));
        for (int x = 0; x < width; ++x) {
            for (int channel = 0; channel < (grey ? 1 : 3); ++channel) {
                const int value = binary ? takeNetpbmWord(rest) : takeNetpbmNumber(rest);
                if (value < 0 || value > maximum)
                    throw fail("pixel " + cellText({x, y}), "expected a value from 0 to " + std::to_string(maximum));
                *out++ = static_cast<quint16>((std::int64_t{value} * white + maximum / 2) / maximum);
            }
            if (!grey) *out++ = white;
        }
    }
    return picture;
}

} // namespace cairn
