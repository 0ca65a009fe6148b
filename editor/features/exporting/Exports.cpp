#include "editor/features/exporting/Exports.h"

#include "editor/features/exporting/ExportDialog.h"
#include "editor/framework/document/ModalWork.h"
#include "editor/headless/export/ExportFormats.h"
#include "editor/headless/export/ExportTarget.h"
#include "editor/headless/export/Loaders.h"
#include "engine/authoring/export/Export.h"
#include "engine/authoring/project/ExportPlan.h"

#include <QDir>
#include <QScopedValueRollback>

namespace cairn {

Exports::Exports(QWidget& window, Workspace& workspace) : window_(window), workspace_(workspace) {
    connect(&background_, &BackgroundExports::exported, this, &Exports::exported);
    connect(this, &Exports::exported, this, [this](const QString& file) {
        emit workspace_.messageWanted(tr("Exported %1").arg(QDir::toNativeSeparators(file)));
    });
    connect(&workspace, &Workspace::documentClosing, this,
            [this](const Document& document) { oneOffs_.erase(&document); });
}

bool Exports::askAndExport(const QString& folder) {
    Document& document = workspace_.document();
    document.endGesture();
    const std::optional<ExportChoice> choice = askHowToExport(&window_, workspace_, folder, oneOffs_[&document]);
    if (!choice) return false;
    // Only the options, since the level may have been read again from its file while the dialog was open.
    const auto keepOptions = [&](Level& level) {
        level.exportOptions = choice->level.exportOptions;
        for (Agent& agent : level.agents)
            if (const Agent* chosen = findNamed(choice->level.agents, agent.name)) agent.exported = chosen->exported;
    };
    if (choice->keepsOptions) document.edit(tr("Change Export Options"), keepOptions);
    if (choice->file.isEmpty()) return false;
    QDir().mkpath(QFileInfo(choice->file).path()); // if this fails, the export says why
    if (!exportTo(std::make_shared<const Level>(choice->level), choice->file, choice->warnedOfErrors)) return false;
    if (choice->kind != ExportKind::Navigation) oneOffs_[&document].prepend(choice->file);
    return !choice->loader || bringLoader(*choice->loader, choice->file);
}

bool Exports::exportAgain(const QString& folder) {
    Document& document = workspace_.document();
    document.endGesture();
    const auto level = std::make_shared<Level>(*document.level());
    const bool usesProjects = level->exportOptions.file.empty() && workspace_.analysis().project();
    if (usesProjects)
        level->exportOptions.file = exportFileOf(*level, toPath(document.file()), *workspace_.analysis().project());
    if (level->exportOptions.file.empty()) return askAndExport(folder);
    const auto vet = [&](const Progress& /*progress*/) {
        if (usesProjects) QDir().mkpath(QFileInfo(QString::fromStdString(level->exportOptions.file)).path());
        savedExportTarget(*level, toPath(document.file()));
    };
    return waitFor(tr("Exporting…"), tr("Nothing was exported. File > Export lets you choose the file."), vet) &&
           exportTo(level, QString::fromStdString(level->exportOptions.file), false);
}

void Exports::exportIfWanted() {
    const Document& document = workspace_.document();
    const LevelPtr& level = document.saved();
    if (level->exportOptions.onSave && !level->exportOptions.file.empty())
        background_.add(level, document.file(), workspace_.analysis().baked());
}

bool Exports::finishBeforeQuitting() {
    // The status bar is about to go, so it cannot be left to tell.
    QStringList failures;
    const QObject listener;
    connect(&background_, &BackgroundExports::failed, &listener,
            [&](const QString& file, const QString& cause, const QString& detail) {
                failures << tr("%1 was not exported: %2.\n%3").arg(QFileInfo(file).fileName(), cause, detail);
            });
    if (!waitForBackground()) return false;
    if (!failures.empty()) showError(&window_, tr("Your work is saved."), failures.join("\n\n"));
    return true;
}

bool Exports::exportTo(const LevelPtr& level, const QString& file, bool warnedOfErrors) {
    if (!waitForBackground()) return false; // lest an older state land after this one
    ExportJob job{level, toPath(file), exportFormats(), warnedOfErrors, workspace_.analysis().baked()};
    bool written = false;
    const auto run = [&] {
        return waitFor(tr("Exporting %1…").arg(QFileInfo(file).fileName()), tr("The level could not be exported."),
                       [&](const Progress& progress) { written = job.run(progress); });
    };
    if (!run()) return false;
    if (!written) {
        const QString warning = tr("The level has errors, so a game would get routes or checks that do not work.\n\n");
        job.force = confirmExport(&window_, warning + errorList(*job.report), tr("Export Anyway"), tr("Cancel"));
        if (!job.force || !run()) return false;
    }
    emit exported(file);
    return true;
}

bool Exports::bringLoader(const Loader& loader, const QString& file) {
    LoaderCopy outcome = LoaderCopy::Kept;
    const auto copy = [&](bool mayReplace) {
        return waitFor(tr("Copying the loader…"), tr("The level was exported, but the loader could not be copied."),
                       [&](const Progress& /*progress*/) { outcome = copyLoader(loader, toPath(file), mayReplace); });
    };
    if (!copy(false)) return false;
    const QString question =
        tr("There is a %1 beside the export already, and it differs from Cairn's. It may be older, or "
           "hold changes of yours, which replacing it would lose.");
    return outcome != LoaderCopy::Kept ||
           (confirmExport(&window_, question.arg(loader.fileName), tr("&Replace"), tr("&Keep It")) && copy(true));
}

bool Exports::waitForBackground() {
    return !background_.busy() || waitFor(tr("Finishing the export of what was saved…"), {}, background_.waiter());
}

bool Exports::waitFor(const QString& label, const QString& failure, const std::function<void(const Progress&)>& work) {
    const QScopedValueRollback working(busy_, true);
    return runModal(&window_, label, failure, work);
}

} // namespace cairn
