#pragma once

// What a layer is for, as far as its name tells.

#include "engine/authoring/level/Level.h"

namespace cairn {

/// In lower case.
std::vector<std::string> wordsOfLayerName(std::string name);
/// Whether the word or its singular is in a list that has a space on both sides of each.
bool listsWord(std::string_view list, const std::string& word);

/// Whether a layer is meant for doorways: it is not blocked, and has "door" or "gate" in its name.
bool isDoorLayer(const Layer& layer);
bool isWaterLayer(const Layer& layer);
bool isRoadLayer(const Layer& layer);
bool isBridgeLayer(const Layer& layer);

} // namespace cairn
