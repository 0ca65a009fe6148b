#pragma once

#include "engine/runtime/grid/Grid.h"

class QWidget;

namespace cairn {

std::optional<Grid> askForNewGrid(QWidget* parent);

} // namespace cairn
