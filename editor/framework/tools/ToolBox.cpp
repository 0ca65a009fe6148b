#include "editor/framework/tools/ToolBox.h"

#include "editor/shell/Tools.h"

namespace cairn {

ToolBox::ToolBox(Workspace& workspace) : tools_(makeTools(workspace)), current_(tools_.front().get()) {
    for (const auto& tool : tools_)
        connect(tool.get(), &Tool::changed, this, &ToolBox::changed);
    connect(&workspace, &Workspace::gestureMustEnd, this, [this] { current_->finish(); });
    connect(&workspace, &Workspace::documentSwitched, this, [this] {
        current_->cancel();
        current_->hover(std::nullopt);
    });
}

void ToolBox::pick(std::string_view id) {
    const auto found = std::ranges::find_if(tools_, [&](const auto& tool) { return tool->info().id == id; });
    if (found == tools_.end() || found->get() == current_) return;
    current_->finish();
    current_->hover(std::nullopt);
    current_ = found->get();
    emit picked();
    emit changed();
}

} // namespace cairn
