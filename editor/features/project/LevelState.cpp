#include "editor/features/project/LevelState.h"

#include "editor/framework/document/BackgroundWork.h"
#include "editor/framework/document/Document.h"
#include "editor/headless/export/ExportTarget.h"
#include "editor/headless/import/OpenLevel.h"
#include "engine/authoring/export/Export.h"
#include "engine/authoring/project/Drift.h"

#include <functional>
#include <stdexcept>

namespace cairn {
namespace {

LevelState::Tally tallyOfReport(const LevelReport& report) {
    constexpr std::size_t listed = 6;
    LevelState::Tally tally{report.count(Severity::Error), report.count(Severity::Warning)};
    for (std::size_t i = 0; i < std::min(listed, tally.errors + tally.warnings); ++i)
        tally.worst << QString::fromStdString(report.problems[i].message);
    return tally;
}

/// Gives the cause if it fails.
QString failureOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Cancelled&) {
        throw;
    } catch (...) {
        return currentFailure();
    }
}

void exportForProject(const LevelPtr& level, const LevelErrand& errand, LevelState& state, const Progress& progress) {
    const std::filesystem::path file = toPath(errand.file);
    if (level->exportOptions.file.empty())
        throw std::runtime_error("the level names no file to export to, and the project no folder");
    ExportJob job{level, savedExportTarget(*level, file)};
    errand.claims->claim(job.file, file);
    std::error_code ignored; // the export says why it cannot write
    create_directories(job.file.parent_path(), ignored);
    const bool written = job.run(stage(progress, 0, 0.7));
    if (job.report) state.checked = tallyOfReport(checkLevel(job.baked, stage(progress, 0.7, 1), *job.report));
    if (!written) throw std::runtime_error("the level has errors");
}

void examineLevel(const LevelErrand& errand, LevelState& state, const Progress& progress) {
    Level read = errand.unsaved ? *errand.unsaved : openLevel(toPath(errand.file), stage(progress, 0, 0.2)).level;
    read.exportOptions.file = exportFileOf(read, toPath(errand.file), *errand.project);
    const auto level = std::make_shared<const Level>(std::move(read));
    for (const Difference& difference : driftOf(*level, *errand.project))
        state.drift << QString::fromStdString(difference.message());
    state.conflicts = level->conflicts.size();
    if (errand.task == LevelTask::Check)
        state.checked =
            tallyOfReport(checkLevel(bakeAll(level, {}, stage(progress, 0.2, 0.5)), stage(progress, 0.5, 1)));
    if (errand.task == LevelTask::Export) {
        const QString cause = failureOf([&] { exportForProject(level, errand, state, stage(progress, 0.2, 1)); });
        state.failure = cause.isEmpty() ? cause : QObject::tr("Not exported: %1").arg(cause);
    }
    state.exportFile = QString::fromStdString(level->exportOptions.file);
    if (state.exportFile.isEmpty()) return;
    state.exported = FileGlance::at(state.exportFile);
    const QString refusal =
        failureOf([&] { state.freshness = judgeExport(level, savedExportTarget(*level, toPath(errand.file))); });
    if (!refusal.isEmpty()) state.freshness = {Freshness::Damaged, refusal.toStdString()};
}

} // namespace

LevelState LevelErrand::run(const Progress& progress) const {
    LevelState state;
    state.project = project;
    state.file = FileGlance::at(file);
    state.unsaved = unsaved;
    const bool sameLevel = state.file == before.file && unsaved == before.unsaved;
    const bool same = sameLevel && project == before.project && FileGlance::at(before.exportFile) == before.exported;
    if (same && task == LevelTask::Look) return before;
    if (sameLevel) state.checked = before.checked;
    state.unreadable = failureOf([&] { examineLevel(*this, state, progress); });
    return state;
}

} // namespace cairn
