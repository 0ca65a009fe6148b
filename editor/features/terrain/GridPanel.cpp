#include "editor/framework/forms/LevelForm.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>

namespace cairn {

QWidget* makeGridPanel(Workspace& workspace) {
    const auto gridField = [](double Grid::*member) {
        return fieldAt<double>([member](auto& level) -> auto& { return level.grid.*member; });
    };
    auto* form = new LevelForm(workspace);
    auto* summary = new QLabel;
    form->addRow(QObject::tr("Shape"), summary);
    QComboBox* corners =
        form->addChoice("grid.corners", QObject::tr("Corners"),
                        fieldAt<int>([](auto& level) -> auto& { return level.grid.corners; }), [] {
                            return QStringList{QObject::tr("Never cut"), QObject::tr("Cut past one wall"),
                                               QObject::tr("Squeeze between two")};
                        });
    QDoubleSpinBox* diagonal =
        form->addNumber("grid.diagonalCost", QObject::tr("Diagonal cost"), gridField(&Grid::diagonalCost), 10, 20, 3);
    form->addNumber("grid.cellSize", QObject::tr("Cell size"), gridField(&Grid::cellSize), 1e-4, 1e6, 4)
        ->setToolTip(QObject::tr("World units between neighbouring centres"));
    form->addNumber("grid.heightUnit", QObject::tr("Height unit"), gridField(&Grid::heightUnit), 1e-4, 1e6, 4)
        ->setToolTip(QObject::tr("World units in one step of height"));
    const auto refresh = [=, &workspace] {
        const Grid& grid = workspace.level().grid;
        summary->setText(
            QString("%1, %2 × %3").arg(nameIn(shapeNames, grid.shape).data()).arg(grid.width).arg(grid.height));
        corners->setEnabled(grid.shape == Shape::Square8);
        diagonal->setEnabled(grid.shape == Shape::Square8);
    };
    QObject::connect(&workspace, &Workspace::levelChanged, form, refresh);
    refresh();
    form->refresh();
    return form;
}

} // namespace cairn
