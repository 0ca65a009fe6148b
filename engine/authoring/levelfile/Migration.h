#pragma once

// All that is known of the older versions of the level file. For source files only: it exposes nlohmann-json.

#include "engine/authoring/level/Level.h"

#include <nlohmann/json.hpp>

namespace cairn {

/// Before it is read. An older file may use a key that Cairn has since taken for something of its own; that value moves
/// to "foreign-KEY", where it is kept as any unknown key is.
void migrateDocument(nlohmann::json& document, int version);
/// After it is read, and has its ids.
void migrateLevel(Level& level, int version);

} // namespace cairn
