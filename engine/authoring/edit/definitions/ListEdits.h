#pragma once

#include "engine/authoring/level/Identity.h"

namespace cairn {

// Edits of layers and agents that keep every name in the level referring to something.

/// Adds a layer on top, with a free key and a free name near `name`. Null if the level has 52 already.
Layer* addLayer(Level& level, const std::string& name);
/// Changes the keys in the cells, and in the cells that conflicts hold. The layers themselves are the caller's.
void remapLayers(Level& level, const LayerMapping& becomes);
/// Also takes it off every surface, in the prefabs' masters too.
void removeLayer(Level& level, std::size_t index);
/// False if the name is empty or taken.
bool renameLayer(Level& level, std::size_t index, const std::string& name);

/// Its routes and checks pass to the first agent that is left, which is exported if no other is. False if it is the
/// only one.
bool removeAgent(Level& level, std::size_t index);
/// False if the name is empty or taken.
bool renameAgent(Level& level, std::size_t index, const std::string& name);

/// Its copies stay, as plain cells and objects.
void removePrefab(Level& level, const std::string& name);

/// Renames an item that nothing refers to. False if the name is empty or taken.
template <class Item>
bool renameItem(std::vector<Item>& items, std::size_t index, const std::string& name) {
    if (name.empty() || (findNamed(items, name) && items[index].name != name)) return false;
    items[index].name = name;
    return true;
}

/// Makes what was intended of an object hold under its new name.
void carryIntentions(Level& level, const std::string& old, const std::string& name);

/// Renames one of the level's objects. False if the name is empty or taken.
template <class Item>
bool renameObject(Level& level, std::vector<Item>& objects, std::size_t index, const std::string& name) {
    const std::string old = objects[index].name;
    if (!renameItem(objects, index, name)) return false;
    if (name != old) carryIntentions(level, old, name);
    return true;
}

/// A flat level of grass with a few layers ready to paint.
Level starterLevel(const Grid& grid);

} // namespace cairn
