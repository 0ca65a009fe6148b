#pragma once

#include "engine/runtime/smoothing/Smoothing.h"

namespace cairn {

/// The smoothed path with each corner replaced by the widest arc, up to two cells, that crosses only cells joined by
/// walks and steps. A corner with no such arc stays sharp, as do the ends of jumps, drops and links.
std::vector<CurvePoint> roundCorners(const OpenGraph& view, const SmoothPath& path);

} // namespace cairn
