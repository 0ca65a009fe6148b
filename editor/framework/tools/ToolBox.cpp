#include "editor/framework/tools/ToolBox.h"

namespace cairn {

ToolBox::ToolBox(Workspace& workspace) {
    connect(&workspace, &Workspace::gestureMustEnd, this, [this] { current_->finish(); });
    connect(&workspace, &Workspace::documentSwitched, this, [this] {
        current_->cancel();
        current_->hover(std::nullopt);
        current_->begin();
    });
}

void ToolBox::add(std::unique_ptr<Tool> tool, ToolGroup group) {
    connect(tool.get(), &Tool::changed, this, &ToolBox::changed);
    if (!current_) current_ = tool.get();
    groups_[group].push_back(tool.get());
    tools_.push_back(std::move(tool));
}

void ToolBox::pick(std::string_view id) {
    const auto found = std::ranges::find_if(tools_, [&](const auto& tool) { return tool->info().id == id; });
    if (found == tools_.end() || found->get() == current_) return;
    current_->finish();
    current_->hover(std::nullopt);
    current_->end();
    current_ = found->get();
    current_->begin();
    emit picked();
    emit changed();
}

} // namespace cairn
