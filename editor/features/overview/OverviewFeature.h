#pragma once

namespace cairn {

class FeatureHost;

/// The minimap and the undo history.
void addOverview(FeatureHost& host);

} // namespace cairn
