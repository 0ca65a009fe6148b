#pragma once

#include "editor/framework/canvas/TopView.h"

#include <QTabBar>

namespace cairn {

/// A tab for each open level. It also brings back the camera that each was left with.
class DocumentTabs final : public QTabBar {
    Q_OBJECT

public:
    DocumentTabs(Workspace& workspace, TopView& canvas);

private:
    struct Camera {
        Point centre;
        double scale = 1;
    };

    void mouseReleaseEvent(QMouseEvent* event) override;
    void refresh();
    Camera camera() const;
    void restoreCamera();

    Workspace& workspace_;
    TopView& canvas_;
    std::map<const Document*, Camera> cameras_;
    bool refreshing_ = false;
};

} // namespace cairn
