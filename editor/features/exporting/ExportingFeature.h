#pragma once

namespace cairn {

class FeatureHost;

/// Exporting by the dialog, again, and on saving.
void addExporting(FeatureHost& host);

} // namespace cairn
