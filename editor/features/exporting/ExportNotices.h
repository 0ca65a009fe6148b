#pragma once

// What the export dialog says before it writes anything.

#include "editor/features/exporting/ExportDialog.h"

namespace cairn {

QString asSentence(const std::string& clause);

/// Empty if the level has no errors, or while the analysis is behind.
QString errorNotice(const Analysis& analysis);

/// What a choice would do that the designer may not expect, a sentence each.
QStringList surprisesOf(const Level& level, const ExportChoice& choice);

} // namespace cairn
