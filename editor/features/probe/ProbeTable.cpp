#include "editor/features/probe/ProbeTable.h"

#include "editor/headless/render/Colors.h"
#include "editor/headless/render/Legend.h"

#include <QLocale>

namespace cairn {

QString heuristicLabel(Heuristic heuristic) {
    const std::array<QString, heuristicNames.size()> labels{Probe::tr("Auto"),      Probe::tr("Manhattan"),
                                                            Probe::tr("Diagonal"),  Probe::tr("Hex"),
                                                            Probe::tr("Euclidean"), Probe::tr("None")};
    return labels[static_cast<std::size_t>(heuristic)];
}

QString probeCostText(double cost) {
    return QLocale().toString(cost, 'f', 1);
}

QList<QStringList> probeTable(const Probe& probe) {
    QList<QStringList> lines{
        {Probe::tr("Heuristic"), Probe::tr("Cost"), Probe::tr("Expanded"), Probe::tr("Time"), Probe::tr("Cheapest")}};
    for (const Probe::Row& row : probe.rows()) {
        lines.push_back({heuristicLabel(row.heuristic)});
        if (!row.path) {
            lines.back() << QStringLiteral("…");
            continue;
        }
        const double milliseconds = std::chrono::duration<double, std::milli>(row.time).count();
        lines.back() << (row.path->hasPath() ? probeCostText(row.path->cost) : Probe::tr("no path"))
                     << QLocale().toString(static_cast<qulonglong>(row.path->expanded))
                     << Probe::tr("%1 ms").arg(QLocale().toString(milliseconds, 'f', milliseconds < 10 ? 3 : 0));
        if (const double excess = probe.excessOf(row); excess > 0)
            lines.back() << Probe::tr("no, +%1").arg(QLocale().toString(excess, 'f', excess < 0.1 ? 3 : 1));
        else if (row.path->hasPath())
            lines.back() << Probe::tr("yes");
    }
    return lines;
}

QRectF paintProbeTable(QPainter& painter, const Probe& probe, Heuristic shown, const QRectF& bounds, QPointF pointer) {
    constexpr double margin = 10, padding = 8;
    const QList<QStringList> lines = probeTable(probe);
    const QFont plain = painter.font();
    QFont bold = plain;
    bold.setBold(true);
    // One width for every column, so that the table holds still while its numbers change.
    double column = QFontMetricsF(plain).horizontalAdvance("00,000,000");
    for (const QString& title : lines.front())
        column = std::max(column, QFontMetricsF(bold).horizontalAdvance(title));
    column += padding;
    const double height = painter.fontMetrics().height() + 3;
    QRectF box(0, 0, column * static_cast<double>(lines.front().size()) + 2 * padding,
               height * static_cast<double>(lines.size()) + 2 * padding);
    box.moveTopRight(bounds.topRight() + QPointF(-margin, margin));
    if (box.adjusted(-30, -30, 30, 30).contains(pointer)) box.moveBottom(bounds.bottom() - margin);

    painter.save();
    const LegendColors colors = legendColors();
    painter.setPen(withAlpha(colors.ink, 70));
    painter.setBrush(colors.paper);
    painter.drawRoundedRect(box, 5, 5);
    for (int line = 0; line < lines.size(); ++line) {
        const Probe::Row* row = line > 0 ? &probe.rows()[line - 1] : nullptr;
        QRectF cell(box.left() + padding, box.top() + padding + line * height, column, height);
        if (row && row->heuristic == shown)
            painter.fillRect(QRectF(box.left(), cell.top(), box.width(), height), withAlpha(colors.ink, 28));
        painter.setFont(row ? plain : bold);
        painter.setPen(row && probe.excessOf(*row) > 0 ? colors.alarm : colors.ink);
        for (int index = 0; index < lines[line].size(); ++index, cell.translate(column, 0))
            painter.drawText(cell, Qt::AlignVCenter | Qt::TextDontClip | (index == 0 ? Qt::AlignLeft : Qt::AlignRight),
                             lines[line][index]);
    }
    painter.restore();
    return box;
}

} // namespace cairn
