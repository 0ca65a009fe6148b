#pragma once

#include "editor/headless/import/tiled/Element.h"

namespace cairn::tiled {

/// The rest of a gid's bits flip and turn the tile.
inline constexpr std::uint32_t gidMask = 0x0FFFFFFF;

/// The `count` gids in `holder`, which is `data` or one of its chunks; none if it is blank.
std::vector<std::uint32_t> decodeGids(const Element& data, const Element& holder, std::size_t count);

} // namespace cairn::tiled
