#include "editor/headless/render/Legend.h"

#include "editor/headless/render/Colors.h"

#include <QGuiApplication>
#include <QPalette>

namespace cairn {
namespace {

constexpr double legendPadding = 8;
constexpr double sampleWidth = 28;

void paintRamp(QPainter& painter, const QStringList& labels, const QRectF& bar, double lineHeight) {
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (int stop = 0; stop <= 8; ++stop)
        gradient.setColorAt(stop / 8.0, rampColor(stop / 8.0));
    painter.fillRect(bar, gradient);
    for (qsizetype i = 0; i < labels.size(); ++i) {
        const double share = labels.size() > 1 ? static_cast<double>(i) / static_cast<double>(labels.size() - 1) : 0;
        const double width = painter.fontMetrics().horizontalAdvance(labels[i]);
        painter.drawText(QRectF(bar.left() + share * (bar.width() - width), bar.bottom(), width + 2, lineHeight),
                         Qt::AlignVCenter, labels[i]);
    }
}

/// Returns the top of what it drew.
double paintLegend(QPainter& painter, const Legend& legend, QPointF bottomLeft) {
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    const double line = painter.fontMetrics().height() + 3;
    double width =
        std::max(legend.rampLabels.empty() ? 0 : 170, QFontMetrics(bold).horizontalAdvance(legend.title) + 2);
    for (const Legend::Entry& entry : legend.entries)
        width = std::max(width, sampleWidth + 8 + painter.fontMetrics().horizontalAdvance(entry.label));
    const double rampHeight = legend.rampLabels.empty() ? 0 : line + 12;
    const double height = line * static_cast<double>(1 + legend.entries.size()) + rampHeight + 2 * legendPadding;

    const QRectF box(bottomLeft.x(), bottomLeft.y() - height, width + 2 * legendPadding, height);
    const LegendColors colors = legendColors();
    painter.setPen(withAlpha(colors.ink, 70));
    painter.setBrush(colors.paper);
    painter.drawRoundedRect(box, 5, 5);
    QRectF row(box.left() + legendPadding, box.top() + legendPadding, width, line);
    painter.setPen(colors.ink);
    painter.setFont(bold);
    painter.drawText(row, Qt::AlignVCenter, legend.title);
    painter.setFont(plain);
    if (rampHeight > 0) paintRamp(painter, legend.rampLabels, {row.left(), row.bottom() + 2, width, 10}, line);
    row.translate(0, rampHeight);
    for (const Legend::Entry& entry : legend.entries) {
        row.translate(0, line);
        painter.save();
        const QRectF sample(row.left(), row.top() + 3, sampleWidth, line - 6);
        // Samples are in the map's colours, of which the dark ones need light ground.
        if (colors.dark) painter.fillRect(sample.adjusted(-1, -1, 1, 1), QColor(plainGroundColor));
        painter.setPen(inkColor);
        entry.paintSample(painter, sample);
        painter.restore();
        painter.drawText(row.adjusted(sampleWidth + 6, 0, 0, 0), Qt::AlignVCenter, entry.label);
    }
    return box.top();
}

} // namespace

LegendColors legendColors() {
    if (QGuiApplication::palette().window().color().lightness() > 128)
        return {QColor(250, 250, 247, 238), inkColor, QColor(0xB3261E)};
    return {QColor(43, 47, 55, 238), QColor(0xE4E6EA), QColor(0xFF8A80), true};
}

Legend::Entry swatchEntry(const QString& label, const QColor& color) {
    return {label, [color](QPainter& painter, const QRectF& box) { painter.fillRect(box, color); }};
}

void paintLegends(QPainter& painter, const std::vector<Legend>& legends, QPointF bottomLeft) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Legend& legend : legends)
        bottomLeft.setY(paintLegend(painter, legend, bottomLeft) - 6);
    painter.restore();
}

} // namespace cairn
