#include "editor/shell/Tools.h"

#include "editor/features/inspect/Inspect.h"
#include "editor/features/objects/Objects.h"
#include "editor/features/play/Play.h"
#include "editor/features/selection/SelectTool.h"

namespace cairn {

std::vector<std::unique_ptr<Tool>> makeTools(Workspace& workspace) {
    std::vector<std::unique_ptr<Tool>> tools;
    for (const auto make : {
             makeTerrainTool,
             makeBucketTool,
             makeEraseTool,
             makeHeightTool,
             makeStackTool,
             makeSelectTool,
             makeWandTool,
             makeRouteTool,
             makeEditRouteTool,
             makeMarkerTool,
             makeLinkTool,
             makeCheckTool,
             makeInspectTool,
             makeCrowdTool,
             makeProbeTool,
             makeRangeTool,
         })
        tools.push_back(make(workspace));
    return tools;
}

} // namespace cairn
