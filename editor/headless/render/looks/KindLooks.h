#pragma once

#include "engine/authoring/level/Level.h"

#include <QColor>
#include <QPointF>

class QPainter;

namespace cairn {

/// The names that `Kind::icon` may have. Any other is drawn as no icon.
std::vector<std::string> kindIconNames();

struct KindLook {
    QColor color;
    std::string icon = {};
    bool square = false;
};

/// As the level defines it, or else as it is built in, or else with a colour that follows from its name.
KindLook lookOfKind(const Level& level, std::string_view name, KindOf of);

/// A disc or a square in the kind's colour, with its icon if there is room.
void paintKindBadge(QPainter& painter, QPointF at, double radius, const KindLook& look);

} // namespace cairn
