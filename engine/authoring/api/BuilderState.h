#pragma once

#include "engine/authoring/api/PendingColumns.h"
#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/export/AreaSurfaces.h"
#include "engine/authoring/scene/SceneParts.h"
#include "engine/runtime/navfile/NavSet.h"

#include <cairn/LevelBuilder.h>

namespace cairn {

struct LevelBuilder::State {
    explicit State(Level start) : level(std::move(start)) {}

    Level level; ///< its columns lack those that are pending
    PendingColumns pending;
    std::optional<SceneBase> scene; ///< as it last was; newer than what the record in `level` says
    AreaSurfaces areas;
    BakedLevel baked;                       ///< the last bake, which the next starts from
    LevelReport report;                     ///< likewise; only its routes follow every bake
    LevelPtr checked;                       ///< the level that all of `report` is about
    std::optional<Navigation> navigation;   ///< of `baked`, once it has been asked for
    std::optional<std::size_t> tableBudget; ///< if set, each bake finishes the search tables

    /// With the pending columns, and an id for every object.
    Level whole() const;
    /// Brings `baked` up to date.
    void rebake();
    /// Brings `baked` and all of `report` up to date.
    void check();
};

} // namespace cairn
