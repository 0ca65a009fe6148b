#pragma once

#include "editor/views/TopView.h"

#include <QSplitter>

namespace cairn {

/// The middle of the window, which holds the views of the level.
class ViewArea final : public QSplitter {
    Q_OBJECT

public:
    ViewArea(Workspace& workspace, ToolBox& tools);

    TopView& top() const { return *top_; }
    /// The view last used.
    LevelView& active() const { return *top_; }
    std::vector<LevelView*> views() const { return {top_}; }

private:
    TopView* top_;
};

} // namespace cairn
