#pragma once

#include "editor/framework/tools/Tool.h"

class QMenu;

namespace cairn {

class Actions;

void addPlayActions(QMenu& menu, Actions& actions, Workspace& workspace);

/// The speeds on offer, as multiples of real time.
inline constexpr std::array playSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

} // namespace cairn
