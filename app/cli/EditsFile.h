#pragma once

#include "engine/authoring/level/Level.h"

#include <cairn/LevelBuilder.h>

namespace cairn::cli {

struct ColumnEdit {
    Cell cell;
    std::vector<SolidSpan> spans;
};

/// A round for each line that is not empty, of `X,Y=COLUMN` words. Throws `FileError`.
std::vector<std::vector<ColumnEdit>> loadEdits(const std::string& file, const Level& level);

} // namespace cairn::cli
