#pragma once

class QMenu;

namespace cairn {

class FeatureHost;

/// Each is one undo step, and says what it did.
void addPrefabActions(QMenu& menu, FeatureHost& host);

} // namespace cairn
