#pragma once

#include "editor/headless/import/Mapping.h"

#include <QAbstractTableModel>

namespace cairn {

/// A source's values and what a mapping makes of each. A row's box says whether it is a wall, and changes the mapping.
class ValueTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Heading : std::uint8_t { Found, Cells, TerrainLayer, Height };

    /// The mapping must outlive it.
    ValueTable(Mapping& mapping, QObject* parent) : QAbstractTableModel(parent), mapping_(mapping) {}

    /// `counts` has the number of cells for each value.
    void setSource(std::shared_ptr<const Source> source, std::vector<std::size_t> counts);
    bool isWall(std::size_t value) const { return blocks(mapping_.ruleFor(source_->values[value])); }
    /// To be called when the mapping has changed.
    void refresh();

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& state, int role) override;

signals:
    void wallToggled();

private:
    bool blocks(const ValueRule& rule) const;
    QString textOf(const QModelIndex& index) const;
    std::string wallLayer();

    Mapping& mapping_;
    std::shared_ptr<const Source> source_;
    std::vector<std::size_t> counts_;
};

} // namespace cairn
