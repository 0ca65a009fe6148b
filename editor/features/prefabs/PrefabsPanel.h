#pragma once

class QWidget;

namespace cairn {

class FeatureHost;

/// The palette of prefabs. It uses the actions of `addPrefabActions`.
QWidget* makePrefabsPanel(FeatureHost& host);

} // namespace cairn
