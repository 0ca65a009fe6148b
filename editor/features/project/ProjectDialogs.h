#pragma once

#include "engine/authoring/project/Project.h"

#include <QStringList>

#include <optional>

class QWidget;

namespace cairn {

class Workspace;

/// The file for a new project or level. `ending` has no dot. Empty if the designer cancels.
QString askForNewFile(QWidget* parent, const QString& title, const QString& suggestion, const QString& ending);

/// Where a new project's levels come from.
enum class ProjectStart : std::uint8_t { OpenLevels, Folder };
std::optional<ProjectStart> askHowToStartProject(QWidget* parent, const Workspace& workspace);

struct ExportFolderChoice {
    std::string folder; ///< absolute, or empty
    ProjectFormat format = ProjectFormat::Json;
};
std::optional<ExportFolderChoice> askForExportFolder(QWidget* parent, const Project& project, const QString& file);

/// Whether to save these levels before Export All. Nothing if the designer cancels.
std::optional<bool> askToSaveBeforeExport(QWidget* parent, const QStringList& unsaved);

} // namespace cairn
