#pragma once

#include "editor/headless/render/Projection.h"

#include <QPainter>

namespace cairn {

inline constexpr double checkStubPixels = 36; ///< what shows of each end of the line of a check that is not selected

struct ShownObjects {
    bool checks = false; ///< they cross the whole map, so they show only when asked for or selected
    const ObjectKeys* selected = nullptr;
};

/// Markers with their icons and facings, links as dashed arrows, checks with both ends, and thin arrows to what the
/// selected objects refer to. Their names go to the view's labels.
void paintObjects(QPainter& painter, const Projection& view, const ShownObjects& shown = {});

/// In pixels, at this many pixels to a cell.
double markerRadius(double scale);
/// One cell long.
Point facingDirection(double degrees);

QColor objectColor(const Link& link);
QColor objectColor(const Check& check);

// A few words for a list, such as "must not reach".
QString objectDetail(const Link& link);
QString objectDetail(const Check& check);

} // namespace cairn
