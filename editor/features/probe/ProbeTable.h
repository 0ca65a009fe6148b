#pragma once

#include "editor/features/probe/Probe.h"

namespace cairn {

/// The comparison of the heuristics as text: a header, and then a line for each.
QList<QStringList> probeTable(const Probe& probe);

/// Paints that table in a top corner of `bounds`, out of the way of `pointer`. The row of `shown` is highlighted.
QRectF paintProbeTable(QPainter& painter, const Probe& probe, Heuristic shown, const QRectF& bounds, QPointF pointer);

QString heuristicLabel(Heuristic heuristic);
QString probeCostText(double cost);

} // namespace cairn
