#pragma once

#include "editor/framework/canvas/TopView.h"

#include <QSplitter>

namespace cairn {

class SolidView;

/// The middle of the window: the top view, the 3D view, or both.
class ViewArea final : public QSplitter {
    Q_OBJECT

public:
    enum class Arrangement : std::uint8_t { Top, Solid, SideBySide };

    ViewArea(Workspace& workspace, ToolBox& tools);

    TopView& top() const { return *top_; }
    SolidView& solid() const { return *solid_; }
    /// The view last used.
    LevelView& active() const { return *active_; }
    std::vector<LevelView*> views() const;

    Arrangement arrangement() const { return arrangement_; }
    void arrange(Arrangement arrangement);

signals:
    void arranged();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void activate(LevelView& view);

    TopView* top_;
    SolidView* solid_;
    LevelView* active_;
    Arrangement arrangement_ = Arrangement::Top;
};

} // namespace cairn
