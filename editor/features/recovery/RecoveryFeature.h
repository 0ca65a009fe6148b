#pragma once

namespace cairn {

class FeatureHost;

/// Autosave, recovery after a crash, and noticing that another program has changed a file.
void addRecovery(FeatureHost& host);

} // namespace cairn
