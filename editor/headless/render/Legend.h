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

Legend::Entry swatchEntry(const QString& label, const QColor& color);

/// Stacks the legends upwards from a bottom left corner.
void paintLegends(QPainter& painter, const std::vector<Legend>& legends, QPointF bottomLeft);

} // namespace cairn
