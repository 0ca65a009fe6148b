#pragma once

#include "editor/framework/document/Workspace.h"
#include "editor/headless/render/SightMap.h"

namespace cairn {

/// While the sight overlay is on, keeps the workspace's `SightMap` in step with the level and the selection.
class LiveSight : public QObject {
public:
    explicit LiveSight(Workspace& workspace);

private:
    void follow();

    Workspace& workspace_;
    std::optional<SightQuestion> asked_;
    BackgroundWork work_;
};

} // namespace cairn
