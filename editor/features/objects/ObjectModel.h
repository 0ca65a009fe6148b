#pragma once

#include "editor/features/objects/ObjectRows.h"
#include "editor/framework/document/Workspace.h"

#include <QAbstractItemModel>
#include <QItemSelection>

namespace cairn {

enum class ObjectOrder : std::uint8_t { Type, Name, Kind, Height };
enum class ObjectGroups : std::uint8_t { None, Type, Kind, Height };

/// A level's objects under their groups; with no grouping, under one. A row's text and icon are made when it is shown.
class ObjectModel final : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { NameColumn, DetailColumn, EyeColumn };

    struct Arrangement {
        QString query = {};
        ObjectOrder order = ObjectOrder::Type;
        ObjectGroups groups = ObjectGroups::None;
    };

    ObjectModel(Workspace& workspace, QObject* parent);

    const Arrangement& arrangement() const { return arrangement_; }
    void arrange(const Arrangement& arrangement);
    /// How many the level has, whatever the query.
    std::size_t objectCount() const { return count_; }

    /// Null for a group.
    const ObjectRow* rowAt(const QModelIndex& index) const;
    /// The object, or all of the group.
    std::span<const ObjectRow> rowsAt(const QModelIndex& index) const;
    bool isHidden(const QModelIndex& index) const;
    QString groupTitle(int group) const { return groups_[group].title; }
    QItemSelection selectionOf(const ObjectKeys& keys) const;
    ObjectKeys keysOf(const QItemSelection& selection) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return EyeColumn + 1; }
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    /// Renames.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The rows are the same, but may read differently.
    void looksChanged();

private:
    struct Group {
        QString title;
        std::vector<ObjectRow> rows = {};
    };

    void followLevel();
    void rebuild();
    std::vector<Group> grouped(const Level& level);
    QString detailOf(const ObjectRow& row) const;
    QVariant objectData(const ObjectRow& row, int column, int role) const;

    Workspace& workspace_;
    LevelPtr level_; ///< that the rows point into
    Arrangement arrangement_;
    std::vector<Group> groups_;
    std::size_t count_ = 0;
};

/// The verdict on a route in a sentence.
QString routeSummary(const Analysis& analysis, const std::string& route);

} // namespace cairn
