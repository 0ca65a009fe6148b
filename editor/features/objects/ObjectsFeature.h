#pragma once

namespace cairn {

class FeatureHost;

/// Selecting and listing every object, kinds, and placing markers, links and checks.
void addObjects(FeatureHost& host);

} // namespace cairn
