#pragma once

#include <cstddef>

namespace cairn {

/// The most that a bake takes on, or a file unpacks to: a level's surfaces, counted once for each agent with rules of
/// its own. About 16 GB.
inline constexpr std::size_t mostBakedSurfaces = 200'000'000;

} // namespace cairn
