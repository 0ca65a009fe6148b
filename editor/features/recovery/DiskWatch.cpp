#include "editor/features/recovery/DiskWatch.h"

#include "engine/authoring/levelfile/LevelFile.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QThread>

#include <cairn/Types.h>

namespace cairn {
namespace {

constexpr int diskPollMs = 700;
/// Some file systems show no sign of a change, so the file is read this often even if it looks the same.
constexpr int diskRereadMs = 30000;

} // namespace

DiskWatch::DiskWatch(QWidget& window, Workspace& workspace, std::function<bool()> isBusy)
    : window_(window), workspace_(workspace), isBusy_(std::move(isBusy)) {
    connect(&poll_, &QTimer::timeout, this, &DiskWatch::look);
    connect(&workspace, &Workspace::documentSwitched, &reader_, &BackgroundWork::cancel);
    connect(&workspace, &Workspace::documentClosing, this,
            [this](const Document& document) { noticed_.erase(&document); });
    poll_.start(diskPollMs);
}

void DiskWatch::backOff(const QString& cause) {
    poll_.start(diskRereadMs);
    emit workspace_.messageWanted(tr("The file could not be compared with the open level. %1").arg(cause));
}

bool DiskWatch::mayInterrupt() const {
    const Document& document = workspace_.document();
    if (thread()->loopLevel() > 1) return false; // something waits for a result that is based on this level
    return !QApplication::activeModalWidget() && !QApplication::activePopupWidget() && !isBusy_() &&
           QApplication::mouseButtons() == Qt::NoButton && document.level() == document.history().current();
}

void DiskWatch::look() {
    const Document& document = workspace_.document();
    if (document.file().isEmpty() || reader_.busy() || !mayInterrupt()) return;
    poll_.start(diskPollMs);
    const FileStamp known = document.stamp();
    const auto noticed = noticed_.find(&document);
    const FileStamp seen = noticed != noticed_.end() && noticed->second.known == known ? noticed->second.found : known;
    const Glance last = sinceRead_.isValid() && !sinceRead_.hasExpired(diskRereadMs) ? lastRead_ : Glance();
    reader_.start(
        [this, known, seen, last, file = document.file()](const Progress& progress) -> BackgroundWork::Delivery {
            const Glance glance{file, known, FileGlance::at(file)};
            if (glance == last) return {};
            Finding finding{FileStamp::of(file, progress), nullptr, {}};
            const bool changed = !finding.stamp.sameContent(seen);
            try {
                if (changed) finding.level = std::make_shared<const Level>(loadLevel(toPath(file), progress));
            } catch (const FileError& error) {
                finding.error = QString::fromUtf8(error.what());
            }
            return [this, finding, glance, changed] {
                Document& now = workspace_.document();
                if (now.file() != glance.file || now.stamp() != glance.known || !mayInterrupt()) return;
                lastRead_ = glance;
                sinceRead_.start();
                if (changed)
                    act(finding);
                else if (glance.known.digest.isEmpty() && !finding.stamp.digest.isEmpty() &&
                         finding.stamp.sameContent(glance.known))
                    now.markSaved(now.file(), now.saved(), finding.stamp); // recovered from an older release's backup
            };
        });
}

void DiskWatch::act(const Finding& finding) {
    Document& document = workspace_.document();
    noticed_[&document] = {document.stamp(), finding.stamp};
    if (finding.level && document.saved() && *finding.level == *document.saved()) {
        document.markSaved(document.file(), document.saved(), finding.stamp);
    } else if (finding.level && (!document.hasOwnEdits() || askToReload())) {
        document.edit(tr("Reload from Disk"), [&](Level& level) { level = *finding.level; });
        document.markSaved(document.file(), document.level(), finding.stamp);
        emit workspace_.messageWanted(
            tr("%1 changed on disk and was reloaded. Undo takes that back.").arg(document.name()));
    } else {
        document.markFileLost();
        if (!finding.level) emit workspace_.messageWanted(tr("The file changed on disk: %1").arg(finding.error));
    }
}

bool DiskWatch::askToReload() const {
    QMessageBox box(QMessageBox::Warning, tr("File Changed"),
                    tr("%1 has changed on disk, and you have unsaved edits.").arg(workspace_.document().name()),
                    QMessageBox::NoButton, &window_);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(tr("If you reload, Undo brings your edits back."));
    const QPushButton* reload = box.addButton(tr("&Reload"), QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(tr("&Keep Mine"), QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == reload;
}

} // namespace cairn
