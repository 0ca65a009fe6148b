#pragma once

#include "engine/authoring/level/Level.h"

namespace cairn {

// Layers as a designer makes them. Importing and pasting use `addLayer`, which keeps their order and colours.

/// Adds a layer under the lowest blocked one, so that water and walls cover it, in a colour that suits its name. Null
/// if the level has 52 already.
Layer* addPaintLayer(Level& level, const std::string& name);

/// Renames a layer. If its colour is still one that Cairn chose, it gets one that suits the new name. False if the name
/// is empty or taken.
bool renamePaintLayer(Level& level, std::size_t index, const std::string& name);

/// Whether a layer is meant for doorways: it is not blocked, and has "door" or "gate" in its name.
bool isDoorLayer(const Layer& layer);
// Likewise by their names.
bool isWaterLayer(const Layer& layer);
bool isRoadLayer(const Layer& layer);
bool isBridgeLayer(const Layer& layer);

} // namespace cairn
