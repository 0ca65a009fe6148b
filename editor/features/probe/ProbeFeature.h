#pragma once

namespace cairn {

class FeatureHost;

/// Trying a search or a movement range under the pointer.
void addProbe(FeatureHost& host);

} // namespace cairn
