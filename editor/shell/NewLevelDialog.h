#pragma once

#include "engine/grid/Grid.h"

class QWidget;

namespace cairn {

std::optional<Grid> askForNewGrid(QWidget* parent);

} // namespace cairn
