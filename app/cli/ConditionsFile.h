#pragma once

#include <cairn/Navigation.h>

namespace cairn::cli {

/// Empty for a cell on the map.
std::string whyOffTheMap(const Navigation& navigation, Cell cell);
/// Throws `FileError`.
QueryConditions readConditions(const std::string& file, const Navigation& navigation);

} // namespace cairn::cli
