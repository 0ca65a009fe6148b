#pragma once

#include "editor/headless/import/SourceKeys.h"
#include "editor/headless/import/WallDoubts.h"
#include "editor/headless/import/tiled/Walls.h"

namespace cairn::tiled {

/// What has been read of a map before its objects.
struct MapParts {
    const std::vector<MapLayer>& layers;
    const TiledProjection& projection;
    const Tilesets& tilesets;
    References& references;
    Meanings& meanings;
    Walls& walls;
    SourceKeys& keys;
    WallEvidence& evidence;
};

/// Adds walls, routes, markers, areas and their kinds.
void readObjects(const MapParts& map, Source& source);

} // namespace cairn::tiled
