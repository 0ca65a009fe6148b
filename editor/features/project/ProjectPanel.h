#pragma once

#include "editor/features/project/ProjectCommands.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QToolButton;
class QTreeWidget;

namespace cairn {

/// The project's levels with their states, and how the current one has drifted.
class ProjectPanel final : public QWidget {
    Q_OBJECT

public:
    ProjectPanel(FeatureHost& host, OpenProject& open, ProjectCommands& commands);

private:
    QLayout* makeHeader();
    QWidget* makeList();
    QWidget* makeNotice();
    QLayout* makeFooter();
    QPushButton* makeButton(const QString& id, const QString& text, const QString& tip);
    QStringList selectedLevels() const;
    void refresh();
    void refreshList();
    void refreshNotice();

    FeatureHost& host_;
    OpenProject& open_;
    ProjectCommands& commands_;
    QLabel* title_ = nullptr;
    QToolButton* remove_ = nullptr;
    QTreeWidget* list_ = nullptr;
    QStringList listed_;
    QWidget* notice_ = nullptr;
    QLabel* noticeText_ = nullptr;
    QPushButton* sync_ = nullptr;
    QPushButton* take_ = nullptr;
    QPushButton* share_ = nullptr;
    QPushButton* join_ = nullptr;
    QLabel* news_ = nullptr;
    QList<QWidget*> whileIdle_;
    QProgressBar* bar_ = nullptr;
    QPushButton* cancel_ = nullptr;
    QTimer ticker_;
};

} // namespace cairn
