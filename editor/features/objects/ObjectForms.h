#pragma once

#include "editor/features/objects/ObjectChoice.h"
#include "editor/framework/forms/LevelForm.h"

namespace cairn {

/// The fields of the selected object, for as long as it is of this kind.
LevelForm* makeObjectForm(Workspace& workspace, ObjectKind kind);

} // namespace cairn
