#include "editor/shell/ToolGroupButton.h"

#include <QMouseEvent>
#include <QPainter>

namespace cairn {

ToolGroupButton::ToolGroupButton(const QList<QAction*>& tools) {
    setObjectName(tools.front()->objectName());
    setAutoRaise(true);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setDefaultAction(tools.front());
    flyout_->addActions(tools);
    for (QAction* tool : tools) {
        // Removing an action cuts its connections to the button, so this one belongs to the flyout.
        connect(tool, &QAction::toggled, flyout_, [this, tool](bool on) {
            if (!on || defaultAction() == tool) return;
            removeAction(defaultAction()); // or Qt would make a menu of its own from the two
            setDefaultAction(tool);
        });
    }
    longPress_.setSingleShot(true);
    longPress_.setInterval(350);
    connect(&longPress_, &QTimer::timeout, this, &ToolGroupButton::showFlyout);
    connect(this, &QToolButton::released, &longPress_, &QTimer::stop);
}

void ToolGroupButton::mousePressEvent(QMouseEvent* event) {
    if (isChecked() || event->button() == Qt::RightButton) {
        showFlyout();
        return;
    }
    QToolButton::mousePressEvent(event);
    if (isDown()) longPress_.start();
}

void ToolGroupButton::showFlyout() {
    setDown(false);
    if (flyout_->actions().size() > 1) flyout_->popup(mapToGlobal(rect().topRight() + QPoint(3, 0)));
}

void ToolGroupButton::paintEvent(QPaintEvent* event) {
    QToolButton::paintEvent(event);
    if (flyout_->actions().size() < 2) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().windowText());
    const QPointF corner(width() - 2, height() - 2);
    painter.drawPolygon(QPolygonF({corner, corner - QPointF(6, 0), corner - QPointF(0, 6)}));
}

} // namespace cairn
