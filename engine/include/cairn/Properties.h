#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>

namespace cairn {

/// A text, a whole number, a finite number or a boolean.
using PropertyValue = std::variant<std::string, std::int64_t, double, bool>;

/// A game's own data on a level, layer, agent or object, by name. It means nothing to Cairn.
using Properties = std::map<std::string, PropertyValue>;

} // namespace cairn
