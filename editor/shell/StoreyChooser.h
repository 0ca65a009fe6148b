#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "editor/framework/document/Workspace.h"
#include "engine/authoring/edit/terrain/Storeys.h"

namespace cairn {

/// Keeps the current level's storeys, and moves the height slice between them.
class StoreyChooser final : public QObject {
    Q_OBJECT

public:
    explicit StoreyChooser(Workspace& workspace);

    /// From the lowest up to the roofs. On a large map they may trail an edit for a moment.
    const std::vector<Storey>& storeys() const { return storeys_; }
    /// Up for 1 and down for -1. Above the roofs comes the whole level.
    void step(int by);

signals:
    void changed();

private:
    void follow();
    void adopt(std::shared_ptr<const StoreyIndex> index, std::vector<Storey> storeys);

    Workspace& workspace_;
    std::shared_ptr<const StoreyIndex> index_ = std::make_shared<const StoreyIndex>();
    std::vector<Storey> storeys_;
    std::vector<int> waitingSteps_; ///< asked for while the storeys were being found
    BackgroundWork work_;
};

/// A list that says which storey is on show, and picks another.
QWidget* makeStoreyList(Workspace& workspace, StoreyChooser& chooser);

} // namespace cairn
