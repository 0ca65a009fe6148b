#pragma once

namespace cairn {

class FeatureHost;

/// Travel times, the patrols' timeline, and comparing with another version.
void addTuning(FeatureHost& host);

} // namespace cairn
