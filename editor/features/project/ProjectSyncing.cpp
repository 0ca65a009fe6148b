#include "editor/features/project/ProjectCommands.h"
#include "editor/framework/document/ModalWork.h"
#include "editor/framework/forms/ReviewDialog.h"
#include "engine/authoring/project/Sharing.h"
#include "engine/authoring/project/Sync.h"

#include <QFileInfo>

namespace cairn {
namespace {

/// One level's part in Sync All.
struct LevelSync {
    QString file;
    Document* document = nullptr; ///< if it is open. Its file is then left alone
    LevelPtr level = {};          ///< the open level
    LevelPtr result = {};         ///< and what it becomes
    SyncOutcome outcome = {};
    bool done = false;

    bool isDue() const { return outcome.error.empty() && outcome.differs; }

    /// Changes nothing but this.
    void rehearse(const Project& project, const Progress& progress) {
        if (!document) {
            outcome = syncFile(toPath(file), project, true, progress);
            return;
        }
        try {
            Level synced = *level;
            MergeReport merged = syncLevel(synced, project);
            outcome = {reviewOf(*level, synced, std::move(merged)), synced != *level};
            result = std::make_shared<const Level>(std::move(synced));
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

bool maySyncLevels(QWidget& window, const std::vector<LevelSync>& syncs) {
    std::vector<LevelReview> reviews;
    bool writes = false;
    for (const LevelSync& sync : syncs) {
        if (!sync.isDue() || sync.outcome.review.empty()) continue;
        writes = writes || !sync.document;
        const QString name = QFileInfo(sync.file).fileName();
        reviews.push_back({sync.document ? QObject::tr("%1 (open)").arg(name) : name, sync.outcome.review});
    }
    const QString summary = writes ? QObject::tr("A level that is not open has its file rewritten, with no undo.")
                                   : QObject::tr("In each level it is one undo step.");
    return reviews.empty() || confirmReviews(&window, QObject::tr("Sync All"), summary, reviews);
}

QString sharingText(const Difference& difference) {
    const QString subject = QString::fromStdString(difference.subject());
    if (difference.sort == Difference::Sort::Extra) return QObject::tr("Add %1").arg(subject);
    if (difference.sort == Difference::Sort::Lacking)
        return QObject::tr("Remove %1, which this level lacks").arg(subject);
    return QObject::tr("Change %1: here, %2").arg(subject, QString::fromStdString(difference.detail));
}

std::vector<Difference> askWhatToShare(QWidget& window, const Document& document,
                                       const std::vector<Difference>& offered) {
    std::vector<std::pair<QString, bool>> lines;
    lines.reserve(offered.size());
    // A level that is merely behind must not undo the project's changes by default.
    const bool wasSynced = !document.level()->synced.empty();
    for (const Difference& each : offered)
        lines.emplace_back(sharingText(each), each.sort != Difference::Sort::Lacking && !(wasSynced && each.drift));
    const auto ticks = askToTick(
        &window, QObject::tr("Share"),
        QObject::tr("Make the project like %1 in these ways. Sync All then passes them on.").arg(document.name()),
        lines);
    std::vector<Difference> chosen;
    for (std::size_t row = 0; ticks && row < offered.size(); ++row)
        if ((*ticks)[row]) chosen.push_back(offered[row]);
    return chosen;
}

} // namespace

void ProjectCommands::syncCurrent() {
    editAfterReview(&host_.window(), host_.workspace(), tr("Sync"),
                    [project = open_.project()](Level& level, const Progress&) { return syncLevel(level, *project); });
}

void ProjectCommands::takeShared() {
    editAfterReview(&host_.window(), host_.workspace(), tr("Take the Project's Settings"),
                    [project = open_.project()](Level& level, const Progress& /*progress*/) {
                        return syncLevel(level, *project, OwnSettings::GiveWay);
                    });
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
    const std::vector<Difference> chosen = askWhatToShare(host_.window(), document, offered);
    if (chosen.empty() || !change([&](Project& project) { project = sharing(project, *level, chosen); })) return;
    syncCurrent(); // so that what is changed here next counts as the level's own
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
        !maySyncLevels(host_.window(), syncs))
        return;
    const auto write = [&](LevelSync& sync, const Progress& part) {
        if (sync.document || !sync.isDue()) return;
        sync.outcome = syncFile(toPath(sync.file), *project, false, part);
        sync.done = sync.isDue() && !sync.outcome.review.empty();
    };
    const bool finished =
        waitFor(tr("Syncing…"), failure, [&](const Progress& all) { forEachSync(syncs, all, write); });

    int inTabs = 0;
    std::size_t conflicts = 0;
    QStringList failures;
    for (const LevelSync& sync : syncs) {
        const QString error = QString::fromStdString(sync.outcome.error);
        if (!error.isEmpty()) failures << error;
        open_.noteFailure(sync.file, error.isEmpty() ? error : tr("Not synced: %1").arg(error));
        conflicts += sync.done ? sync.outcome.review.conflicts.size() : 0;
        if (!finished || !sync.document || !sync.isDue() || sync.document->level() != sync.level) continue;
        sync.document->edit(tr("Sync"), [&](Level& level) { level = *sync.result; });
        inTabs += sync.outcome.review.empty() ? 0 : 1;
        conflicts += sync.outcome.review.conflicts.size();
    }
    QString news =
        tr("%1 of %2 updated.").arg(std::ranges::count(syncs, true, &LevelSync::done) + inTabs).arg(syncs.size());
    if (inTabs > 0) news += tr(" %1 open and not yet saved.").arg(inTabs);
    if (conflicts > 0) news += tr(" Conflicts to settle: %1.").arg(conflicts);
    open_.tell(finished ? news : tr("Cancelled. %1").arg(news));
    constexpr int listed = 8; // the panel has them all
    if (!failures.empty())
        showError(&host_.window(), tr("These levels could not be synced, and are unchanged."),
                  failures.mid(0, listed).join("\n\n"));
}

} // namespace cairn
