#pragma once

#include "editor/framework/document/Workspace.h"

#include <QPoint>

namespace cairn {

/// Opens a small form for the stop on one point of a route, beside a position on the screen. Each change is an undo
/// step. It closes on Enter, Escape or a click elsewhere, and when the stop has gone.
void showStopPopup(Workspace& workspace, const std::string& routeId, std::size_t point, QPoint position);

} // namespace cairn
