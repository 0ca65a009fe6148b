#pragma once

#include "engine/runtime/smoothing/Smoothing.h"

namespace cairn {

/// The smoothed path with each corner replaced by the widest arc, up to two cells, that can be walked clear of the
/// walls and crosses no dearer ground. A corner with no such arc stays sharp, as do the ends of jumps, drops and links.
/// So do the points whose indices are in `sharp`, and each of those becomes its index in the curve.
std::vector<CurvePoint> roundCorners(const OpenGraph& view, const SmoothPath& path, std::span<std::size_t> sharp = {});

} // namespace cairn
