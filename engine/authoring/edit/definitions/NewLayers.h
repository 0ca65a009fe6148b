#pragma once

#include "engine/authoring/level/LayerNames.h"

namespace cairn {

// Layers as a designer makes them. Importing and pasting use `addLayer`, which keeps their order and colours.

/// Adds a layer under the lowest blocked one, so that water and walls cover it, in a colour that suits its name. Null
/// if the level has 52 already.
Layer* addPaintLayer(Level& level, const std::string& name);
/// The same with an id that follows from the name, so that one source always gives the same level.
Layer* addSourceLayer(Level& level, const std::string& name);

/// Renames a layer. If its colour is still one that Cairn chose, it gets one that suits the new name. False if the name
/// is empty or taken.
bool renamePaintLayer(Level& level, std::size_t index, const std::string& name);

} // namespace cairn
