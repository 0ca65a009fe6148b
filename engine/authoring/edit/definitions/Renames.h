#pragma once

// Renaming definitions, with all that refers to them, in the prefabs' masters too.

#include "engine/authoring/level/Identity.h"

namespace cairn {

/// From old names to new. They take effect together, so two may swap. The caller sees to it that no two end up alike.
using Renames = std::map<std::string, std::string>;

void renameAll(Level& level, Of<Layer> what, const Renames& renames);
void renameAll(Level& level, Of<Agent> what, const Renames& renames);
void renameAll(Level& level, Of<Kind> what, const Renames& renames);
void renameAll(Level& level, Of<Prefab> what, const Renames& renames);
/// An object that has a plain property of the new name keeps both, under their old names.
void renameFields(Level& level, const std::string& kind, const Renames& renames);

/// False if the name is empty or taken.
template <class Item>
bool renameDefinition(Level& level, const std::vector<Item>& items, std::size_t index, const std::string& name) {
    if (name == items[index].name) return true;
    if (name.empty() || findNamed(items, name)) return false;
    renameAll(level, Of<Item>{}, {{items[index].name, name}});
    return true;
}

/// Gives each definition the name that its id has in `model`. Any other that has such a name gets a number.
void nameAsIn(Level& level, const Level& model);

} // namespace cairn
