#pragma once

#include "engine/authoring/bake/BakeWindow.h"

namespace cairn {

/// The pages of one chunk, without links, from a window that has been blurred.
std::vector<NavPage> bakePages(const BakeWindow& window, const ColumnMap& columns, int chunk);

} // namespace cairn
