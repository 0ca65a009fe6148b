#include "editor/shell/Features.h"

#include "editor/features/agents/AgentsFeature.h"
#include "editor/features/areas/AreasFeature.h"
#include "editor/features/exporting/ExportingFeature.h"
#include "editor/features/importing/ImportingFeature.h"
#include "editor/features/inspect/InspectFeature.h"
#include "editor/features/objects/ObjectsFeature.h"
#include "editor/features/overview/OverviewFeature.h"
#include "editor/features/play/PlayFeature.h"
#include "editor/features/prefabs/PrefabsFeature.h"
#include "editor/features/probe/ProbeFeature.h"
#include "editor/features/problems/ProblemsFeature.h"
#include "editor/features/project/ProjectFeature.h"
#include "editor/features/recovery/RecoveryFeature.h"
#include "editor/features/routes/RoutesFeature.h"
#include "editor/features/selection/SelectionFeature.h"
#include "editor/features/terrain/TerrainFeature.h"
#include "editor/features/tuning/TuningFeature.h"

#include <array>

namespace cairn {
namespace {

/// Tools, overlays, menus and status widgets appear in this order.
// clang-format off
constexpr std::array featureEntries{
    showAreas,
    addTerrain,
    addSelection,
    addPrefabs,
    addRoutes,
    addObjects,
    addAreas,
    addProblems,
    addTuning,
    addAgents,
    addProbe,
    addInspect,
    addImporting,
    addPlay,
    addOverview,
    addExporting,
    addProject,
    addRecovery,
};
// clang-format on

} // namespace

void addFeatures(FeatureHost& host) {
    for (const auto add : featureEntries)
        add(host);
}

} // namespace cairn
