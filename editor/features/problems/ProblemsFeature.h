#pragma once

namespace cairn {

class FeatureHost;

/// What is wrong with the level, as a list and as overlays.
void addProblems(FeatureHost& host);

} // namespace cairn
