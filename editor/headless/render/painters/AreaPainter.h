#pragma once

#include "editor/headless/render/Projection.h"

#include <QColor>

#include <functional>

class QPainter;

namespace cairn {

enum class AreaLook : std::uint8_t { Hidden, Plain, Selected };

/// A tint, an outline and a name for each area on the shown storey. Where something covers an area, only a faint
/// outline shows. Small cells are drawn in blocks, so the time follows the picture's size and not the areas'.
void paintAreas(QPainter& painter, const Projection& view, const std::function<AreaLook(const Area&)>& lookOf = {});

/// The kind's own colour, or else one that follows from its name.
QColor areaKindColor(const Level& level, const std::string& kind);

} // namespace cairn
