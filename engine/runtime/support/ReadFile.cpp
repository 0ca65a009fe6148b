#include "engine/runtime/support/ReadFile.h"

#include "engine/runtime/support/LargeArray.h"
#include "engine/runtime/support/Text.h"

#include <boost/locale/encoding_utf.hpp>
#include <cairn/Types.h>

#include <cerrno>
#include <fstream>

namespace cairn {
namespace {

constexpr std::uintmax_t largestFile = std::uintmax_t{2} << 30;

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::u16string units(bytes.size() / 2, 0);
    for (std::size_t at = 0; at < units.size(); ++at)
        units[at] = static_cast<char16_t>(static_cast<unsigned char>(bytes[2 * at + (bigEndian ? 0 : 1)]) << 8 |
                                          static_cast<unsigned char>(bytes[2 * at + (bigEndian ? 1 : 0)]));
    return boost::locale::conv::utf_to_utf<char>(units);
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
