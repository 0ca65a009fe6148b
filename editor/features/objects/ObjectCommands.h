#pragma once

// What can be done to the selected objects, from the map, the list or a menu. Each edit is one undo step.

#include "editor/features/objects/ObjectChoice.h"

class QWidget;

namespace cairn {

/// False if nothing is selected.
bool removeChosen(ObjectChoice& choice);
/// The duplicates lie a cell away, and become the selection.
void duplicateChosen(ObjectChoice& choice);
/// By rows and columns.
void nudgeChosen(ObjectChoice& choice, Cell by);
void reverseChosenRoutes(ObjectChoice& choice);
/// Brings the first into view, on its storey.
void revealChosen(ObjectChoice& choice);

/// What is hidden leaves the selection, so that no key changes it unseen.
void setObjectsHidden(ObjectChoice& choice, const ObjectKeys& objects, bool hidden);
void showAllObjects(Workspace& workspace);

/// Defines a kind from the objects that use it, and opens it in the editor of kinds.
void defineUsedKind(ObjectChoice& choice, const std::string& name, KindOf of);

/// `nearby` are offered for selecting, where several lie under the pointer.
void popUpObjectMenu(ObjectChoice& choice, QWidget* parent, const QPoint& globalPosition,
                     const std::vector<ObjectKey>& nearby = {});

} // namespace cairn
