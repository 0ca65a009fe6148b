#include "editor/features/tuning/LivePanel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

namespace cairn {

LivePanel::LivePanel(Workspace& workspace, const QString& id)
    : workspace_(workspace), summary_(new QLabel), progress_(new QProgressBar), work_([this](const QString& cause) {
          forget();
          summary_->setText(cause);
      }) {
    summary_->setObjectName(id + ".summary");
    summary_->setTextFormat(Qt::PlainText);
    summary_->setWordWrap(true);
    summary_->setContentsMargins(6, 4, 6, 2);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(4);
    progress_->hide();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(summary_);
    column->addWidget(progress_);
    connect(&meter_, &QTimer::timeout, this, [this] {
        progress_->setVisible(work_.elapsedMs() > 300);
        progress_->setValue(qRound(100 * work_.progress()));
        if (!work_.busy()) meter_.stop();
    });
    connect(&workspace, &Workspace::documentSwitched, this, [this] {
        work_.cancel();
        asked_ = {};
        forget();
    });
    for (const auto changed : {&Workspace::analysisChanged, &Workspace::choicesChanged})
        connect(&workspace, changed, this, &LivePanel::follow);
}

void LivePanel::rework() {
    asked_ = {};
    follow();
}

void LivePanel::follow() {
    const Analysis& analysis = workspace_.analysis();
    if (!isVisible() || !analysis.settled()) return;
    const BakedLevel& baked = analysis.baked();
    const std::pair wanted(baked.level, baked.level->agentIndex(workspace_.choices().agent));
    if (std::exchange(asked_, wanted) == wanted) return;
    work_.cancel();
    if (BackgroundWork::Job job = jobFor(baked, wanted.second)) work_.start(std::move(job));
    meter_.start(100);
}

void LivePanel::showEvent(QShowEvent* /*event*/) {
    follow();
    emit workspace_.repaintWanted();
}

void LivePanel::hideEvent(QHideEvent* /*event*/) {
    work_.cancel();
    asked_ = {};
    emit workspace_.repaintWanted();
}

} // namespace cairn
