#pragma once

#include "editor/features/objects/ObjectChoice.h"
#include "editor/features/objects/ObjectModel.h"

#include <QSet>
#include <QTreeView>

namespace cairn {

/// Shows an `ObjectModel` of its own, and remembers which groups are folded.
class ObjectTree : public QTreeView {
public:
    explicit ObjectTree(Workspace& workspace);

    ObjectModel& objects() const { return *objects_; }
    void search(const QString& query);
    /// Not valid if there is none.
    QModelIndex firstObject() const { return objects_->index(0, 0, objects_->index(0, 0)); }

private:
    void showGroups();
    void paintEvent(QPaintEvent* event) override;

    ObjectModel* objects_;
    QSet<QString> folded_;
};

/// The list whose selection is the level's.
class ObjectListView final : public ObjectTree {
public:
    explicit ObjectListView(ObjectChoice& choice);

    void startRenaming();

private:
    void showSelection(bool scroll);
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool toggleEyeAt(const QMouseEvent& event);

    ObjectChoice& choice_;
    std::shared_ptr<const ObjectKeys> shown_;
    bool syncing_ = false;
};

} // namespace cairn
