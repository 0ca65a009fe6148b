#include "engine/runtime/support/ReadFile.h"

#include "engine/runtime/support/LargeArray.h"
#include "engine/runtime/support/Text.h"

#include <cairn/Types.h>

#include <array>
#include <cerrno>
#include <fstream>

namespace cairn {
namespace {

constexpr std::uintmax_t largestFile = std::uintmax_t{2} << 30;

void appendUtf8(std::string& text, char32_t code) {
    const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> lead{0x00, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(lead[following] | code >> (6 * following));
    for (int i = following - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]), second = static_cast<unsigned char>(bytes[at + 1]);
        return bigEndian ? first << 8 | second : second << 8 | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
        } else if ((code & 0xF800) == 0xD800) {
            code = 0xFFFD;
        }
        appendUtf8(text, code);
    }
    return text;
}

FileError unreadable(const std::filesystem::path& file) {
    return {pathText(file), "", "cannot be read: " + std::generic_category().message(errno)};
}

} // namespace

std::ifstream openToRead(const std::filesystem::path& file) {
    if (std::error_code ignored; std::filesystem::is_directory(file, ignored))
        throw FileError(pathText(file), "", "this is a folder, not a file");
    std::ifstream stream(file, std::ios::binary);
    if (!stream) throw unreadable(file);
    return stream;
}

HeldBytes readInPlace(const std::filesystem::path& file) {
    std::ifstream stream = openToRead(file);
    // The stream's own size, since by now the name may lead to a newer file.
    const std::streamoff size = stream.seekg(0, std::ios::end).tellg();
    if (size < 0) throw FileError(pathText(file), "", "this is a pipe or a device, not a file");
    const std::shared_ptr<void> memory = allocateLarge(static_cast<std::size_t>(size));
    auto* bytes = static_cast<char*>(memory.get());
    if (stream.seekg(0).read(bytes, size).bad()) throw unreadable(file);
    return {{bytes, static_cast<std::size_t>(stream.gcount())}, memory};
}

std::string readBytes(const std::filesystem::path& file) {
    const auto fail = [&](const std::string& cause) { return FileError(pathText(file), "", cause); };
    std::ifstream stream = openToRead(file);

    // A pipe has no size, so the limit is also checked while reading.
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    const std::string tooLarge = "the file is larger than the limit of 2 GiB";
    if (!error && size > largestFile) throw fail(tooLarge);
    std::string bytes;
    if (!error) bytes.reserve(size);
    std::vector<char> block(1 << 16);
    while (stream.read(block.data(), std::ssize(block)) || stream.gcount() > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
        if (bytes.size() > largestFile) throw fail(tooLarge);
    }
    if (stream.bad()) throw unreadable(file);
    return bytes;
}

std::string decodeText(std::string bytes) {
    const std::string_view view = bytes;
    if (view.starts_with("\xEF\xBB\xBF")) return bytes.substr(3);
    if (view.starts_with("\xFF\xFE")) return fromUtf16(view.substr(2), false);
    if (view.starts_with("\xFE\xFF")) return fromUtf16(view.substr(2), true);
    // Every text format that Cairn reads starts with ASCII, which gives unmarked UTF-16 away.
    if (view.size() >= 4 && (view[0] == 0) != (view[1] == 0) && (view[0] == 0 ? view[2] : view[3]) == 0)
        return fromUtf16(view, view[0] == 0);
    return bytes;
}

std::string readText(const std::filesystem::path& file) {
    std::string text = decodeText(readBytes(file));
    if (trimmed(text).empty()) throw FileError(pathText(file), "", "the file is empty");
    return text;
}

} // namespace cairn
