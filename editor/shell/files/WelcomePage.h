#pragma once

#include "editor/framework/document/BackgroundWork.h"
#include "editor/shell/settings/Profile.h"

#include <QWidget>

class QListWidget;

namespace cairn {

/// What the window shows while no level is open.
class WelcomePage final : public QWidget {
    Q_OBJECT

public:
    WelcomePage(Profile& profile, QWidget* parent);

    /// Puts it at the right, and takes ownership.
    void addPanel(QWidget* panel);

signals:
    void newWanted();
    void openWanted();
    void tutorialWanted();
    void fileWanted(const QString& file);
    void sampleWanted(const QString& name);

private:
    void showEvent(QShowEvent* /*event*/) override { drawNextThumbnail(); }
    void hideEvent(QHideEvent* /*event*/) override { drawer_.cancel(); }

    QLayout* makeHeader();
    QWidget* makeSamples();
    QWidget* makeRecentFiles(Profile& profile);
    void drawNextThumbnail();
    void skipThumbnail(const QString& cause);

    QListWidget* samples_ = nullptr;
    int thumbnails_ = 0; ///< drawn so far
    BackgroundWork drawer_{[this](const QString& cause) { skipThumbnail(cause); }};
};

} // namespace cairn
