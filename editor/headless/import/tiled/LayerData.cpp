#include "editor/headless/import/tiled/LayerData.h"

#include "engine/runtime/support/Text.h"

#include <QByteArray>
#include <QtEndian>

#include <charconv>

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

namespace cairn::tiled {
namespace {

using Gids = std::vector<std::uint32_t>;
constexpr std::size_t gidBytes = sizeof(std::uint32_t);

[[noreturn]] void failTooLong(const Element& holder, std::size_t count) {
    holder.fail("the data holds more than the " + counted(count, "tile") + " that its size calls for");
}

Gids fromCsv(const Element& holder, std::size_t count) {
    Gids gids;
    const char* const end = holder.content.data() + holder.content.size();
    for (const char* at = holder.content.data(); at != end;) {
        if (*at == ',' || *at == ' ' || *at == '\n' || *at == '\r' || *at == '\t') {
            ++at;
            continue;
        }
        if (gids.size() == count) failTooLong(holder, count);
        const auto [next, error] = std::from_chars(at, end, gids.emplace_back());
        if (error != std::errc())
            holder.fail("item " + std::to_string(gids.size()) +
                        " of the data is no tile's number: " + excerpt({at, end}));
        at = next;
    }
    return gids;
}

// Each of these fills no more than `gids` has room for, and returns the number of bytes.

std::size_t inflateInto(Gids& gids, const QByteArray& packed, const Element& holder) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, zlibOrGzip) != Z_OK) throw std::bad_alloc();
    stream.next_in = reinterpret_cast<const Bytef*>(packed.constData());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(gids.data());
    stream.avail_out = static_cast<uInt>(gids.size() * gidBytes);
    const int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (result == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0) failTooLong(holder, gids.size());
    if (result != Z_STREAM_END) holder.fail("the compressed data is damaged or cut short");
    return stream.total_out;
}

std::size_t unzstdInto(Gids& gids, const QByteArray& packed, const Element& holder) {
    const std::size_t size = ZSTD_decompress(gids.data(), gids.size() * gidBytes, packed.constData(),
                                             static_cast<std::size_t>(packed.size()));
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) failTooLong(holder, gids.size());
    if (ZSTD_isError(size) != 0) holder.fail("the compressed data is damaged or cut short");
    return size;
}

Gids fromBase64(const Element& holder, const std::string& compression, std::size_t count) {
    const QByteArray letters = QByteArray::fromStdString(holder.content).simplified().replace(" ", "");
    const auto bytes = QByteArray::fromBase64Encoding(letters, QByteArray::AbortOnBase64DecodingErrors);
    if (!bytes) holder.fail("the data is not valid base64");
    Gids gids(count);
    auto size = static_cast<std::size_t>(bytes.decoded.size());
    if (compression == "zlib" || compression == "gzip") {
        size = inflateInto(gids, bytes.decoded, holder);
    } else if (compression == "zstd") {
        size = unzstdInto(gids, bytes.decoded, holder);
    } else if (!compression.empty()) {
        holder.fail("the compression " + excerpt(compression) + " is none of zlib, gzip and zstd");
    } else {
        if (size > count * gidBytes) failTooLong(holder, count);
        std::memcpy(gids.data(), bytes.decoded.constData(), size);
    }
    gids.resize(size / gidBytes);
    for (std::uint32_t& gid : gids)
        gid = qFromLittleEndian(gid);
    return gids;
}

} // namespace

std::vector<std::uint32_t> decodeGids(const Element& data, const Element& holder, std::size_t count) {
    Gids gids = holder.gids;
    if (gids.empty()) {
        if (trimmed(holder.content).empty()) return {};
        const std::string encoding = data.text("encoding");
        if (encoding != "csv" && encoding != "base64")
            data.fail("the encoding " + excerpt(encoding) + " is neither csv nor base64");
        gids = encoding == "csv" ? fromCsv(holder, count) : fromBase64(holder, data.text("compression"), count);
    }
    if (gids.size() != count)
        holder.fail("the data holds " + counted(gids.size(), "tile") + ", but its size calls for " +
                    std::to_string(count));
    return gids;
}

QTransform tileTurn(const QRectF& box, std::uint32_t gid, bool onHexes) {
    constexpr std::uint32_t flipsAcross = 0x80000000, flipsDown = 0x40000000, flipsDiagonally = 0x20000000,
                            turnsAThird = 0x10000000;
    const auto has = [gid](std::uint32_t flag) { return (gid & flag) != 0; };
    const bool transposes = has(flipsDiagonally) && !onHexes;
    const double shift = transposes ? (box.height() - box.width()) / 2 : 0; // keeps the bottom left in place
    QTransform turn = QTransform::fromTranslate(box.center().x() + shift, box.center().y() + shift);
    if (onHexes) turn.rotate((has(flipsDiagonally) ? 60 : 0) + (has(turnsAThird) ? 120 : 0));
    turn.scale(has(flipsAcross) ? -1 : 1, has(flipsDown) ? -1 : 1);
    return transposes ? QTransform(0, 1, 1, 0, 0, 0) * turn : turn;
}

} // namespace cairn::tiled
