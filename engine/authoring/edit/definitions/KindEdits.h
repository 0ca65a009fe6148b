#pragma once

// Edits of kinds that the markers and areas of those kinds follow.

#include "engine/authoring/level/Level.h"

namespace cairn {

/// Markers of these kinds can be placed without defining anything. The empty one is the plain marker.
inline constexpr std::array<std::string_view, 4> builtInKinds{"spawn", "goal", "key", ""};

/// The kinds that objects use and the level does not define, in order of name. Built-in ones are left out.
std::vector<std::string> undefinedKinds(const Level& level, KindOf of);
/// All that an object can be: the built-in kinds, the defined ones, and then the undefined ones.
std::vector<std::string> kindsOnOffer(const Level& level, KindOf of);

/// Defines a kind with a field for each property that its objects have. Null if the name is empty or taken.
Kind* defineKind(Level& level, const std::string& name, KindOf of);

/// False if the name is empty or taken.
bool renameKind(Level& level, std::size_t kind, const std::string& name);
/// False if the name is empty or taken, or if an object has values under both names and would lose one.
bool renameField(Level& level, std::size_t kind, std::size_t field, const std::string& name);
/// Converts the values that the new type can hold, and leaves the others as they are. A choice starts with the texts
/// that are in use.
void retypeField(Level& level, std::size_t kind, std::size_t field, FieldType type);
/// Where one choice is replaced by a new one, the objects that had it get that.
void setChoices(Level& level, std::size_t kind, std::size_t field, const std::vector<std::string>& choices);

} // namespace cairn
