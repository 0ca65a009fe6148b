#pragma once

namespace cairn {

class FeatureHost;

/// Who moves through the level, and where each has room.
void addAgents(FeatureHost& host);

} // namespace cairn
