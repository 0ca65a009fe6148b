#include "editor/features/recovery/Recovery.h"

#include "editor/framework/document/ModalWork.h"
#include "engine/authoring/levelfile/LevelFile.h"

#include <QDateTime>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QUuid>

namespace cairn {

Recovery::Recovery(QWidget& window, Workspace& workspace, QString folder)
    : window_(window), workspace_(workspace), folder_(std::move(folder)) {
    connect(&workspace, &Workspace::documentOpened, this, [this](const Document& document) {
        if (autosaves_.contains(&document)) return;
        protect(document, std::make_unique<Backup>(folder_ + '/' + QUuid::createUuid().toString(QUuid::Id128)));
    });
    connect(&workspace, &Workspace::documentClosing, this, [this](const Document& document) {
        autosaves_.at(&document)->release();
        autosaves_.erase(&document);
    });
}

void Recovery::protect(const Document& document, std::unique_ptr<Backup> backup) {
    const auto& autosave = autosaves_[&document] = std::make_unique<Autosave>(document, std::move(backup));
    connect(autosave.get(), &Autosave::failed, this,
            [this](const QString& message) { emit workspace_.messageWanted(tr("Autosave failed: %1").arg(message)); });
}

void Recovery::backUpNow() {
    for (const auto& [document, autosave] : autosaves_) {
        try {
            autosave->writeNow();
        } catch (...) {
            qWarning("%s", qUtf8Printable(tr("%1 could not be backed up: %2").arg(document->name(), currentFailure())));
        }
    }
}

void Recovery::releaseAll() {
    for (const auto& [document, autosave] : autosaves_)
        autosave->release();
}

std::vector<std::unique_ptr<Backup>> Recovery::claimOrphans() const {
    std::vector<std::unique_ptr<Backup>> orphans;
    for (const QFileInfo& file : QDir(folder_).entryInfoList({"*.cairn"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        auto backup = std::make_unique<Backup>(folder_ + '/' + file.completeBaseName());
        if (backup->lock() && QFile::exists(backup->levelFile())) orphans.push_back(std::move(backup));
    }
    return orphans;
}

void Recovery::offer() {
    std::vector<std::unique_ptr<Backup>> orphans = claimOrphans();
    if (orphans.empty()) return;
    QString text = tr("Cairn stopped before this work was saved:\n");
    for (const auto& backup : orphans) {
        const QDateTime time = QFileInfo(backup->levelFile()).lastModified();
        text += tr("\n• %1, as of %2").arg(backup->origin().name, QLocale().toString(time, QLocale::ShortFormat));
    }
    QMessageBox box(QMessageBox::Question, tr("Recover Unsaved Work"), text, QMessageBox::Discard, &window_);
    box.setTextFormat(Qt::PlainText);
    box.setInformativeText(tr("Recovering changes no file until you save."));
    QPushButton* recovering = box.addButton(tr("&Recover"), QMessageBox::AcceptRole);
    box.setEscapeButton(box.addButton(tr("&Later"), QMessageBox::RejectRole));
    box.setDefaultButton(recovering);
    box.exec();
    for (auto& backup : orphans) {
        if (box.clickedButton() == recovering)
            recover(std::move(backup));
        else if (box.clickedButton() == box.button(QMessageBox::Discard))
            backup->remove();
    }
}

void Recovery::recover(std::unique_ptr<Backup> backup) {
    const Backup::Origin origin = backup->origin();
    Level level;
    if (!runModal(&window_, tr("Recovering %1…").arg(origin.name), tr("%1 could not be recovered.").arg(origin.name),
                  [&](const Progress& progress) { level = loadLevel(toPath(backup->levelFile()), progress); }))
        return;
    auto document = std::make_unique<Document>(std::move(level), origin.file, origin.name);
    document->markSaved(origin.file, nullptr, origin.stamp);
    // It keeps its backup, so that a second crash loses nothing either.
    protect(*document, std::move(backup));
    workspace_.open(std::move(document));
}

} // namespace cairn
