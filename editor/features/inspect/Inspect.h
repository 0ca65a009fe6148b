#pragma once

#include "editor/framework/tools/Tool.h"

namespace cairn {

std::unique_ptr<Tool> makeInspectTool(Workspace& workspace);
QWidget* makeColumnPanel(Workspace& workspace);
QWidget* makeSectionPanel(Workspace& workspace);
QWidget* makeProblemsPanel(Workspace& workspace);

} // namespace cairn
