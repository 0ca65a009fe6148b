#pragma once

namespace cairn {

class FeatureHost;

/// Projects: the list of levels, what they share, and checking and exporting them all.
void addProject(FeatureHost& host);

} // namespace cairn
