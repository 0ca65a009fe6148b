#include "editor/features/importing/ValueTable.h"

#include "editor/framework/forms/Icons.h"

namespace cairn {
namespace {

QIcon pictureIcon(const QImage& picture) {
    const QPixmap pixmap = QPixmap::fromImage(picture.scaled(64, 64, Qt::KeepAspectRatio));
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

void ValueTable::setSource(std::shared_ptr<const Source> source, std::vector<std::size_t> counts) {
    beginResetModel();
    source_ = std::move(source);
    counts_ = std::move(counts);
    endResetModel();
}

void ValueTable::refresh() {
    if (!counts_.empty()) emit dataChanged(index(0, Found), index(rowCount({}) - 1, Height));
}

int ValueTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(counts_.size());
}

int ValueTable::columnCount(const QModelIndex& /*parent*/) const {
    return Height + 1;
}

QVariant ValueTable::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    if (role != Qt::DisplayRole) return {};
    return QStringList{tr("Found (ticked: a wall)"), source_ && source_->scene ? tr("Faces") : tr("Cells"),
                       tr("Terrain layer"), tr("Height")}
        .value(section);
}

QVariant ValueTable::data(const QModelIndex& index, int role) const {
    if (role == Qt::DisplayRole) return textOf(index);
    if (role == Qt::ToolTipRole) return plainToolTip(textOf(index));
    if (index.column() != Found) return {};
    if (role == Qt::CheckStateRole) return isWall(index.row()) ? Qt::Checked : Qt::Unchecked;
    const QImage& picture = source_->values[index.row()].picture;
    return role == Qt::DecorationRole && !picture.isNull() ? pictureIcon(picture) : QVariant();
}

Qt::ItemFlags ValueTable::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == Found);
}

bool ValueTable::setData(const QModelIndex& index, const QVariant& state, int role) {
    if (role != Qt::CheckStateRole) return false;
    const bool wanted = state.toInt() == Qt::Checked;
    const SourceValue& value = source_->values[index.row()];
    ValueRule rule = mapping_.ruleFor(value);
    rule.layer = blocks(value.rule) == wanted ? value.rule.layer : wanted ? wallLayer() : "";
    rule.empty = !wanted && value.rule.empty;
    mapping_.values.erase(value.id);
    if (mapping_.ruleFor(value) != rule) mapping_.values[value.id] = rule;
    refresh();
    emit wallToggled();
    return true;
}

bool ValueTable::blocks(const ValueRule& rule) const {
    return !rule.empty && mapping_.layerNamed(*source_, rule.layer).blocked;
}

QString ValueTable::textOf(const QModelIndex& index) const {
    const SourceValue& value = source_->values[index.row()];
    const ValueRule& rule = mapping_.ruleFor(value);
    switch (index.column()) {
    case Found: return QString::fromStdString(value.label.empty() ? value.id : value.id + " (" + value.label + ")");
    case Cells: return QString::number(counts_[index.row()]);
    case Height: return rule.height ? QString::number(*rule.height) : QString();
    default:
        return rule.empty           ? tr("left out")
               : rule.layer.empty() ? (value.isNode ? tr("by material") : tr("plain ground"))
                                    : QString::fromStdString(rule.layer);
    }
}

std::string ValueTable::wallLayer() {
    for (int number = 1;; ++number) {
        std::string name = number == 1 ? "wall" : "wall " + std::to_string(number);
        if (!findNamed(mapping_.layers, name) && !findNamed(source_->layers, name))
            mapping_.layers.push_back({.name = name, .blocked = true, .color = "#4b4f5a"});
        if (blocks({name})) return name;
    }
}

} // namespace cairn
