#pragma once

namespace cairn {

class FeatureHost;

/// Trying a game's queries under the pointer: paths, ranges, flow fields and sight.
void addProbe(FeatureHost& host);

} // namespace cairn
