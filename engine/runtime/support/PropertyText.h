#pragma once

#include "engine/runtime/support/Text.h"

#include <cairn/Properties.h>

#include <array>

namespace cairn {

/// In the order of `PropertyValue`'s alternatives.
inline constexpr std::array<std::string_view, 4> propertyTypeNames{"string", "int", "float", "bool"};

/// The value alone, with no quotes.
inline std::string propertyText(const PropertyValue& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return std::to_string(*whole);
    if (const auto* number = std::get_if<double>(&value)) return numberText(*number);
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    return std::get<std::string>(value);
}

/// As JSON that reads back with the same type, so a float always has a point or an exponent.
inline std::string propertyJson(const PropertyValue& value) {
    const std::string text = propertyText(value);
    if (std::holds_alternative<std::string>(value)) return jsonString(text);
    return std::holds_alternative<double>(value) && text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

} // namespace cairn
