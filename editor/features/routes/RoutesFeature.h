#pragma once

namespace cairn {

class FeatureHost;

/// Drawing and editing routes.
void addRoutes(FeatureHost& host);

} // namespace cairn
