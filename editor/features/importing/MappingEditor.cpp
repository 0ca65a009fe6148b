#include "editor/features/importing/MappingEditor.h"

#include "editor/features/importing/ValueTable.h"
#include "engine/authoring/edit/definitions/NewLayers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QTreeView>

namespace cairn {

MappingEditor::MappingEditor(Mapping& mapping)
    : mapping_(mapping), table_(new ValueTable(mapping, this)), list_(new QTreeView), form_(new QWidget),
      layer_(new QComboBox), penalty_(new QDoubleSpinBox), blocked_(new QCheckBox(tr("Layer blocks"))),
      heightLabel_(new QLabel(tr("Height"))), height_(new QSpinBox), empty_(new QCheckBox(tr("Leave out"))) {
    list_->setObjectName("import.values");
    list_->setModel(table_);
    list_->setTextElideMode(Qt::ElideMiddle); // tiles differ in their last digits
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setIconSize({28, 28});
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(ValueTable::Found, QHeaderView::Stretch);
    for (const auto& [column, width] :
         {std::pair{ValueTable::Cells, 56}, {ValueTable::TerrainLayer, 110}, {ValueTable::Height, 52}})
        list_->setColumnWidth(column, width);
    layer_->setObjectName("import.layer");
    layer_->setEditable(true);
    layer_->setInsertPolicy(QComboBox::NoInsert);
    layer_->setCompleter(nullptr);
    layer_->lineEdit()->setPlaceholderText(tr("plain ground, or a new name"));
    blocked_->setObjectName("import.blocked");
    penalty_->setRange(lowestPenalty, highestPenalty);
    height_->setObjectName("import.height");
    height_->setRange(-maxHeight, maxHeight);

    auto* grid = new QGridLayout(form_);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->addWidget(new QLabel(tr("Layer")), 0, 0);
    grid->addWidget(layer_, 0, 1, 1, 3);
    grid->addWidget(blocked_, 0, 4);
    grid->addWidget(new QLabel(tr("Penalty")), 1, 0);
    grid->addWidget(penalty_, 1, 1);
    grid->addWidget(heightLabel_, 1, 2, Qt::AlignRight);
    grid->addWidget(height_, 1, 3);
    grid->addWidget(empty_, 1, 4);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list_, 1);
    column->addWidget(form_);

    connect(table_, &ValueTable::wallToggled, this, [this] {
        showChosen();
        emit mappingChanged();
    });
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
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
    source_ = std::move(source);
    table_->setSource(source_, counts);
    if (source_ && source_->scene) { // it has heights of its own
        list_->hideColumn(ValueTable::Height);
        heightLabel_->hide();
        height_->hide();
    }
    showChosen();
}

void MappingEditor::chooseAmong(const std::vector<std::size_t>& values, bool alsoKeepChosen) {
    if (!source_) return;
    const auto wall = std::ranges::find_if(values, [this](std::size_t value) { return table_->isWall(value); });
    const QModelIndex row = table_->index(static_cast<int>(wall == values.end() ? values.front() : *wall), 0);
    list_->selectionModel()->setCurrentIndex(
        row, QItemSelectionModel::Rows |
                 (alsoKeepChosen ? QItemSelectionModel::Toggle : QItemSelectionModel::ClearAndSelect));
    list_->scrollTo(row);
}

std::vector<std::size_t> MappingEditor::chosen() const {
    std::vector<std::size_t> values;
    for (const QItemSelectionRange& range : list_->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            values.push_back(row);
    return values;
}

void MappingEditor::changeRules(const std::function<void(ValueRule&)>& change) {
    if (showing_) return;
    for (const std::size_t index : chosen()) {
        ValueRule rule = mapping_.ruleFor(source_->values[index]);
        change(rule);
        mapping_.values[source_->values[index].id] = rule;
    }
    table_->refresh();
    emit mappingChanged();
}

void MappingEditor::changeLayer(const std::function<void(Layer&)>& change) {
    if (showing_ || chosen().empty()) return;
    const std::string name = mapping_.ruleFor(source_->values[chosen().front()]).layer;
    if (name.empty()) return;
    if (!findNamed(mapping_.layers, name)) mapping_.layers.push_back(mapping_.layerNamed(*source_, name));
    change(*findNamed(mapping_.layers, name));
    table_->refresh();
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
    } else if (isNew && source_->scene) {
        Level palette;
        for (const auto* layers : {&source_->layers, &std::as_const(mapping_.layers)})
            for (const Layer& layer : *layers)
                addPaintLayer(palette, layer.name);
        if (const Layer* usual = addPaintLayer(palette, text))
            changeLayer([&](Layer& layer) { layer.color = usual->color; });
    }
    showChosen();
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
