#include "editor/shell/Files.h"

#include "editor/document/ModalWork.h"
#include "editor/import/OpenLevel.h"
#include "editor/shell/NewLevelDialog.h"
#include "engine/edit/ListEdits.h"
#include "engine/levelfile/Export.h"
#include "engine/levelfile/LevelFile.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace cairn {
namespace {

bool confirmExportDespite(QWidget& window, const LevelReport& report) {
    constexpr std::size_t listed = 6;
    const std::size_t errors = report.count(Severity::Error);
    QString text = QObject::tr("The level has errors, so a game would get routes or checks that do not work.\n");
    for (std::size_t i = 0; i < std::min(errors, listed); ++i)
        text += "\n• " + QString::fromStdString(report.problems[i].message);
    if (errors > listed) text += QObject::tr("\n…and %1 more.").arg(errors - listed);
    QMessageBox box(QMessageBox::Warning, QObject::tr("Export"), text, QMessageBox::Cancel, &window);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* anyway = box.addButton(QObject::tr("Export Anyway"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == anyway;
}

} // namespace

bool Files::create() {
    const auto grid = askForNewGrid(&window_);
    if (!grid || !mayDiscard()) return false;
    workspace_.open(std::make_unique<Document>(starterLevel(*grid)));
    lastExport_.clear();
    return true;
}

bool Files::askAndOpen() {
    const QString file = QFileDialog::getOpenFileName(&window_, tr("Open"), folder_,
                                                      tr("Levels and maps (*.cairn *.map);;All files (*)"));
    return !file.isEmpty() && mayDiscard() && open(file);
}

bool Files::open(const QString& file) {
    const QFileInfo info(file);
    OpenedLevel opened;
    if (!runModal(&window_, tr("Opening %1…").arg(info.fileName()), tr("The file could not be opened."),
                  [&](const Progress& progress) { opened = openLevel(toPath(file), progress); }))
        return false;
    folder_ = info.absolutePath();
    lastExport_.clear();
    workspace_.open(std::make_unique<Document>(std::move(opened.level),
                                               opened.imported ? QString() : info.absoluteFilePath(), info.fileName()));
    return true;
}

bool Files::save() {
    const QString file = workspace_.document().file();
    return file.isEmpty() ? saveAs() : saveTo(file);
}

bool Files::saveAs() {
    const QString file = askWhereToWrite(tr("Save As"), suggestion(".cairn"), tr("Cairn levels (*.cairn)"), "cairn");
    return !file.isEmpty() && saveTo(file);
}

bool Files::saveTo(const QString& file) {
    Document& document = workspace_.document();
    document.endGesture();
    const LevelPtr level = document.level();
    const QString name = QFileInfo(file).fileName();
    if (!runModal(&window_, tr("Saving %1…").arg(name),
                  tr("The level could not be saved. Your work is still open, and the old file is unchanged."),
                  [&](const Progress& progress) { saveLevel(*level, toPath(file), progress); }))
        return false;
    document.markSaved(file, level);
    emit workspace_.messageWanted(tr("Saved %1").arg(name));
    return true;
}

bool Files::askAndExport() {
    const QString file = askWhereToWrite(tr("Export"), lastExport_.isEmpty() ? suggestion(".json") : lastExport_,
                                         tr("Navigation files as JSON (*.json)"), "json");
    return !file.isEmpty() && exportTo(file);
}

bool Files::exportTo(const QString& file) {
    workspace_.document().endGesture();
    const LevelPtr level = workspace_.document().level();
    const QString name = QFileInfo(file).fileName(), failure = tr("The level could not be exported.");
    // The background's results may trail the level, so they are only a head start.
    BakedLevel baked = workspace_.analysis().baked();
    LevelReport report;
    const auto check = [&](const Progress& progress) {
        checkExportEnding(toPath(file));
        baked = bakeAll(level, baked, stage(progress, 0, 0.5));
        report = checkLevel(baked, stage(progress, 0.5, 1));
    };
    if (!runModal(&window_, tr("Checking the level…"), failure, check)) return false;
    if (!report.passes() && !confirmExportDespite(window_, report)) return false;
    if (!runModal(&window_, tr("Exporting %1…").arg(name), failure,
                  [&](const Progress& progress) { exportLevel(baked, report, toPath(file), progress); }))
        return false;
    lastExport_ = file;
    emit workspace_.messageWanted(tr("Exported %1").arg(name));
    return true;
}

bool Files::mayDiscard() {
    Document& document = workspace_.document();
    document.endGesture();
    if (!document.modified()) return true;
    QMessageBox box(QMessageBox::Warning, tr("Cairn"), tr("Save the changes to %1?").arg(document.name()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString Files::suggestion(const QString& ending) const {
    const Document& document = workspace_.document();
    const QDir folder = document.file().isEmpty() ? QDir(folder_) : QFileInfo(document.file()).dir();
    return folder.filePath(QFileInfo(document.name()).completeBaseName() + ending);
}

QString Files::askWhereToWrite(const QString& title, const QString& suggested, const QString& filter,
                               const QString& ending) {
    QFileDialog dialog(&window_, title, suggested, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    if (dialog.exec() != QDialog::Accepted) return {};
    const QString file = dialog.selectedFiles().value(0);
    folder_ = QFileInfo(file).absolutePath();
    return file;
}

} // namespace cairn
