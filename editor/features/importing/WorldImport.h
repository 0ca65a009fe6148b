#pragma once

#include "editor/features/importing/ImportDialog.h"

namespace cairn {

/// Asks for a folder, imports every level of a Tiled world or an LDtk project into it, and lists what was written.
/// Returns the level that the designer wants opened, or nothing.
QString askAndImportWorld(QWidget* parent, const QString& world, const ImportChoice& choice);

} // namespace cairn
