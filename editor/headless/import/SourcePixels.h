#pragma once

#include "editor/headless/import/Source.h"

namespace cairn {

/// As `SourceRecord::pixels` keeps them. None if the source has no pixels, or lies too far out.
std::optional<PixelMap> pixelsOf(const Source& source);

/// The source's markers, each with its exact position.
std::vector<Marker> placedMarkers(const Source& source);

} // namespace cairn
