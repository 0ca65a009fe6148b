#pragma once

#include "engine/authoring/merge/Disputes.h"

namespace cairn {

/// A stop means nothing without its route's points, so the two merge together. Afterwards all three levels have the
/// merged points and stops in each route that they share, and the rest can merge field by field.
void mergeStops(Level& base, Level& ours, Level& theirs, const Disputes& disputes, std::vector<Conflict>& conflicts);

} // namespace cairn
