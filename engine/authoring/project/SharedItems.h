#pragma once

// How a level's layers, agents, kinds, prefabs and export options are compared with a project's, and passed to it. The
// two sides' names must agree first.

#include "engine/authoring/project/Project.h"

namespace cairn {

// Each gives `own` with the settings of `theirs`, which is one of `source`'s. Its id stays, and so do keys that Cairn
// does not know.

/// Its key and whether it is hidden or locked stay, and so does its colour if theirs has none.
Layer adopted(const Layer& own, const Layer& theirs, const Level& source);
/// Its penalties for layers that the source lacks stay.
Agent adopted(const Agent& own, const Agent& theirs, const Level& source);
Kind adopted(const Kind& own, const Kind& theirs, const Level& source);
Prefab adopted(const Prefab& own, const Prefab& theirs, const Level& source);
/// A level that has no source's pixels keeps its axes and scale where the shared ones need them.
SharedExportOptions adopted(const Level& level, const SharedExportOptions& theirs);

SharedExportOptions shareableOptions(const ExportOptions& options);
void applyOptions(ExportOptions& options, const SharedExportOptions& shared);

/// Adds one of `source`'s layers between its neighbours there, with its own key if that is free. Unless it is blocked
/// itself, it goes under the blocked layers in that stretch, so that painting it opens no wall. False if there are 52.
bool insertLayer(Level& target, Layer layer, const Level& source);
/// Puts the layers that both have in the source's order. The others keep their positions.
void orderLayersLike(std::vector<Layer>& layers, const std::vector<Layer>& source);

} // namespace cairn
