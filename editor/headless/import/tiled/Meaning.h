#pragma once

#include "editor/headless/import/tiled/References.h"

namespace cairn::tiled {

/// What names and properties say about the ground. A layer refines its group's, and a tile its layer's.
struct Meaning {
    double penalty = 0;
    bool blocked = false;
    std::optional<int> height = {};

    /// Blocks it if the name is like "Collision" or "walls_2".
    void readName(const std::string& name);
    void readProperties(const Element& owner, Source& source);
};

/// The value for a tile in a tile layer. Adds the terrain layer that its rule names to the source.
SourceValue valueOf(const Tile& tile, const std::string& layerName, const Meaning& ofLayer, Source& source);

} // namespace cairn::tiled
