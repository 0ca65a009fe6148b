#pragma once

#include <QTreeWidget>

namespace cairn {

/// Groups of rows whose text wraps, so that none is cut off. Figures stand in narrow columns at the right.
class WrappingTree final : public QTreeWidget {
public:
    explicit WrappingTree(int figureColumns = 0);

    /// It starts open.
    QTreeWidgetItem* addGroup(const QString& title);
    QTreeWidgetItem* addRow(QTreeWidgetItem* group, const QString& text, const QStringList& figures = {});
};

} // namespace cairn
