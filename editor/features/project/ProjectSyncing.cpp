#include "editor/features/project/ProjectCommands.h"
#include "editor/features/project/ProjectDialogs.h"
#include "editor/framework/document/ModalWork.h"
#include "engine/authoring/project/Sync.h"

#include <QFileInfo>

namespace cairn {
namespace {

/// One level's part in Sync All.
struct LevelSync {
    QString file;
    Document* document = nullptr; ///< if it is open. Its file is then left alone
    LevelPtr level = {};          ///< the open level, and then what it becomes
    SyncOutcome outcome = {};
    bool done = false;

    bool isDue() const { return outcome.error.empty() && !outcome.changes.empty(); }

    /// Changes nothing but this.
    void rehearse(const Project& project, const Progress& progress) {
        if (!document) {
            outcome = syncFile(toPath(file), project, true, progress);
            return;
        }
        outcome.changes = driftOf(*level, project);
        try {
            if (isDue()) level = std::make_shared<const Level>(synced(*level, project));
        } catch (const SyncError& error) {
            outcome.error = file.toStdString() + ": " + error.what();
        }
    }
};

void forEachSync(std::vector<LevelSync>& syncs, const Progress& progress,
                 const std::function<void(LevelSync&, const Progress&)>& work) {
    const double share = 1 / static_cast<double>(std::max<std::size_t>(1, syncs.size()));
    double done = 0;
    for (LevelSync& sync : syncs) {
        work(sync, stage(progress, done, done + share));
        done += share;
    }
}

bool mayWriteLevels(QWidget& window, const std::vector<LevelSync>& syncs) {
    QStringList files, details;
    for (const LevelSync& sync : syncs) {
        if (sync.document || !sync.isDue()) continue;
        files << QFileInfo(sync.file).fileName();
        details << files.back();
        for (const Difference& change : sync.outcome.changes)
            details << "    " + QString::fromStdString(change.message());
    }
    return files.empty() || confirmSync(&window, files, details.join('\n'));
}

} // namespace

void ProjectCommands::takeShared() {
    Document& document = host_.workspace().document();
    document.endGesture();
    Level level = *document.level();
    if (waitFor(tr("Taking the project's settings…"), tr("The level is unchanged."),
                [&level, project = open_.project()](const Progress& /*progress*/) { level = synced(level, *project); }))
        document.edit(tr("Take the Project's Settings"), [&](Level& edited) { edited = level; });
}

void ProjectCommands::shareCurrent() {
    Document& document = host_.workspace().document();
    document.endGesture();
    const LevelPtr level = document.level();
    const std::vector<Difference> offered = differencesOf(*level, *open_.project());
    if (offered.empty()) {
        open_.tell(tr("The project has all that this level has."));
        return;
    }
    const std::vector<Difference> chosen = askWhatToShare(&host_.window(), document.name(), offered);
    if (!chosen.empty() && change([&](Project& project) { project = sharing(project, *level, chosen); }))
        open_.tell(tr("Shared. Sync All updates the other levels."));
}

void ProjectCommands::syncAll() {
    Workspace& workspace = host_.workspace();
    workspace.document().endGesture();
    const ProjectPtr project = open_.project();
    std::vector<LevelSync> syncs;
    for (const QString& file : open_.levels()) {
        LevelSync& sync = syncs.emplace_back(LevelSync{file});
        if (const int tab = open_.tabOf(file); tab >= 0) sync.document = &workspace.documentAt(tab);
        if (sync.document) sync.level = sync.document->level();
    }
    const QString failure = tr("The sync stopped. Each level is whole.");
    const auto rehearse = [&](LevelSync& sync, const Progress& part) { sync.rehearse(*project, part); };
    if (!waitFor(tr("Comparing the levels…"), failure,
                 [&](const Progress& all) { forEachSync(syncs, all, rehearse); }) ||
        !mayWriteLevels(host_.window(), syncs))
        return;
    const auto write = [&](LevelSync& sync, const Progress& part) {
        if (sync.document || !sync.isDue()) return;
        sync.outcome = syncFile(toPath(sync.file), *project, false, part);
        sync.done = sync.isDue();
    };
    const bool finished =
        waitFor(tr("Syncing…"), failure, [&](const Progress& all) { forEachSync(syncs, all, write); });

    int inTabs = 0;
    QStringList failures;
    for (const LevelSync& sync : syncs) {
        const QString error = QString::fromStdString(sync.outcome.error);
        if (!error.isEmpty()) failures << error;
        open_.noteFailure(sync.file, error.isEmpty() ? error : tr("Not synced: %1").arg(error));
        if (!finished || !sync.document || !sync.isDue()) continue;
        sync.document->edit(tr("Sync with the Project"), [&](Level& level) { level = *sync.level; });
        ++inTabs;
    }
    QString news =
        tr("%1 of %2 updated.").arg(std::ranges::count(syncs, true, &LevelSync::done) + inTabs).arg(syncs.size());
    if (inTabs > 0) news += tr(" %1 open and not yet saved.").arg(inTabs);
    open_.tell(finished ? news : tr("Cancelled. %1").arg(news));
    constexpr int listed = 8; // the panel has them all
    if (!failures.empty())
        showError(&host_.window(), tr("These levels could not be synced, and are unchanged."),
                  failures.mid(0, listed).join("\n\n"));
}

} // namespace cairn
