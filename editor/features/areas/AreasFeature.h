#pragma once

namespace cairn {

class FeatureHost;

/// Paints areas in every view. It comes before the features whose marks lie over them.
void showAreas(FeatureHost& host);
/// The Area tool.
void addAreas(FeatureHost& host);

} // namespace cairn
