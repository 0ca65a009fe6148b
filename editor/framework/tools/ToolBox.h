#pragma once

#include "editor/framework/tools/Tool.h"

#include <map>

namespace cairn {

/// The tools of a group share one button. The buttons come in this order.
enum class ToolGroup : std::uint8_t { Select, Cells, Paint, Erase, Heights, Build, Routes, Place, Test };

/// Owns the tools, and knows which is current.
class ToolBox : public QObject {
    Q_OBJECT

public:
    explicit ToolBox(Workspace& workspace);

    /// The first tool starts as the current one. There must be one before a level opens.
    void add(std::unique_ptr<Tool> tool, ToolGroup group);
    const std::vector<std::unique_ptr<Tool>>& tools() const { return tools_; }
    /// Within a group, tools come in the order in which they were added.
    const std::map<ToolGroup, std::vector<Tool*>>& groups() const { return groups_; }
    Tool& current() const { return *current_; }
    void pick(std::string_view id);

signals:
    void picked();
    /// The current tool paints or hints something else.
    void changed();

private:
    std::vector<std::unique_ptr<Tool>> tools_;
    std::map<ToolGroup, std::vector<Tool*>> groups_;
    Tool* current_ = nullptr;
};

} // namespace cairn
