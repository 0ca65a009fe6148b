#pragma once

namespace cairn {

class FeatureHost;

/// Painting terrain and heights, with the layers, the grid and the blur.
void addTerrain(FeatureHost& host);

} // namespace cairn
