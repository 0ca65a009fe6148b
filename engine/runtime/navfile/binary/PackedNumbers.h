#pragma once

// The codes within a `PackedGraph`'s byte arrays, which `cairnnav.fbs` describes.

#include "engine/runtime/grid/Chunks.h"

#include <array>
#include <cstdint>
#include <string_view>

namespace cairn {

/// A number for each cell of a page, row by row.
using PagePlane = std::array<std::uint32_t, chunkCells>;

/// 0, -1, 1, -2 become 0, 1, 2, 3, so that a number near zero is short whatever its sign.
constexpr std::uint32_t foldSign(std::int32_t value) {
    return static_cast<std::uint32_t>(value) << 1 ^ static_cast<std::uint32_t>(value >> 31);
}

constexpr std::int32_t unfoldSign(std::uint32_t folded) {
    return static_cast<std::int32_t>(folded >> 1 ^ (0 - (folded & 1)));
}

void packNumber(std::string& bytes, std::uint64_t number);
void packPlane(std::string& bytes, const PagePlane& plane);

/// Every fault is a `Damage`.
class NumberReader {
public:
    explicit NumberReader(std::string_view bytes) : rest_(bytes) {}

    bool atEnd() const { return rest_.empty(); }
    std::uint64_t number();
    std::uint32_t below(std::uint64_t limit, const char* otherwise);
    std::int32_t signedNumber() { return unfoldSign(static_cast<std::uint32_t>(number())); }
    /// Of items that follow and take a byte or more each, so it is safe to make room for them.
    std::size_t count();
    /// A count, and that many bytes.
    std::string_view bytes();
    /// Each of its numbers must be below `limit`.
    void plane(PagePlane& plane, std::uint64_t limit, const char* otherwise);

private:
    std::string_view rest_;
};

} // namespace cairn
