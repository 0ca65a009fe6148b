#include "editor/features/importing/MappingEditor.h"

#include "editor/framework/forms/Icons.h"
#include "editor/headless/render/Colors.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QTreeWidget>

namespace cairn {
namespace {

enum MappingColumn : std::uint8_t { FoundColumn, CellsColumn, LayerColumn, HeightColumn };

QIcon pictureIcon(const QImage& picture) {
    const QPixmap pixmap = QPixmap::fromImage(picture.scaled(64, 64, Qt::KeepAspectRatio));
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace

MappingEditor::MappingEditor(Mapping& mapping)
    : mapping_(mapping), list_(new QTreeWidget), form_(new QWidget), layer_(new QComboBox),
      penalty_(new QDoubleSpinBox), blocked_(new QCheckBox(tr("Blocked"))), height_(new QSpinBox),
      empty_(new QCheckBox(tr("Leave out"))) {
    list_->setObjectName("import.values");
    list_->setHeaderLabels({tr("Found"), tr("Cells"), tr("Terrain layer"), tr("Height")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setIconSize({28, 28});
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(FoundColumn, QHeaderView::Stretch);
    for (const auto& [column, width] : {std::pair{CellsColumn, 56}, {LayerColumn, 170}, {HeightColumn, 56}})
        list_->setColumnWidth(column, width);
    layer_->setObjectName("import.layer");
    layer_->setEditable(true);
    layer_->setInsertPolicy(QComboBox::NoInsert);
    layer_->setCompleter(nullptr);
    layer_->lineEdit()->setPlaceholderText(tr("plain ground; type a name for a new layer"));
    blocked_->setObjectName("import.blocked");
    penalty_->setRange(lowestPenalty, highestPenalty);
    height_->setObjectName("import.height");
    height_->setRange(-maxHeight, maxHeight);

    auto* grid = new QGridLayout(form_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(new QLabel(tr("Layer")), 0, 0);
    grid->addWidget(layer_, 0, 1, 1, 3);
    grid->addWidget(blocked_, 0, 4);
    grid->addWidget(new QLabel(tr("Height")), 1, 0);
    grid->addWidget(height_, 1, 1);
    grid->addWidget(new QLabel(tr("Penalty")), 1, 2, Qt::AlignRight);
    grid->addWidget(penalty_, 1, 3);
    grid->addWidget(empty_, 1, 4);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(list_, 1);
    column->addWidget(form_);

    connect(list_, &QTreeWidget::itemSelectionChanged, this, [this] {
        showChosen();
        emit choiceChanged();
    });
    connect(layer_, &QComboBox::textActivated, this, &MappingEditor::nameLayer);
    connect(layer_->lineEdit(), &QLineEdit::editingFinished, this, [this] {
        if (layer_->lineEdit()->isModified()) nameLayer(layer_->currentText());
    });
    connect(height_, &QSpinBox::valueChanged, this,
            [this](int height) { changeRules([&](ValueRule& rule) { rule.height = height; }); });
    connect(empty_, &QCheckBox::toggled, this,
            [this](bool on) { changeRules([&](ValueRule& rule) { rule.empty = on; }); });
    connect(blocked_, &QCheckBox::toggled, this,
            [this](bool on) { changeLayer([&](Layer& layer) { layer.blocked = on; }); });
    connect(penalty_, &QDoubleSpinBox::valueChanged, this,
            [this](double penalty) { changeLayer([&](Layer& layer) { layer.penalty = penalty; }); });
    showChosen();
}

void MappingEditor::setSource(std::shared_ptr<const Source> source, const std::vector<std::size_t>& counts) {
    list_->clear();
    source_ = std::move(source);
    for (std::size_t index = 0; source_ && index < source_->values.size(); ++index) {
        const SourceValue& value = source_->values[index];
        const QString id = QString::fromStdString(value.id), label = QString::fromStdString(value.label);
        auto* item = new QTreeWidgetItem(
            list_, {label.isEmpty() ? id : tr("%1 (%2)").arg(id, label), QString::number(counts[index])});
        item->setData(FoundColumn, Qt::UserRole, static_cast<qulonglong>(index));
        item->setToolTip(FoundColumn, plainToolTip(item->text(FoundColumn)));
        if (!value.picture.isNull()) item->setIcon(FoundColumn, pictureIcon(value.picture));
    }
    showRules();
    showChosen();
}

void MappingEditor::choose(std::size_t value, bool alsoKeepChosen) {
    QTreeWidgetItem* item = list_->topLevelItem(static_cast<int>(value));
    list_->setCurrentItem(item, 0,
                          QItemSelectionModel::Rows |
                              (alsoKeepChosen ? QItemSelectionModel::Toggle : QItemSelectionModel::ClearAndSelect));
}

std::vector<std::size_t> MappingEditor::chosen() const {
    std::vector<std::size_t> values;
    for (const QTreeWidgetItem* item : list_->selectedItems())
        values.push_back(item->data(FoundColumn, Qt::UserRole).toULongLong());
    return values;
}

void MappingEditor::changeRules(const std::function<void(ValueRule&)>& change) {
    if (showing_) return;
    for (const std::size_t index : chosen()) {
        ValueRule rule = mapping_.ruleFor(source_->values[index]);
        change(rule);
        mapping_.values[source_->values[index].id] = rule;
    }
    showRules();
    emit mappingChanged();
}

void MappingEditor::changeLayer(const std::function<void(Layer&)>& change) {
    if (showing_ || chosen().empty()) return;
    const std::string name = mapping_.ruleFor(source_->values[chosen().front()]).layer;
    if (name.empty()) return;
    if (!findNamed(mapping_.layers, name)) mapping_.layers.push_back(mapping_.layerNamed(*source_, name));
    change(*findNamed(mapping_.layers, name));
    showRules();
    emit mappingChanged();
}

void MappingEditor::nameLayer(const QString& name) {
    if (chosen().empty()) return;
    const std::string text = name.trimmed().toStdString();
    const bool isNew = !findNamed(mapping_.layers, text) && !findNamed(source_->layers, text);
    changeRules([&](ValueRule& rule) { rule.layer = text; });
    const QImage& picture = source_->values[chosen().front()].picture;
    if (isNew && !picture.isNull()) {
        const QColor mean = picture.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixelColor(0, 0);
        changeLayer([&](Layer& layer) { layer.color = mean.name().toStdString(); });
    }
    showChosen();
}

void MappingEditor::showRules() {
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        const ValueRule& rule = mapping_.ruleFor(source_->values[row]);
        const Layer layer = mapping_.layerNamed(*source_, rule.layer);
        const QString name = rule.layer.empty() ? tr("plain ground") : QString::fromStdString(rule.layer);
        list_->topLevelItem(row)->setText(LayerColumn, rule.empty ? tr("left out")
                                                       : layer.blocked && rule.layer != "blocked"
                                                           ? tr("%1, blocked").arg(name)
                                                           : name);
        list_->topLevelItem(row)->setText(HeightColumn, rule.height ? QString::number(*rule.height) : QString());
    }
}

void MappingEditor::showChosen() {
    const QScopedValueRollback guard(showing_, true);
    form_->setEnabled(!chosen().empty());
    if (chosen().empty()) return;
    QStringList names;
    for (const auto* layers : {&source_->layers, &std::as_const(mapping_.layers)})
        for (const Layer& layer : *layers)
            names << QString::fromStdString(layer.name);
    names.removeDuplicates();
    const ValueRule& rule = mapping_.ruleFor(source_->values[chosen().front()]);
    const Layer layer = mapping_.layerNamed(*source_, rule.layer);
    layer_->clear();
    layer_->addItems(names);
    layer_->setEditText(QString::fromStdString(rule.layer));
    blocked_->setChecked(layer.blocked);
    blocked_->setEnabled(!rule.layer.empty());
    penalty_->setValue(layer.penalty);
    penalty_->setEnabled(!rule.layer.empty());
    height_->setValue(rule.height.value_or(0));
    empty_->setChecked(rule.empty);
}

} // namespace cairn
