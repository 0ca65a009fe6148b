#pragma once

#include "engine/authoring/api/PendingColumns.h"
#include "engine/authoring/checks/LevelReport.h"
#include "engine/authoring/export/AreaSurfaces.h"
#include "engine/runtime/navfile/NavSet.h"

#include <cairn/LevelBuilder.h>

namespace cairn {

struct LevelBuilder::State {
    explicit State(Level start) : level(std::move(start)) {}

    Level level; ///< its columns lack those that are pending
    PendingColumns pending;
    AreaSurfaces areas;
    BakedLevel baked;                     ///< the last bake, which the next starts from
    LevelReport report;                   ///< likewise; only its routes follow every bake
    LevelPtr checked;                     ///< the level that all of `report` is about
    std::optional<Navigation> navigation; ///< of `baked`, once it has been asked for
    std::size_t tableBudget = 0;          ///< 0 for no tables
    std::map<std::string, std::pair<NavGraphPtr, SearchTablesPtr>> tables; ///< by agent, as of the last navigation

    /// With the pending columns, and an id for every object.
    Level whole() const;
    /// Repairs or builds them for each of its graphs.
    void addTables(NavSet& set);
    /// Brings `baked` up to date.
    void rebake();
    /// Brings `baked` and all of `report` up to date.
    void check();
};

} // namespace cairn
