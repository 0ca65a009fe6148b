#pragma once

#include "editor/framework/tools/Tool.h"

namespace cairn {

std::unique_ptr<Tool> makeMarkerTool(Workspace& workspace);
std::unique_ptr<Tool> makeLinkTool(Workspace& workspace);
std::unique_ptr<Tool> makeCheckTool(Workspace& workspace);
std::unique_ptr<Tool> makeRangeTool(Workspace& workspace);
QWidget* makeObjectsPanel(Workspace& workspace);

} // namespace cairn
