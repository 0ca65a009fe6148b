#pragma once

#include "editor/headless/import/Mapping.h"

namespace cairn {

/// The mapping with each name spelt as what it stands for, where only letter case, spaces, `_` or `-` differ. Notes
/// each such name, and each layer that is used but not declared, or declared but not used.
Mapping withNamesMatched(Mapping mapping, const Source& source, std::vector<std::string>& notes);

} // namespace cairn
