#pragma once

#include "editor/framework/document/Workspace.h"
#include "editor/headless/export/ExportFormats.h"
#include "editor/headless/export/Loaders.h"

namespace cairn {

struct ExportChoice {
    Level level; ///< with those of the chosen options that count for this kind of file
    ExportKind kind = ExportKind::Navigation;
    bool keepsOptions = true; ///< otherwise they are for this file alone
    QString file = {};        ///< empty if the options are only to be kept
    const Loader* loader = nullptr;
    bool warnedOfErrors = false;
};

/// `folder` is where to start for a level that has no file. `oneOffs` are its latest cost maps and meshes, the newest
/// first, which are offered again and replaced without asking.
std::optional<ExportChoice> askHowToExport(QWidget* parent, Workspace& workspace, const QString& folder,
                                           const QStringList& oneOffs);

/// Asks before a step that may do harm. Declining is the default.
bool confirmExport(QWidget* parent, const QString& text, const QString& proceed, const QString& decline);

} // namespace cairn
