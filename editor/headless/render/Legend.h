#pragma once

#include <QPainter>
#include <QStringList>

#include <functional>
#include <vector>

namespace cairn {

struct Legend {
    struct Entry {
        QString label;
        std::function<void(QPainter&, const QRectF&)> paintSample;
    };

    QString title;
    QStringList rampLabels = {}; ///< spread evenly under the colour ramp, which is shown if there are any
    std::vector<Entry> entries = {};
};

/// For boxes of text that lie over the map.
struct LegendColors {
    QColor paper;
    QColor ink;
    QColor alarm;
    bool dark = false;
};

/// Light or dark, as the application's palette is.
LegendColors legendColors();

Legend::Entry swatchEntry(const QString& label, const QColor& color);

/// Stacks the legends upwards from a bottom left corner.
void paintLegends(QPainter& painter, const std::vector<Legend>& legends, QPointF bottomLeft);

} // namespace cairn
