#pragma once

#include "editor/framework/tools/Tool.h"

namespace cairn {

/// Every tool, in the order of the tool bar.
std::vector<std::unique_ptr<Tool>> makeTools(Workspace& workspace);

std::unique_ptr<Tool> makeTerrainTool(Workspace& workspace);
std::unique_ptr<Tool> makeBucketTool(Workspace& workspace);
std::unique_ptr<Tool> makeEraseTool(Workspace& workspace);
std::unique_ptr<Tool> makeHeightTool(Workspace& workspace);
std::unique_ptr<Tool> makeStackTool(Workspace& workspace);
std::unique_ptr<Tool> makeRouteTool(Workspace& workspace);
std::unique_ptr<Tool> makeEditRouteTool(Workspace& workspace);
std::unique_ptr<Tool> makeProbeTool(Workspace& workspace);

} // namespace cairn
