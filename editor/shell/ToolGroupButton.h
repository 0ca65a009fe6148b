#pragma once

#include <QMenu>
#include <QTimer>
#include <QToolButton>

namespace cairn {

/// One button for several tools. It shows the last one used. A second click, a long press or a right click lists all.
class ToolGroupButton final : public QToolButton {
public:
    explicit ToolGroupButton(const QList<QAction*>& tools);

private:
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void showFlyout();

    QMenu* flyout_ = new QMenu(this);
    QTimer longPress_;
};

} // namespace cairn
