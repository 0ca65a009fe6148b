#pragma once

namespace cairn {

class FeatureHost;

/// Shows areas, and draws them.
void addAreas(FeatureHost& host);

} // namespace cairn
