#pragma once

#include "editor/framework/document/FileGlance.h"
#include "editor/headless/export/Freshness.h"
#include "engine/authoring/project/ExportPlan.h"

#include <QStringList>

#include <optional>

namespace cairn {

/// What is known of one of a project's levels.
struct LevelState {
    struct Tally {
        std::size_t errors = 0;
        std::size_t warnings = 0;
        QStringList worst = {};
    };

    // What the rest was found for.
    ProjectPtr project; ///< null until the level has been looked at
    FileGlance file;
    LevelPtr unsaved; ///< the level in its tab, if that stood in for the file
    QString exportFile;
    FileGlance exported;

    QString unreadable; ///< why
    QStringList drift;
    std::size_t conflicts = 0;
    ExportVerdict freshness;
    std::optional<Tally> checked; ///< without the drift
    QString failure;              ///< why the last export or sync did not go through

    bool missing() const { return !unreadable.isEmpty() && file.size < 0; }
};

enum class LevelTask : std::uint8_t { Look, Check, Export };

struct LevelErrand {
    LevelTask task = LevelTask::Look;
    QString file;
    LevelPtr unsaved;
    ProjectPtr project;
    LevelState before;
    std::shared_ptr<ExportClaims> claims = {}; ///< of all the levels of one Export All

    /// Slow, so keep it off the GUI thread. A look reads nothing that is unchanged. Throws only `Cancelled`.
    LevelState run(const Progress& progress) const;
};

} // namespace cairn
