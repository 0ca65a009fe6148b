#pragma once

#include "engine/runtime/crowd/CrowdState.h"

namespace cairn {
class JsonField;
class JsonWriter;
} // namespace cairn

namespace cairn::crowds {

/// As members of the object that is open.
void writeUnits(JsonWriter& out, const CrowdState& crowd);

/// Fills an empty crowd. On another level than they were saved on, the units keep only their places and errands. Throws
/// `FileError`.
void readUnits(const JsonField& saved, CrowdState& crowd, bool isSameLevel);

} // namespace cairn::crowds
