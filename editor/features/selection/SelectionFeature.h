#pragma once

namespace cairn {

class FeatureHost;

/// Selecting cells, the clipboard, and resizing the level.
void addSelection(FeatureHost& host);

} // namespace cairn
