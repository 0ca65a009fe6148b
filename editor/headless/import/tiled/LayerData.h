#pragma once

#include "editor/headless/import/tiled/Element.h"

#include <QTransform>

namespace cairn::tiled {

/// The rest of a gid's bits flip and turn the tile.
inline constexpr std::uint32_t gidMask = 0x0FFFFFFF;

/// The `count` gids in `holder`, which is `data` or one of its chunks; none if it is blank.
std::vector<std::uint32_t> decodeGids(const Element& data, const Element& holder, std::size_t count);

/// Flips and turns a tile's picture as its gid says, from the middle of `box` to where it is drawn.
QTransform tileTurn(const QRectF& box, std::uint32_t gid, bool onHexes);

} // namespace cairn::tiled
