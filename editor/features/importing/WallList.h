#pragma once

#include "editor/headless/import/Source.h"

#include <QWidget>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace cairn {

/// Lists the names in a source that mean a wall or could, each with a box that overrules the guess.
class WallList : public QWidget {
    Q_OBJECT

public:
    /// The options must outlive it.
    explicit WallList(SourceOptions& options);

    /// Rows that are listed already keep their places, so that none moves from under the pointer.
    void showClues(const std::vector<WallClue>& clues);
    void clear();

signals:
    /// The options have changed, so the source must be read again.
    void wallsChanged();

private:
    void toggle(QTreeWidgetItem& row);
    void filter();

    SourceOptions& options_;
    QLineEdit* search_;
    QTreeWidget* list_;
};

} // namespace cairn
