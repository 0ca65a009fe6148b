#pragma once

// What the designer can do with a copy of a prefab. Locked layers stop each of these.

#include "editor/framework/forms/ReviewDialog.h"
#include "engine/authoring/prefab/OwnChanges.h"

namespace cairn {

class FeatureHost;

/// The copy that has most of the selected cells, or else the one that a selected object came with.
const PrefabCopy* selectedCopy(const Workspace& workspace);

/// An edit that may change any copy.
bool editCopies(const FeatureHost& host, const QString& action, const IncomingEdit& edit, AskFirst ask);

/// Asks which of its changes every copy should get.
void updatePrefabFromSelectedCopy(const FeatureHost& host);
void revertSelectedCopy(const FeatureHost& host);

} // namespace cairn
