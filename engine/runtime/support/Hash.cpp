#include "engine/runtime/support/Hash.h"

// Inline, so that a game has nothing more to link.
#define XXH_INLINE_ALL
#include <xxhash.h>

namespace cairn {

std::uint64_t checksumOf(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::string digestOf(std::string_view bytes) {
    const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
    std::string digits;
    for (const std::uint64_t half : {hash.high64, hash.low64})
        for (int shift = 60; shift >= 0; shift -= 4)
            digits += "0123456789abcdef"[half >> shift & 15];
    return digits;
}

} // namespace cairn
