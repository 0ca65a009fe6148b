#pragma once

#include "engine/runtime/graph/Moves.h"

#include <QPainter>

namespace cairn {

/// A pen with round ends and joins.
QPen roundPen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine);

/// A triangle whose point is at `tip`, heading away from `from`.
QPolygonF arrowHead(QPointF from, QPointF tip, double size);

/// One move, told apart by shape: a walk is a line, a step has a bar across it, a jump is an arc with an open arrow, a
/// drop is straight with a solid arrow, a link is dashed, a crossing has a ring where it passes its barrier, and a leap
/// is a dotted arc with a solid arrow.
void paintMove(QPainter& painter, MoveKind kind, const QLineF& line, const QColor& color, double width,
               bool bendsLeft = false);

QString moveName(MoveKind kind);

/// Plain text on a dark plate, above `anchor` and kept within `bounds`. It moves clear of the plates in `taken`, and is
/// added to them.
void paintLabel(QPainter& painter, const QString& text, QPointF anchor, const QColor& border, const QRectF& bounds,
                std::vector<QRectF>& taken);

} // namespace cairn
