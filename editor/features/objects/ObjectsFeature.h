#pragma once

namespace cairn {

class FeatureHost;

/// Markers, links and checks.
void addObjects(FeatureHost& host);

} // namespace cairn
