#include "editor/features/project/OpenProject.h"

#include "engine/authoring/project/ProjectFile.h"

#include <QFileInfo>

#include <cairn/Types.h>

namespace cairn {

OpenProject::OpenProject(Workspace& workspace) : workspace_(workspace) {
    constexpr int pollMs = 1000;
    poll_.setInterval(pollMs);
    connect(&poll_, &QTimer::timeout, this, &OpenProject::look);
}

QStringList OpenProject::levels() const {
    QStringList files;
    if (project_)
        for (const std::string& level : project_->levels)
            files << QString::fromStdString(level);
    return files;
}

void OpenProject::set(const QString& file, ProjectPtr project) {
    const bool another = file != file_;
    looker_.cancel();
    if (another) {
        cancel();
        states_.clear();
        news_.clear();
    }
    file_ = file;
    project_ = std::move(project);
    seen_ = {};
    damage_.clear();
    if (project_)
        poll_.start();
    else
        poll_.stop();
    look();
    if (another) emit switched();
    emit changed();
}

LevelState OpenProject::stateOf(const QString& level) const {
    const auto found = states_.find(level);
    return found == states_.end() ? LevelState() : found->second;
}

void OpenProject::noteFailure(const QString& level, const QString& failure) {
    looker_.cancel();
    states_[level].failure = failure;
}

int OpenProject::tabOf(const QString& level) const {
    for (int tab = 0; tab < workspace_.tabCount(); ++tab) {
        const QString& open = workspace_.documentAt(tab).file();
        // Files that do not exist are all alike to Qt.
        if (open == level || (QFileInfo::exists(open) && QFileInfo(open) == QFileInfo(level))) return tab;
    }
    return -1;
}

QString OpenProject::currentLevel() const {
    const QString& open = workspace_.document().file();
    const QStringList listed = levels();
    if (open.isEmpty() || listed.empty()) return {};
    if (listed.contains(open)) return open;
    const QString real = QFileInfo(open).canonicalFilePath();
    for (const QString& level : listed)
        if (!real.isEmpty() && QFileInfo(level).canonicalFilePath() == real) return level;
    return {};
}

LevelErrand OpenProject::errandFor(LevelTask task, const QString& level) const {
    LevelPtr unsaved;
    if (const int tab = tabOf(level); tab >= 0 && task != LevelTask::Export && workspace_.documentAt(tab).modified())
        unsaved = workspace_.documentAt(tab).history().current();
    return {task, level, unsaved, project_, stateOf(level)};
}

void OpenProject::look() {
    if (!project_ || busy() || looker_.busy()) return;
    looker_.start([this, file = file_, seen = seen_](const Progress& /*progress*/) -> BackgroundWork::Delivery {
        const FileGlance glance = FileGlance::at(file);
        if (glance == seen) return [this] { lookAtLevel(0); };
        ProjectPtr read;
        QString damage;
        try {
            read = std::make_shared<const Project>(loadProject(toPath(file)));
        } catch (const FileError& error) {
            damage = QString::fromUtf8(error.what());
        }
        return [this, glance, read, damage] {
            seen_ = glance;
            damage_ = damage;
            if (read && *read != *project_) project_ = read;
            lookAtLevel(0);
            emit changed();
        };
    });
}

void OpenProject::lookAtLevel(int index) {
    if (index >= std::ssize(project_->levels)) return;
    const LevelErrand errand = errandFor(LevelTask::Look, QString::fromStdString(project_->levels[index]));
    looker_.start([this, errand, index](const Progress& progress) {
        return [this, errand, index, state = errand.run(progress)] {
            const LevelState& before = errand.before;
            states_[errand.file] = state;
            lookAtLevel(index + 1);
            if (state.project != before.project || state.file != before.file || state.unsaved != before.unsaved ||
                state.exported != before.exported)
                emit changed();
        };
    });
}

void OpenProject::startAll(LevelTask task) {
    if (!project_) return;
    looker_.cancel();
    batch_ = Batch{task, levels(), std::make_shared<ExportClaims>()};
    runNext();
}

void OpenProject::runNext() {
    if (!batch_) return;
    const Batch& batch = *batch_;
    const bool checking = batch.task == LevelTask::Check;
    if (batch.done == batch.levels.size()) {
        QString news = (checking ? tr("%1 of %2 passed.") : tr("%1 of %2 exported.")).arg(batch.good).arg(batch.done);
        if (batch.unsaved > 0) news += tr(" %1 checked with unsaved edits.").arg(batch.unsaved);
        finishBatch(news);
        return;
    }
    LevelErrand errand = errandFor(batch.task, batch.levels[batch.done]);
    errand.claims = batch.claims;
    worker_.start([this, errand](const Progress& progress) {
        return [this, file = errand.file, state = errand.run(progress)] {
            if (!batch_) return;
            ++batch_->done;
            batch_->good +=
                state.checked && state.checked->errors == 0 && (state.unreadable + state.failure).isEmpty() ? 1 : 0;
            batch_->unsaved += state.unsaved ? 1 : 0;
            states_[file] = state;
            runNext();
        };
    });
    tell((checking ? tr("Checking %1…") : tr("Exporting %1…")).arg(QFileInfo(errand.file).completeBaseName()));
}

void OpenProject::cancel() {
    if (!batch_) return;
    worker_.cancel();
    finishBatch(tr("Cancelled after %1 of %2.").arg(batch_->done).arg(batch_->levels.size()));
}

void OpenProject::finishBatch(const QString& news) {
    batch_.reset();
    tell(news);
    emit workspace_.messageWanted(news);
    look();
}

double OpenProject::progress() const {
    return batch_ ? (batch_->done + worker_.progress()) / static_cast<double>(batch_->levels.size()) : 1;
}

void OpenProject::tell(const QString& news) {
    news_ = news;
    emit changed();
}

} // namespace cairn
