#pragma once

namespace cairn {

class FeatureHost;

/// Keeping a level in step with the map that it was imported from, and its backdrop.
void addImporting(FeatureHost& host);

} // namespace cairn
