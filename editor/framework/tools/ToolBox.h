#pragma once

#include "editor/framework/tools/Tool.h"

namespace cairn {

/// Owns the tools, and knows which is current.
class ToolBox : public QObject {
    Q_OBJECT

public:
    explicit ToolBox(Workspace& workspace);

    /// The first tool starts as the current one. There must be one before a level opens.
    void add(std::unique_ptr<Tool> tool);
    const std::vector<std::unique_ptr<Tool>>& tools() const { return tools_; }
    Tool& current() const { return *current_; }
    void pick(std::string_view id);

signals:
    void picked();
    /// The current tool paints or hints something else.
    void changed();

private:
    std::vector<std::unique_ptr<Tool>> tools_;
    Tool* current_ = nullptr;
};

} // namespace cairn
