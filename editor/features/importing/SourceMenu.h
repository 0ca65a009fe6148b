#pragma once

class QMenu;
class QPushButton;

namespace cairn {

class FeatureHost;

/// `offer` is shown while the source differs from what was imported, and a click on it imports again.
void addSourceActions(QMenu& menu, const FeatureHost& host, QPushButton& offer);

} // namespace cairn
