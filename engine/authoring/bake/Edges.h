#pragma once

#include "engine/authoring/bake/BakeWindow.h"

namespace cairn {

/// The pages of the chunk in which `cells` lie, without links. Those cells come from a window that has been blurred,
/// and the others from `earlier`, which may be null if there are none.
std::vector<NavPage> bakePages(const BakeWindow& window, const ColumnMap& columns, CellRect cells,
                               const NavChunk* earlier);

} // namespace cairn
