#pragma once

class QWidget;

namespace cairn {

class FeatureHost;

/// Lists the selected copy's own changes, marks them on the map, and reverts each or applies it to the prefab. It shows
/// only while there are any.
QWidget* makeOwnChangeList(FeatureHost& host);

} // namespace cairn
