#pragma once

#include "engine/authoring/level/ColumnMap.h"

#include <stdexcept>
#include <string>

namespace cairn {

/// What is wrong with the text of a row. The caller knows which file and row that is.
struct RowError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Reads one column, such as `0w|2..3b`. `known` holds the layers whose keys it may use. Throws `RowError`.
void parseColumn(std::string_view text, LayerMask known, Column& column);
/// Appends the `width` columns of a row. Throws `RowError`.
void parseRow(std::string_view text, int width, LayerMask known, ColumnMapBuilder& builder);

/// Unlike a row, this also spells the barriers: after its layers, a span has `+` or for one way `>`, a side and a key
/// for each, as in `0g+0w>2f`. `parseColumn` reads them.
void appendColumnText(std::string& text, ColumnView column);
std::string rowText(const ColumnMap& columns, int y);
std::vector<std::string> rowTexts(const ColumnMap& columns, const Progress& progress);

} // namespace cairn
