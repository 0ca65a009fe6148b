#include "editor/framework/canvas/LevelView.h"

#include "editor/headless/render/Overlay.h"
#include "editor/headless/render/painters/RoutePainter.h"

#include <QApplication>
#include <QMouseEvent>

namespace cairn {
namespace {

std::vector<ShownRoute> shownRoutes(const Workspace& workspace) {
    std::vector<ShownRoute> routes;
    const Choices& choices = workspace.choices();
    for (const Route& route : workspace.level().routes) {
        if (isHiddenIn(choices.view, route)) continue;
        const bool selected = choices.objects && choices.objects->contains(keyOf(route));
        routes.push_back({&route, workspace.analysis().verdict(route.name), selected, !selected});
    }
    return routes;
}

} // namespace

LevelView::LevelView(Workspace& workspace, ToolBox& tools, QWidget* parent)
    : QWidget(parent), workspace_(workspace), tools_(tools), scene_(workspace.scene()) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 150);
    for (const auto changed : {&Workspace::levelChanged, &Workspace::analysisChanged, &Workspace::choicesChanged})
        connect(&workspace, changed, this, &LevelView::refreshScene);
    connect(&workspace, &Workspace::documentSwitched, this, [this] {
        scene_ = workspace_.scene();
        fit();
    });
    connect(&workspace, &Workspace::revealWanted, this, &LevelView::reveal);
    connect(&workspace, &Workspace::repaintWanted, this, qOverload<>(&QWidget::update));
    connect(&tools, &ToolBox::changed, this, qOverload<>(&QWidget::update));
}

void LevelView::refreshScene() {
    scene_ = workspace_.scene();
    sceneChanged();
    update();
}

void LevelView::fit() {
    fitCamera();
    cameraMoved();
    fitted_ = true;
}

void LevelView::cameraMoved() {
    fitted_ = false;
    update();
    emit cameraChanged();
}

void LevelView::zoomAround(QPointF pixel, double factor) {
    zoomCamera(pixel, factor);
    cameraMoved();
}

void LevelView::reveal(Spot spot) {
    if (isHidden()) return;
    // The view moves only when it must, since the designer was looking at something.
    constexpr double tooSmall = 4, readableScale = 14;
    if (const double scale = projection()->scale(); scale < tooSmall) zoom(readableScale / scale);
    const QPointF pixel = projection()->centreOf(spot);
    if (QRectF(rect()).adjusted(12, 12, -12, -12).contains(pixel)) return;
    panCamera(rect().center() - pixel);
    cameraMoved();
}

bool LevelView::event(QEvent* event) {
    if (event->type() == QEvent::Leave) hover(std::nullopt);
    if (event->type() == QEvent::FocusOut) setPanKey(false);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::Show) refreshScene();
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) zoomAround(gesture->position(), 1 + gesture->value());
    }
    return QWidget::event(event);
}

void LevelView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintGround(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto view = projectionOnShow();
    std::vector<Legend> legends = legendsOf(scene_, view->scale());
    if (scene_.needsGraph() && workspace_.analysis().lagging() && !workspace_.analysis().isBaked())
        legends.push_back({workspace_.analysis().bakeFailure().isEmpty() ? tr("Updating…") : tr("Out of date")});
    for (const Workspace::Decoration& tint : workspace_.tints())
        tint(painter, *view);
    tools_.current().paintTint(painter, *view);
    if (scene_.options.routes) paintRoutes(painter, *view, shownRoutes(workspace_));
    if (const auto legend = tools_.current().legend()) legends.push_back(*legend);
    for (const Workspace::Decoration& decoration : workspace_.decorations()) {
        painter.save();
        decoration(painter, *view);
        painter.restore();
    }
    tools_.current().paint(painter, *view);
    view->labels().paint(painter, view->viewport());
    paintLegends(painter, legends, {10.0, height() - 10.0});
}

void LevelView::resizeEvent(QResizeEvent* event) {
    if (fitted_ || !event->oldSize().isValid()) {
        fit();
    } else {
        const QSize growth = event->size() - event->oldSize();
        panCamera(QPointF(growth.width(), growth.height()) / 2);
        cameraMoved();
    }
}

Pointer LevelView::pointerOf(const QSinglePointEvent& event) const {
    Pointer pointer = pointerAt(event.position());
    pointer.modifiers = event.modifiers();
    return pointer;
}

void LevelView::hover(const std::optional<Pointer>& pointer) {
    tools_.current().hover(pointer);
    emit pointerMoved(pointer);
}

void LevelView::mousePressEvent(QMouseEvent* event) {
    // A dialog that opens in mid-drag swallows the release, so the old button may be up by now.
    if (drag_ != Drag::None && event->button() != dragButton_ && event->buttons().testFlag(dragButton_)) return;
    lastPixel_ = event->position();
    dragButton_ = event->button();
    if (dragButton_ == Qt::RightButton) {
        drag_ = Drag::RightClick;
    } else if (dragButton_ != Qt::LeftButton || panKeyHeld_) {
        drag_ = Drag::Pan;
        setCursor(Qt::ClosedHandCursor);
    } else {
        drag_ = Drag::Tool;
        hover(pointerOf(*event));
        if (event->type() == QEvent::MouseButtonDblClick)
            tools_.current().doubleClick(pointerOf(*event));
        else
            tools_.current().press(pointerOf(*event));
    }
}

void LevelView::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
}

void LevelView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - lastPixel_;
    if (!event->buttons().testFlag(dragButton_)) drag_ = Drag::None;
    if (drag_ == Drag::RightClick && moved.manhattanLength() >= QApplication::startDragDistance()) drag_ = Drag::Turn;
    if (drag_ == Drag::Pan || drag_ == Drag::Turn) {
        lastPixel_ = event->position();
        drag_ == Drag::Pan ? panCamera(moved) : turnCamera(moved);
        cameraMoved();
        return;
    }
    if (drag_ == Drag::Tool) tools_.current().drag(pointerOf(*event));
    hover(pointerOf(*event));
}

void LevelView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != dragButton_) return;
    const Pointer pointer = pointerOf(*event);
    const Drag ended = std::exchange(drag_, Drag::None);
    setPanKey(panKeyHeld_);
    if (ended == Drag::Tool) tools_.current().release(pointer);
    if (ended == Drag::RightClick) tools_.current().rightClick(pointer);
}

void LevelView::wheelEvent(QWheelEvent* event) {
    // Two fingers on a touchpad pan; a wheel zooms.
    if (event->phase() != Qt::NoScrollPhase && !event->modifiers().testFlag(Qt::ControlModifier)) {
        panCamera(event->pixelDelta());
        cameraMoved();
    } else {
        constexpr double notch = 120;
        zoomAround(event->position(), std::pow(1.25, event->angleDelta().y() / notch));
    }
    hover(pointerOf(*event));
}

void LevelView::keyPressEvent(QKeyEvent* event) {
    if (tools_.current().keyPress(*event)) return;
    constexpr double stride = 64;
    QPointF pan;
    switch (event->key()) {
    case Qt::Key_Escape: tools_.current().cancel(); return;
    case Qt::Key_Space: setPanKey(true); return;
    case Qt::Key_Left: pan = {stride, 0}; break;
    case Qt::Key_Right: pan = {-stride, 0}; break;
    case Qt::Key_Up: pan = {0, stride}; break;
    case Qt::Key_Down: pan = {0, -stride}; break;
    default: QWidget::keyPressEvent(event); return;
    }
    panCamera(pan);
    cameraMoved();
}

void LevelView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) setPanKey(false);
}

void LevelView::setPanKey(bool held) {
    panKeyHeld_ = held;
    setCursor(held ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

} // namespace cairn
