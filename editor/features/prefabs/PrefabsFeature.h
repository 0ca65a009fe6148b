#pragma once

namespace cairn {

class FeatureHost;

/// Saving, stamping and updating prefabs.
void addPrefabs(FeatureHost& host);

} // namespace cairn
