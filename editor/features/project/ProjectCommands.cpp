#include "editor/features/project/ProjectCommands.h"

#include "editor/features/project/ProjectDialogs.h"
#include "editor/framework/document/ModalWork.h"
#include "engine/authoring/levelfile/LevelFile.h"
#include "engine/authoring/project/ProjectFile.h"
#include "engine/authoring/project/Sharing.h"
#include "engine/authoring/project/Sync.h"

#include <QDirIterator>
#include <QFileDialog>
#include <QScopedValueRollback>

#include <cairn/Types.h>

namespace cairn {
namespace {

std::vector<std::string> listedNames(const QStringList& files) {
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const QString& file : files)
        names.push_back(QDir::cleanPath(QFileInfo(file).absoluteFilePath()).toStdString());
    return names;
}

QStringList levelsUnder(const QString& folder, const Progress& progress) {
    QStringList files;
    for (QDirIterator entry(folder, QDir::Files, QDirIterator::Subdirectories); entry.hasNext(); progress(0))
        if (const QString file = entry.next(); file.endsWith(".cairn", Qt::CaseInsensitive)) files << file;
    files.sort();
    return files;
}

/// Shares all that the levels have. Where they disagree, the first wins. `open` holds those that need no reading.
Project projectOfLevels(const QStringList& files, const std::map<QString, LevelPtr>& open, const Progress& progress) {
    Project project;
    addLevels(project, listedNames(files));
    for (qsizetype index = 0; index < files.size(); ++index) {
        report(progress, index, files.size());
        const auto tab = open.find(files[index]);
        try {
            shareExtras(project, tab != open.end() ? *tab->second : loadLevel(toPath(files[index])));
        } catch (const FileError&) {
            continue; // the list names it as damaged
        }
    }
    return project;
}

} // namespace

void ProjectCommands::create() {
    Workspace& workspace = host_.workspace();
    const auto start = askHowToStartProject(&host_.window(), workspace);
    if (!start) return;
    QStringList files;
    std::map<QString, LevelPtr> levels;
    for (int tab = 0; tab < workspace.tabCount(); ++tab) {
        const Document& document = workspace.documentAt(tab);
        if (*start == ProjectStart::OpenLevels && document.file().isEmpty() && !saveTab(tab)) return;
        files.insert(tab == workspace.currentTab() ? 0 : files.size(), document.file());
        levels[document.file()] = document.level();
    }
    const QString title =
        *start == ProjectStart::Folder ? tr("New Project, of All Levels in Its Folder") : tr("New Project");
    const QString file = askForNewFile(&host_.window(), title, QDir(host_.lastFolder()).filePath("game"), "cairnproj");
    if (file.isEmpty()) return;
    const auto make = [&](const Progress& progress) {
        if (!isProjectFile(toPath(file)))
            throw FileError(file.toStdString(), "", "a project's name ends in .cairnproj");
        const QDir home = QFileInfo(file).absoluteDir();
        if (*start == ProjectStart::Folder) files = levelsUnder(home.path(), progress);
        Project project = projectOfLevels(files, levels, progress);
        project.exportFolder = home.filePath("export").toStdString();
        saveProject(project, toPath(file));
    };
    if (waitFor(tr("Making the project…"), tr("The project could not be made."), make)) host_.files().open(file);
}

void ProjectCommands::askAndOpen() {
    const QString file =
        QFileDialog::getOpenFileName(&host_.window(), tr("Open Project"), folder(), tr("Cairn projects (*.cairnproj)"));
    if (!file.isEmpty()) host_.files().open(file);
}

bool ProjectCommands::open(const QString& file) {
    ProjectPtr project;
    if (!waitFor(tr("Opening %1…").arg(QFileInfo(file).fileName()), tr("The project could not be opened."),
                 [&](const Progress& /*progress*/) {
                     project = std::make_shared<const Project>(loadProject(toPath(file)));
                 }))
        return false;
    open_.set(QFileInfo(file).absoluteFilePath(), project);
    return true;
}

void ProjectCommands::close() {
    open_.set({}, nullptr);
}

void ProjectCommands::askAndAddLevels() {
    const QStringList files =
        QFileDialog::getOpenFileNames(&host_.window(), tr("Add Levels"), folder(), tr("Cairn levels (*.cairn)"));
    if (!files.empty()) change([&](Project& project) { addLevels(project, listedNames(files)); });
}

void ProjectCommands::addCurrentLevel() {
    const Workspace& workspace = host_.workspace();
    if (workspace.currentTab() < 0 || (workspace.document().file().isEmpty() && !saveTab(workspace.currentTab())))
        return;
    change([file = workspace.document().file()](Project& project) { addLevels(project, listedNames({file})); });
}

void ProjectCommands::newLevel() {
    const std::optional<NewLevel> asked = host_.files().askForLevel();
    if (!asked) return;
    const QString failure = tr("The level could not be made.");
    Level level;
    if (!waitFor(tr("Making the level…"), failure, [&, project = open_.project()](const Progress& progress) {
            level = newLevelOf(*project, asked->grid);
            if (asked->land) generateInto(level, CellSet(asked->grid.bounds()), *asked->land, progress);
        }))
        return;
    const QStringList levels = open_.levels();
    const QDir home(levels.empty() ? folder() : QFileInfo(levels.back()).path());
    const QString file =
        askForNewFile(&host_.window(), tr("New Level"), home.filePath(tr("level-%1").arg(levels.size() + 1)), "cairn");
    if (file.isEmpty()) return;
    if (open_.tabOf(file) >= 0) {
        showError(&host_.window(), failure, tr("%1 is open; choose another name.").arg(QFileInfo(file).fileName()));
        return;
    }
    if (!waitFor(tr("Saving the level…"), failure,
                 [&](const Progress& progress) { saveLevel(level, toPath(file), progress); }))
        return;
    change([&](Project& project) { addLevels(project, listedNames({file})); });
    host_.files().open(file);
}

void ProjectCommands::removeLevels(const QStringList& levels) {
    const auto remove = [&](Project& project) {
        std::erase_if(project.levels,
                      [&](const std::string& level) { return levels.contains(QString::fromStdString(level)); });
    };
    if (!levels.empty() && change(remove)) open_.tell(tr("Removed from the list. No file was deleted."));
}

void ProjectCommands::chooseExportFolder() {
    const auto choice = askForExportFolder(&host_.window(), Project(*open_.project()), open_.file());
    if (!choice) return;
    change([chosen = *choice](Project& project) {
        project.exportFolder = chosen.folder;
        project.exportFormat = chosen.format;
    });
}

void ProjectCommands::exportAll() {
    Workspace& workspace = host_.workspace();
    workspace.document().endGesture();
    std::vector<int> tabs;
    QStringList names;
    for (const QString& level : open_.levels())
        if (const int tab = open_.tabOf(level); tab >= 0 && workspace.documentAt(tab).modified()) {
            tabs.push_back(tab);
            names << workspace.documentAt(tab).name();
        }
    if (!tabs.empty()) {
        const std::optional<bool> saves = askToSaveBeforeExport(&host_.window(), names);
        if (!saves || (*saves && !std::ranges::all_of(tabs, [this](int tab) { return saveTab(tab); }))) return;
    }
    open_.startAll(LevelTask::Export);
}

bool ProjectCommands::change(const std::function<void(Project&)>& edit) {
    const QString file = open_.file();
    Project project;
    const auto save = [&](const Progress& /*progress*/) {
        project = loadProject(toPath(file));
        edit(project);
        saveProject(project, toPath(file));
    };
    if (!waitFor(tr("Saving the project…"), tr("The project could not be changed."), save)) return false;
    open_.set(file, std::make_shared<const Project>(std::move(project)));
    open_.tell({});
    return true;
}

bool ProjectCommands::waitFor(const QString& label, const QString& failure,
                              const std::function<void(const Progress&)>& work) {
    const QScopedValueRollback working(busy_, true);
    return runModal(&host_.window(), label, failure, work);
}

bool ProjectCommands::saveTab(int tab) {
    Workspace& workspace = host_.workspace();
    const int before = workspace.currentTab();
    workspace.switchTo(tab);
    if (!host_.files().save()) return false;
    workspace.switchTo(before);
    return true;
}

QString ProjectCommands::folder() const {
    return open_.project() ? QFileInfo(open_.file()).path() : host_.lastFolder();
}

} // namespace cairn
