#pragma once

namespace cairn {

class FeatureHost;

/// A close look at one column, or at a cut through the level.
void addInspect(FeatureHost& host);

} // namespace cairn
