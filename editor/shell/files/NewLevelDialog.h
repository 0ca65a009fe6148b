#pragma once

#include "engine/runtime/grid/Grid.h"

class QSettings;
class QWidget;

namespace cairn {

/// Starts with the grid that was last accepted, which `settings` keeps.
std::optional<Grid> askForNewGrid(QWidget* parent, QSettings& settings);

} // namespace cairn
