#pragma once

// For source files only: it exposes nlohmann-json.

#include <nlohmann/json.hpp>

#include <string>
#include <string_view>

namespace cairn {

inline constexpr std::size_t maxJsonDepth = 64;

/// Throws `FileError`, with a line and column, for bad syntax, deep nesting, a repeated key or git's conflict marks.
nlohmann::json parseJson(std::string_view text, const std::string& fileName);

} // namespace cairn
