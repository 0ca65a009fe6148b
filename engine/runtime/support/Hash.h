#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace cairn {

// Both find accidents, and neither is proof against forgery.

/// XXH3 of 64 bits.
std::uint64_t checksumOf(std::string_view bytes);
/// XXH3 of 128 bits, as 32 hexadecimal digits.
std::string digestOf(std::string_view bytes);

} // namespace cairn
