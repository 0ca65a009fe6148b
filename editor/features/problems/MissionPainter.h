#pragma once

#include "editor/headless/render/Projection.h"
#include "engine/authoring/checks/Mission.h"

class QPainter;

namespace cairn {

/// Numbers the keys and goals of one order on the map.
void paintMissionOrder(QPainter& painter, const Projection& view, const MissionOrder& order);
/// A padlock on each door that cannot be opened, with the cause.
void paintShutDoors(QPainter& painter, const Projection& view, const std::vector<ShutDoor>& doors);

} // namespace cairn
