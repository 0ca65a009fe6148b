#pragma once

namespace cairn {

class FeatureHost;

/// Play mode: a crowd that walks the level.
void addPlay(FeatureHost& host);

} // namespace cairn
