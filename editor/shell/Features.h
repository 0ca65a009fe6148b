#pragma once

namespace cairn {

class FeatureHost;

/// Lets every feature add its parts.
void addFeatures(FeatureHost& host);

} // namespace cairn
