#pragma once

#include "engine/authoring/level/Level.h"

#include <QStringList>

namespace cairn {

/// The names of the levels that are built into the editor, such as "river-crossing".
QStringList sampleNames();
/// "River crossing".
QString sampleTitle(const QString& name);
Level loadSample(const QString& name, const Progress& progress = {});

} // namespace cairn
