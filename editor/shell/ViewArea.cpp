#include "editor/shell/ViewArea.h"

namespace cairn {

ViewArea::ViewArea(Workspace& workspace, ToolBox& tools) : top_(new TopView(workspace, tools)) {
    addWidget(top_);
    setFocusProxy(top_);
}

} // namespace cairn
