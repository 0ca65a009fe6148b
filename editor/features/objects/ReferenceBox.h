#pragma once

#include "editor/features/objects/ObjectChoice.h"
#include "editor/framework/forms/LevelForm.h"

namespace cairn {

/// A row for an object's id: a button that lists the objects to search among, and one to pick it on the map.
void addReferenceRow(LevelForm& form, const QString& id, const QString& label, const Field<std::string>& field);

} // namespace cairn
