#pragma once

#include "editor/framework/tools/Tool.h"

class QWidget;

namespace cairn {

QWidget* makePlayPanel(Workspace& workspace);
std::unique_ptr<Tool> makeCrowdTool(Workspace& workspace);

/// The speeds on offer, as multiples of real time.
inline constexpr std::array playSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

} // namespace cairn
