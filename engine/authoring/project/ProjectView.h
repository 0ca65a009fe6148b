#pragma once

#include "engine/authoring/project/Project.h"

namespace cairn {

/// What a project shares now, and what it did at a level's last sync, both under that level's ids.
struct ProjectView {
    ProjectView(const Level& level, const Project& project);

    /// For the level to keep once it has been synced.
    SyncRecord record() const;

    Level own; ///< the level's definitions alone
    Project now;
    Project last; ///< shares nothing before the first sync
    Aliases aliases;
};

} // namespace cairn
