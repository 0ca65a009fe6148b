#pragma once

#include "editor/headless/render/Legend.h"
#include "editor/headless/render/painters/Body.h"
#include "engine/authoring/play/Playtest.h"

namespace cairn {

QString purposeName(Purpose purpose);
QColor purposeColor(Purpose purpose);

/// The way ahead of the actors in view. Of a large crowd it shows a sample, since all would hide the map.
void paintActorPaths(QPainter& painter, const Projection& ground, const Playtest& playtest);
/// Each is a disc of its true size. Where there are several agent types, it bears its type's number.
void paintActors(QPainter& painter, const Projection& ground, const Playtest& playtest);
void paintQueues(QPainter& painter, const Projection& view, const Queues& queues);
void paintTraffic(QPainter& painter, const Projection& view, const Traffic& traffic);
void paintTarget(QPainter& painter, const Projection& view, Spot target);

Legend actorLegend(const QStringList& types);
Legend trafficLegend();

} // namespace cairn
