#pragma once

#include "editor/framework/document/Workspace.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace cairn {

/// A panel whose content is worked out in the background after each edit, but only while it is on show.
class LivePanel : public QWidget {
    Q_OBJECT

public:
    /// `id` begins its widgets' object names.
    LivePanel(Workspace& workspace, const QString& id);

protected:
    /// Gives no job if there is nothing to do.
    virtual BackgroundWork::Job jobFor(const BakedLevel& baked, std::size_t agent) = 0;
    /// Another level is current, or the job has failed.
    virtual void forget() = 0;

    /// Starts a job, even if the level is the same.
    void rework();
    Workspace& workspace() const { return workspace_; }
    /// It stands at the top.
    QLabel& summary() const { return *summary_; }
    bool isOnShow() const { return !visibleRegion().isEmpty(); }

private:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void follow();

    Workspace& workspace_;
    QLabel* summary_;
    QProgressBar* progress_;
    std::pair<LevelPtr, std::size_t> asked_;
    QTimer meter_;
    BackgroundWork work_;
};

} // namespace cairn
