#pragma once

#include "engine/authoring/edit/Resize.h"

class QWidget;

namespace cairn {

std::optional<Margins> askForMargins(QWidget* parent, const Grid& grid);

} // namespace cairn
