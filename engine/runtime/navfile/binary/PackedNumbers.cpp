#include "engine/runtime/navfile/binary/PackedNumbers.h"

#include "engine/runtime/support/Damage.h"

namespace cairn {

void packNumber(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        bytes += static_cast<char>(number | 0x80);
    bytes += static_cast<char>(number);
}

void packPlane(std::string& bytes, const PagePlane& plane) {
    for (std::size_t at = 0; at < chunkCells;) {
        const auto repeatsOf = [&](std::size_t back) {
            std::size_t end = at;
            while (at >= back && end < chunkCells && plane[end] == plane[end - back])
                ++end;
            return end - at;
        };
        const std::size_t ofLeft = repeatsOf(1), ofAbove = repeatsOf(chunkSide), run = std::max(ofLeft, ofAbove);
        packNumber(bytes, run == 0 ? std::uint64_t{plane[at]} << 1 | 1 : run << 2 | (run == ofLeft ? 0 : 2));
        at += std::max<std::size_t>(run, 1);
    }
}

std::uint64_t NumberReader::number() {
    std::uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
        verify(!rest_.empty() && shift < 64, "a packed number has no end");
        const auto byte = static_cast<std::uint8_t>(rest_.front());
        rest_.remove_prefix(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) return value;
    }
}

std::uint32_t NumberReader::below(std::uint64_t limit, const char* otherwise) {
    const std::uint64_t value = number();
    verify(value < limit, otherwise);
    return static_cast<std::uint32_t>(value);
}

std::size_t NumberReader::count() {
    const std::uint64_t value = number();
    verify(value <= rest_.size(), "a packed list is longer than its bytes");
    return static_cast<std::size_t>(value);
}

std::string_view NumberReader::bytes() {
    const std::size_t size = count();
    return std::exchange(rest_, rest_.substr(size)).substr(0, size);
}

void NumberReader::plane(PagePlane& plane, std::uint64_t limit, const char* otherwise) {
    for (std::size_t at = 0; at < chunkCells;) {
        const std::uint64_t code = number();
        if ((code & 1) != 0) {
            verify(code >> 1 < limit, otherwise);
            plane[at++] = static_cast<std::uint32_t>(code >> 1);
            continue;
        }
        const std::size_t back = (code & 2) == 0 ? 1 : chunkSide;
        verify(at >= back && code >> 2 > 0 && code >> 2 <= chunkCells - at, "a run of cells leaves its page");
        const std::size_t end = at + static_cast<std::size_t>(code >> 2);
        if (back == 1)
            std::fill(plane.begin() + at, plane.begin() + end, plane[at - 1]);
        else
            for (std::size_t cell = at; cell < end; ++cell)
                plane[cell] = plane[cell - chunkSide];
        at = end;
    }
}

} // namespace cairn
