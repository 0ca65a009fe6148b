#pragma once

#include <cstddef>

namespace cairn {

/// Asks for memory that will be read soon. The address need not be valid.
inline void prefetch([[maybe_unused]] const void* first, [[maybe_unused]] std::size_t bytes = 1) {
#ifdef __GNUC__
    constexpr std::size_t cacheLine = 64;
    for (std::size_t offset = 0; offset < bytes; offset += cacheLine)
        __builtin_prefetch(static_cast<const char*>(first) + offset);
#endif
}

} // namespace cairn
