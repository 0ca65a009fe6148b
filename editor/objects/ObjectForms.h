#pragma once

#include "editor/objects/ObjectChoice.h"
#include "editor/panels/LevelForm.h"

namespace cairn {

/// The fields of the selected object, for as long as it is of this kind.
LevelForm* makeObjectForm(Workspace& workspace, ObjectKind kind);

} // namespace cairn
