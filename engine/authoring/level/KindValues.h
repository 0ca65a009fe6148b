#pragma once

// What an object's fields are worth where it does not say.

#include "engine/authoring/level/Kinds.h"

#include <algorithm>
#include <span>

namespace cairn {

/// Null if there is no such kind.
inline const Kind* kindNamed(std::span<const Kind> kinds, std::string_view name, KindOf of) {
    const auto found =
        std::ranges::find_if(kinds, [&](const Kind& kind) { return kind.of == of && kind.name == name; });
    return found == kinds.end() ? nullptr : &*found;
}

/// What a form starts a field at: its default, or else zero, false, its first choice or no text.
inline PropertyValue startingValue(const KindField& field) {
    if (field.usual) return *field.usual;
    if (field.type == FieldType::Number) return 0.0;
    if (field.type == FieldType::Boolean) return false;
    return field.type == FieldType::Choice && !field.choices.empty() ? field.choices.front() : std::string();
}

/// Adds the defaults of the fields that `own` does not give. A field with no default stays out.
inline Properties withKindDefaults(const Kind* kind, Properties own) {
    if (kind)
        for (const KindField& field : kind->fields)
            if (field.usual) own.try_emplace(field.name, *field.usual);
    return own;
}

} // namespace cairn
