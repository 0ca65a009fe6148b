#include "editor/shell/files/Files.h"

#include "editor/features/importing/ImportDialog.h"
#include "editor/features/importing/WorldImport.h"
#include "editor/framework/document/ModalWork.h"
#include "editor/headless/import/OpenLevel.h"
#include "editor/headless/import/Reimport.h"
#include "editor/headless/import/worlds/ImportWorld.h"
#include "editor/shell/files/NewLevelDialog.h"
#include "editor/shell/files/Samples.h"
#include "engine/authoring/edit/definitions/ListEdits.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/runtime/support/ReadFile.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QScopedValueRollback>

namespace cairn {

Files::Files(QWidget& window, Workspace& workspace, Profile& profile)
    : window_(window), workspace_(workspace), profile_(profile) {
    if (const QStringList recent = profile.recentFiles(); !recent.empty()) folder_ = QFileInfo(recent.front()).path();
}

FileCommands Files::commands() {
    return {[this](const QString& file) { return open(file); }, [this] { return save(); },
            [this] { return askForNewLevel(&window_, profile_.settings()); }};
}

bool Files::create() {
    const std::optional<NewLevel> asked = askForNewLevel(&window_, profile_.settings());
    if (!asked) return false;
    Level level = starterLevel(asked->grid);
    const auto generate = [&](const Progress& progress) { level = generateLand(asked->grid, *asked->land, progress); };
    if (asked->land && !runModal(&window_, tr("Making the land…"), tr("The land could not be made."), generate))
        return false;
    const QString name = ++created_ == 1 ? tr("Untitled") : tr("Untitled %1").arg(created_);
    workspace_.open(std::make_unique<Document>(std::move(level), QString(), name));
    return true;
}

bool Files::askAndOpen() {
    QString patterns = sourcePatterns;
    for (const auto& type : otherTypes_)
        patterns += " *" + type.first;
    const QStringList files = QFileDialog::getOpenFileNames(
        &window_, tr("Open"), folder_,
        tr("Levels, projects, maps, scenes, images and CSV (*.cairn *.map *.world %1);;All files (*)").arg(patterns));
    return std::ranges::count_if(files, [this](const QString& file) { return open(file); }) > 0;
}

bool Files::open(const QString& file) {
    const QFileInfo info(file);
    if (const auto other = otherTypes_.find("." + info.suffix().toLower()); other != otherTypes_.end()) {
        if (!other->second(file)) return false;
        folder_ = info.absolutePath();
        profile_.noteRecentFile(info.absoluteFilePath());
        return true;
    }
    for (int tab = 0; tab < workspace_.tabCount(); ++tab) {
        if (!info.exists() || QFileInfo(workspace_.documentAt(tab).file()) != info) continue;
        workspace_.switchTo(tab);
        return true;
    }
    if (isTiledWorld(toPath(file))) return openWorld(file, {{}, {}, true});
    FileStamp stamp;
    OpenedLevel opened;
    const QString label = tr("Opening %1…").arg(info.fileName()), failure = tr("The file could not be opened.");
    bool mapped = false;
    const auto read = [&](const Progress& progress) {
        // The import dialog reads its file itself, so one whose ending tells is not read here.
        mapped = info.isFile() && takesMapping(kindOf(toPath(file), {}));
        if (mapped) return;
        stamp = FileStamp::of(file, stage(progress, 0, 0)); // first, so that a change meanwhile is noticed
        std::string bytes = readBytes(toPath(file));
        mapped = takesMapping(kindOf(toPath(file), bytes));
        if (!mapped) opened = openLevelFrom(std::move(bytes), toPath(file), progress);
    };
    if (!waitFor(label, failure, read)) return false;
    if (mapped) {
        const auto choice = askHowToImport(&window_, toPath(file));
        if (choice && choice->allLevels) return openWorld(file, *choice);
        const auto build = [&](const Progress& progress) {
            opened.level = importLevel(*choice->source, choice->mapping, opened.notes, progress);
        };
        if (!choice || !waitFor(label, failure, build)) return false;
        opened.imported = true;
        if (opened.level.pixelsFor(Axes::Source)) opened.level.exportOptions.world.axes = Axes::Source;
        if (choice->backdrop) opened.level.backdrop = Backdrop{};
    }
    folder_ = info.absolutePath();
    profile_.noteRecentFile(info.absoluteFilePath());
    auto document = std::make_unique<Document>(std::move(opened.level), QString(), info.fileName());
    if (!opened.imported) document->markSaved(info.absoluteFilePath(), document->level(), stamp);
    if (mapped) document->markFileLost(); // the mapping is work too
    workspace_.open(std::move(document));
    return true;
}

bool Files::openWorld(const QString& file, const ImportChoice& choice) {
    const QString level = askAndImportWorld(&window_, file, choice);
    return !level.isEmpty() && open(level);
}

bool Files::openSample(const QString& name) {
    Level level;
    if (!waitFor(tr("Opening %1…").arg(sampleTitle(name)), tr("The sample could not be opened."),
                 [&](const Progress& progress) { level = loadSample(name, progress); }))
        return false;
    workspace_.open(std::make_unique<Document>(std::move(level), QString(), name));
    return true;
}

bool Files::reopen() {
    return !closed_.empty() && open(closed_.takeLast());
}

bool Files::save() {
    const QString file = workspace_.document().file();
    return file.isEmpty() ? saveAs() : mayOverwrite() && saveTo(file);
}

bool Files::saveAll() {
    const int first = workspace_.currentTab();
    for (int tab = 0; tab < workspace_.tabCount(); ++tab) {
        if (!workspace_.documentAt(tab).modified()) continue;
        workspace_.switchTo(tab);
        if (!save()) return false;
    }
    workspace_.switchTo(first);
    return true;
}

bool Files::mayOverwrite() {
    const Document& document = workspace_.document();
    FileStamp now;
    if (!waitFor(tr("Saving %1…").arg(document.name()), tr("The level could not be saved. Your work is still open."),
                 [&now, file = document.file()](const Progress& progress) { now = FileStamp::of(file, progress); }))
        return false;
    if (!now.exists() || now.sameContent(document.stamp())) return true;
    QMessageBox box(QMessageBox::Warning, tr("File Changed"),
                    tr("Another program has changed %1. Saving would overwrite its changes.").arg(document.name()),
                    QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* overwrite = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == overwrite;
}

bool Files::saveAs() {
    const Document& document = workspace_.document();
    const QDir folder = document.file().isEmpty() ? QDir(folder_) : QFileInfo(document.file()).dir();
    QFileDialog dialog(&window_, tr("Save As"),
                       folder.filePath(QFileInfo(document.name()).completeBaseName() + ".cairn"),
                       tr("Cairn levels (*.cairn)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("cairn");
    if (dialog.exec() != QDialog::Accepted) return false;
    const QString file = dialog.selectedFiles().value(0);
    folder_ = QFileInfo(file).absolutePath();
    return saveTo(file);
}

bool Files::saveTo(const QString& file) {
    Document& document = workspace_.document();
    document.endGesture();
    const LevelPtr snapshot = document.level();
    Level level = *snapshot;
    // A copy that kept the file's name would overwrite the navigation of the level that it was copied from.
    const bool isCopy = !document.file().isEmpty() && QFileInfo(document.file()) != QFileInfo(file);
    const bool stopsExporting = isCopy && !std::exchange(level.exportOptions.file, {}).empty();
    if (stopsExporting) level.exportOptions.onSave = false;
    const QString name = QFileInfo(file).fileName();
    FileStamp stamp;
    if (!waitFor(tr("Saving %1…").arg(name),
                 tr("The level could not be saved. Your work is still open, and the old file is unchanged."),
                 [&](const Progress& progress) {
                     saveLevel(level, toPath(file), progress);
                     stamp = FileStamp::of(file);
                 }))
        return false;
    if (stopsExporting) document.edit(tr("Forget the Export's File"), [&](Level& edited) { edited = level; });
    document.markSaved(file, stopsExporting ? document.level() : snapshot, stamp);
    profile_.noteRecentFile(file);
    const QString message = stopsExporting
                                ? tr("Saved %1. Choose an export file for this copy; the old one stays the original's.")
                                : tr("Saved %1");
    emit workspace_.messageWanted(message.arg(name));
    emit saved();
    return true;
}

bool Files::close(int tab) {
    if (tab < 0 || !mayDiscard(tab)) return false;
    if (const QString& file = workspace_.documentAt(tab).file(); !file.isEmpty()) closed_ << file;
    workspace_.close(tab);
    return true;
}

bool Files::closeAll() {
    while (workspace_.tabCount() > 0)
        if (!close(workspace_.currentTab())) return false;
    return true;
}

bool Files::mayDiscardAll() {
    for (int tab = 0; tab < workspace_.tabCount(); ++tab)
        if (!mayDiscard(tab)) return false;
    return true;
}

bool Files::waitFor(const QString& label, const QString& failure, const std::function<void(const Progress&)>& work) {
    const QScopedValueRollback working(busy_, true);
    return runModal(&window_, label, failure, work);
}

bool Files::mayDiscard(int tab) {
    Document& document = workspace_.documentAt(tab);
    document.endGesture();
    if (!document.modified()) return true;
    workspace_.switchTo(tab);
    QMessageBox box(QMessageBox::Warning, tr("Cairn"), tr("Save the changes to %1?").arg(document.name()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace cairn
