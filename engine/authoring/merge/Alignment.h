#pragma once

#include "engine/authoring/edit/Resize.h"

namespace cairn {

/// The layer of `later` that is `layer` of `earlier`: the one with its name, or else one with its key and a new name.
const Layer* sameLayer(const Layer& layer, const Level& earlier, const Level& later);
/// In the agents too.
void renameLayerEverywhere(Level& level, const std::string& from, const std::string& to);

/// Gives layers the keys that those of the same name have in `known`, in the cells too. Others join `known` with a free
/// key. Returns the names of those for which none is left; they are taken out of the level.
std::vector<std::string> adoptLayerKeys(Level& level, std::vector<Layer>& known);

/// How `earlier` was resized to give `later`, if one way fits far better than every other. Both use the same keys.
std::optional<Margins> marginsBetween(const Level& earlier, const Level& later);

inline bool sameSize(const Level& a, const Level& b) {
    return a.grid.bounds() == b.grid.bounds();
}

/// For each span of `earlier`, the floor of `later` that it became, or -1.
std::vector<int> matchFloors(ColumnView earlier, ColumnView later);

} // namespace cairn
