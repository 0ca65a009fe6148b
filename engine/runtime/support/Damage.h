#pragma once

#include <stdexcept>

namespace cairn {

/// Stored data that breaks a rule on which its users rely. Whoever reads the file adds its name and the place.
struct Damage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

inline void verify(bool holds, const char* otherwise) {
    if (!holds) [[unlikely]]
        throw Damage(otherwise);
}

} // namespace cairn
