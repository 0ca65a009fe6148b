#pragma once

#include "engine/authoring/generate/Land.h"

class QSettings;
class QWidget;

namespace cairn {

/// Starts with the grid that was last accepted, which `settings` keeps.
std::optional<NewLevel> askForNewLevel(QWidget* parent, QSettings& settings);

} // namespace cairn
