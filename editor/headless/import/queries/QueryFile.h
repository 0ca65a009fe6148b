#pragma once

#include "engine/runtime/grid/Cell.h"

#include <filesystem>
#include <vector>

namespace cairn {

struct PlacePair {
    Place from;
    Place to;
    bool operator==(const PlacePair&) const = default;
};

/// "X,Y" or "X,Y,Z".
std::optional<Place> parsePlace(std::string_view text);

/// A Moving AI `.scen`, lines of `X,Y[,Z] X,Y[,Z]`, or a table whose columns are named. Throws `FileError`.
std::vector<PlacePair> parseQueries(std::string_view text, const std::string& fileName);
std::vector<PlacePair> loadQueries(const std::filesystem::path& file);

} // namespace cairn
