#pragma once

// A kind says once how its markers or areas look and which fields they have. A field's value is the object's property
// of that name, so an object whose kind is not defined, or no longer is, loses nothing.

#include "engine/authoring/level/Fields.h"

#include <cairn/Properties.h>

#include <array>

namespace cairn {

/// A reference holds an object's id.
enum class FieldType : std::uint8_t { Number, Text, Boolean, Choice, Reference };
inline constexpr std::array<std::string_view, 5> fieldTypeNames{"number", "text", "boolean", "choice", "reference"};

struct KindField {
    static constexpr std::string_view noun = "field";

    std::string name;
    FieldType type = FieldType::Text;
    std::vector<std::string> choices = {};
    std::optional<PropertyValue> usual = {}; ///< for an object that does not give the field
    UnknownKeys unknown = {};
    std::string id = {};

    bool operator==(const KindField&) const = default;
};

void describe(Of<KindField> /*tag*/, auto&& field) {
    field(&KindField::name, nameField);
    field(&KindField::type,
          {.key = "type", .label = "type", .choices = fieldTypeNames, .presence = Presence::Required});
    field(&KindField::choices, {"choices", "choices"});
    field(&KindField::usual, {"default", "default"});
    field(&KindField::id, definitionIdField);
    field(&KindField::unknown, unknownField);
}

enum class KindOf : std::uint8_t { Marker, Area };
inline constexpr std::array<std::string_view, 2> kindOfNames{"marker", "area"};

struct Kind {
    static constexpr std::string_view noun = "kind";

    std::string name;
    KindOf of = KindOf::Marker;
    std::string color = {};
    std::string icon = {};
    std::vector<KindField> fields = {};
    UnknownKeys unknown = {};
    std::string id = {};

    bool operator==(const Kind&) const = default;
};

void describe(Of<Kind> /*tag*/, auto&& field) {
    field(&Kind::name, nameField);
    field(&Kind::of, {"of", "makes", 0, 0, "Whether it is placed as a marker or drawn as an area", kindOfNames});
    field(&Kind::color, {.key = "color", .label = "colour", .tip = "How it is drawn", .role = Role::Color});
    field(&Kind::icon, {"icon", "icon"});
    field(&Kind::fields, {"fields", "fields"});
    field(&Kind::id, definitionIdField);
    field(&Kind::unknown, unknownField);
}

} // namespace cairn
