#include "editor/framework/host/ViewArea.h"

#include "editor/framework/canvas/SolidView.h"

#include <QEvent>

namespace cairn {

ViewArea::ViewArea(Workspace& workspace, ToolBox& tools)
    : top_(new TopView(workspace, tools)), solid_(new SolidView(workspace, tools)), active_(top_) {
    setChildrenCollapsible(false);
    for (LevelView* view : views()) {
        addWidget(view);
        view->installEventFilter(this);
    }
    solid_->hide();
    setFocusProxy(top_);
}

std::vector<LevelView*> ViewArea::views() const {
    return {top_, solid_};
}

void ViewArea::arrange(Arrangement arrangement) {
    arrangement_ = arrangement;
    LevelView* used = active_;
    if (arrangement == Arrangement::Top) used = top_;
    if (arrangement == Arrangement::Solid) used = solid_;
    used->show();
    activate(*used);
    used->setFocus();
    for (LevelView* view : views())
        view->setVisible(view == used || arrangement == Arrangement::SideBySide);
    if (arrangement == Arrangement::SideBySide) setSizes({width() / 2, width() / 2});
    emit arranged();
}

bool ViewArea::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Wheel ||
        event->type() == QEvent::KeyPress)
        if (auto* view = qobject_cast<LevelView*>(watched)) activate(*view);
    return QSplitter::eventFilter(watched, event);
}

void ViewArea::activate(LevelView& view) {
    if (std::exchange(active_, &view) == &view) return;
    setFocusProxy(&view);
    emit view.cameraChanged(); // so that the zoom on show is this view's
}

} // namespace cairn
