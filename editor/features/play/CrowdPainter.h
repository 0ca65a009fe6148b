#pragma once

#include "editor/headless/render/Legend.h"
#include "editor/headless/render/painters/Body.h"
#include "engine/authoring/crowd/Crowd.h"

namespace cairn {

QString purposeName(Purpose purpose);
QColor purposeColor(Purpose purpose);

/// The way ahead of the walkers in view. Of a large crowd it shows a sample, since all would hide the map.
void paintWalkerPaths(QPainter& painter, const Projection& ground, const Crowd& crowd);
/// Where there are several agent types, each walker bears its type's number.
void paintWalkers(QPainter& painter, const Projection& ground, const Crowd& crowd);
void paintTraffic(QPainter& painter, const Projection& view, const Traffic& traffic);
void paintTarget(QPainter& painter, const Projection& view, Spot target);

Legend walkerLegend(const QStringList& types);
Legend trafficLegend();

} // namespace cairn
