#include "editor/features/exporting/WorldFrameForm.h"

#include "engine/authoring/export/EngineGrid.h"
#include "engine/runtime/grid/WorldMapping.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace cairn {
namespace {

constexpr int worldDecimals = 6;
constexpr std::array worldParts{std::pair('X', &WorldPoint::x), std::pair('Y', &WorldPoint::y),
                                std::pair('Z', &WorldPoint::z)};

QString shortNumber(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    return locale.toString(std::round(value * scale) / scale + 0.0, 'f', QLocale::FloatingPointShortest);
}

/// Takes many decimals, and shows only those that count.
class ShortSpinBox final : public QDoubleSpinBox {
    QString textFromValue(double value) const override { return shortNumber(value, decimals()); }
};

QString axisOf(WorldPoint stride) {
    QStringList parts;
    for (const auto& [letter, part] : worldParts)
        if (stride.*part != 0) parts << QString(stride.*part > 0 ? "+%1" : "−%1").arg(letter);
    return parts.join(' ');
}

} // namespace

WorldFrameForm::WorldFrameForm(const Level& level)
    : QGroupBox(tr("In the game's world")), level_(level), heights_(level.columns.heightRange()),
      directions_(new QLabel), extent_(new QLabel), sizes_(new QLabel) {
    auto* axes = new QComboBox;
    axes->setObjectName("export.axes");
    const QStringList names{"Cairn",    "Godot",    "Unity",  "Unreal", tr("The source's pixels"),
                            "Godot 2D", "Unity 2D", "Blender"};
    for (int index = 0; index < names.size(); ++index)
        if (static_cast<Axes>(index) != Axes::Source || level.pixelsFor(Axes::Source) || frame_.axes == Axes::Source)
            axes->addItem(names[index], index);
    axes->setCurrentIndex(axes->findData(static_cast<int>(frame_.axes)));
    connect(axes, &QComboBox::currentIndexChanged, this,
            [this, axes] { chooseAxes(static_cast<Axes>(axes->currentData().toInt())); });
    QWidget* scale = makeNumber("export.scale", frame_.scale, smallestWorldScale, largestWorldScale);
    scale->setToolTip(tr("Multiplies the cell size and the height unit of the Grid panel"));
    auto* origin = new QHBoxLayout;
    for (const auto& [letter, part] : worldParts) {
        QWidget* box = makeNumber(QString("export.origin%1").arg(letter), frame_.origin.*part, -farthestWorldOrigin,
                                  farthestWorldOrigin);
        box->setToolTip(tr("Where cell 0, 0 or pixel 0, 0 lies at height 0, in the game's own units"));
        origin->addWidget(new QLabel(QString(letter)));
        origin->addWidget(box, 1);
    }
    auto* lineUp = new QPushButton(tr("Align"));
    lineUp->setObjectName("export.align");
    lineUp->setAutoDefault(false);
    lineUp->setToolTip(tr("Moves the origin by under a cell, so that the cells lie on the engine's own grid"));
    connect(lineUp, &QPushButton::clicked, this, &WorldFrameForm::align);
    origin->addWidget(lineUp);
    directions_->setObjectName("export.directions");
    extent_->setObjectName("export.extent");
    auto* form = new QFormLayout(this);
    form->addRow(tr("A&xes"), axes);
    form->addRow(QString(), directions_);
    form->addRow(tr("&Scale"), scale);
    form->addRow(tr("Origin"), origin);
    form->addRow(tr("Extent"), extent_);
    form->addRow(QString(), sizes_);
    describe();
}

QWidget* WorldFrameForm::makeNumber(const QString& id, double& value, double lowest, double highest) {
    auto* box = new ShortSpinBox;
    box->setObjectName(id);
    box->setDecimals(worldDecimals);
    box->setRange(lowest, highest);
    box->setValue(value);
    // The box rounds, so a number that the designer leaves alone is not read back from it.
    connect(box, &QDoubleSpinBox::valueChanged, this,
            [this, &value, shown = box->value(), exact = value](double typed) {
                value = typed == shown ? exact : typed;
                describe();
            });
    return box;
}

void WorldFrameForm::chooseAxes(Axes axes) {
    frame_.axes = axes;
    // A scale and an origin that were meant for other axes would take the level off its art.
    if (level_.pixelsFor(axes))
        for (QDoubleSpinBox* box : findChildren<QDoubleSpinBox*>())
            box->setValue(box->objectName() == "export.scale" ? 1 : 0);
    describe();
}

void WorldFrameForm::align() {
    const WorldPoint origin = originOnEngineGrid(level_);
    for (const auto& [letter, part] : worldParts)
        findChild<QDoubleSpinBox*>(QString("export.origin%1").arg(letter))->setValue(origin.*part);
    frame_.origin = origin; // the boxes round
    describe();
}

void WorldFrameForm::describe() {
    const WorldMapping world = level_.world();
    const auto& [right, down, up] = world.strides();
    directions_->setText(
        tr("The map's right is %1, its down is %2, and the sky is %3.").arg(axisOf(right), axisOf(down), axisOf(up)));
    const auto [topLeft, bottomRight] = level_.grid.boxOf(level_.grid.bounds());
    const std::array corners{world.toWorld(topLeft, heights_.first), world.toWorld(bottomRight, heights_.second),
                             world.toWorld({topLeft.x, bottomRight.y}, heights_.first),
                             world.toWorld({bottomRight.x, topLeft.y}, heights_.first)};
    const auto text = [&](double value) { return shortNumber(value, world.decimals() - 2); };
    QStringList spans;
    for (const auto& [letter, part] : worldParts) {
        const auto [least, most] = std::ranges::minmax(corners, {}, part);
        spans << tr("%1 %2 to %3").arg(QString(letter), text(least.*part), text(most.*part));
    }
    const QString unit = frame_.axes == Axes::Unreal ? tr(" cm") : QString();
    extent_->setText(spans.join(",  "));
    sizes_->setText(tr("A cell is %1 across, and a step of height is %2.")
                        .arg(text(std::abs(right.x) + std::abs(down.x)) + unit, text(std::abs(up.y + up.z)) + unit));
    emit changed();
}

} // namespace cairn
