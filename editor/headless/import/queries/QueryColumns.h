#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cairn {

/// Where a table keeps one end of its queries: in a column for each axis, or as "X,Y" in one.
struct PlaceColumns {
    std::array<std::optional<std::size_t>, 3> axes = {};
    std::optional<std::size_t> whole = {};
};

/// A line of a queries file, read as the names of its columns.
struct QueryColumns {
    char separator = ',';
    std::vector<std::string> names = {};
    bool namesAnAxis = false;
    std::optional<std::array<PlaceColumns, 2>> ends = {}; ///< the start and the goal, if the names tell

    /// Whether it has just the start's and the goal's columns, in the order of a file without names.
    bool isInUsualOrder() const;
};

QueryColumns queryColumnsOf(std::string_view line);
/// The fields of a line, without the blank ones at its end. Nothing if a quote is left open, or there are thousands.
std::optional<std::vector<std::string>> queryFields(std::string_view line, char separator);

} // namespace cairn
